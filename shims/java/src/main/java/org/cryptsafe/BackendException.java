package org.cryptsafe;

/** The installed libraries cannot do what was asked. Where adding a package would help, the message names it. */
public final class BackendException extends IllegalStateException {
    private static final long serialVersionUID = 1L;

    BackendException(String message) {
        super(message);
    }

    BackendException(String operation, Exception cause) {
        super("the cryptographic provider failed at " + operation, cause);
    }
}
