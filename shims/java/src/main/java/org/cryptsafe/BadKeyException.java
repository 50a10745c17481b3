package org.cryptsafe;

/** A key is damaged or not on the whitelist, or its passphrase is wrong. The message never holds key material. */
public final class BadKeyException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    BadKeyException(String message) {
        super(message);
    }
}
