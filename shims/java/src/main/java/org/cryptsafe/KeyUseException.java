package org.cryptsafe;

/** A sound key was given a job that it cannot do, such as decrypting with a public key. */
public final class KeyUseException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    KeyUseException(String message) {
        super(message);
    }
}
