package org.cryptsafe;

/** The material of one algorithm. Constructors check the whitelist and nothing changes later, so use is checked too. */
abstract class KeyPart {
    final byte[] id;

    KeyPart(byte[] id) {
        this.id = id;
    }

    static byte[] publicId(byte[] publicBytes) {
        return Kdf.derive(publicBytes, "public id", 0, Header.ID_LENGTH);
    }

    static BadKeyException halvesDiffer() {
        return new BadKeyException("the private half of the key does not match its public half");
    }

    abstract KeyType type();

    /** In bits. */
    abstract int size();

    abstract boolean hasSecret();

    /** This part without its secret; null if it is all secret. */
    abstract KeyPart publicPart();

    /** How the algorithm is used, for the key's label. */
    abstract String mode();

    /** What tells it from other parts of its mode. The public half of a pair fixes the private one. */
    byte[] identity() {
        return KeyDer.publicInfo(this);
    }

    boolean isWeak() {
        return false;
    }

    /** How it encrypts and decrypts; null if it does neither. */
    Suite suite(Options options) {
        return null;
    }

    /** How it signs and verifies with a hash; null if it does neither. */
    SignatureScheme scheme(Hash hash, Backend backend) {
        return null;
    }
}
