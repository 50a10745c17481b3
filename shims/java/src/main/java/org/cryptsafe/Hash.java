package org.cryptsafe;

/** The hashes on the whitelist, in the order of their signature suites. */
enum Hash {
    SHA224(224),
    SHA256(256),
    SHA384(384),
    SHA512(512);

    final int length;
    final String digestName;
    final String hmacName;

    Hash(int bits) {
        length = bits / 8;
        digestName = "SHA-" + bits;
        hmacName = "HmacSHA" + bits;
    }
}
