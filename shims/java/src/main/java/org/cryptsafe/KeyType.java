package org.cryptsafe;

/** The kinds of key on the whitelist. */
enum KeyType {
    AES("AES"),
    PASSWORD("password"),
    /** An X25519 part and an Ed25519 part. */
    CURVE25519("Curve25519"),
    X25519("X25519"),
    ED25519("Ed25519"),
    RSA("RSA"),
    ECDSA("ECDSA");

    final String label;

    KeyType(String label) {
        this.label = label;
    }

    boolean isShared() {
        return this == AES || this == PASSWORD;
    }
}
