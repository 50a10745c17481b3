package org.cryptsafe;

import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;

/** The cipher that an adapter stands in for, whichever library it is from. */
interface OldCipher {
    /** Passes on the associated data of the next message, which is not empty. */
    void authenticate(byte[] context);

    /** May return null for no output. */
    byte[] update(byte[] input);

    byte[] doFinal(byte[] input) throws IllegalBlockSizeException, BadPaddingException;

    int outputSize(int inputLength);

    default void begin(byte[] context) {
        if (context.length > 0) {
            authenticate(context);
        }
    }

    /** Readies it for the next message when one was left unfinished. */
    default void discardMessage() {
        try {
            doFinal(Bytes.EMPTY);
        } catch (IllegalBlockSizeException | BadPaddingException | RuntimeException expected) {
            // The message is cut short, and nobody wants the rest of it.
        }
    }

    /** Runs the caller's set-up. A failure is put off until an old record needs the cipher. */
    static <C> OldCipher afterSetup(LegacySetup<C> setup, C cipher, OldCipher view) {
        try {
            setup.init(cipher);
            return view;
        } catch (Exception failure) {
            return new Unusable(failure);
        }
    }

    /** An old cipher whose set-up failed. */
    final class Unusable implements OldCipher {
        final Exception failure;

        private Unusable(Exception failure) {
            this.failure = failure;
        }

        @Override
        public void authenticate(byte[] context) {}

        @Override
        public byte[] update(byte[] input) {
            return null;
        }

        @Override
        public byte[] doFinal(byte[] input) throws BadPaddingException {
            if (failure instanceof RuntimeException) {
                throw (RuntimeException) failure;
            }
            throw failedWith(failure);
        }

        @Override
        public int outputSize(int inputLength) {
            return inputLength;
        }
    }

    static BadPaddingException failedWith(Throwable cause) {
        BadPaddingException failure = new BadPaddingException(cause.getMessage());
        failure.initCause(cause);
        return failure;
    }
}
