package org.cryptsafe;

import java.security.InvalidKeyException;
import java.security.NoSuchAlgorithmException;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.NoSuchPaddingException;

/**
 * A legacy reader for callers that handle the exceptions of {@link javax.crypto.Cipher} one by one.
 *
 * <p>A plain lambda is a {@link LegacyReader}, and {@code decrypt} then throws the common superclass of what the lambda
 * throws. Wrapped in {@link #of}, it makes {@code decrypt} declare exactly what {@code getInstance}, {@code init} and
 * {@code doFinal} do, so the {@code catch} and {@code throws} clauses around the old code stay as they are.
 *
 * @param <E> one more checked exception of the old code, if it has one
 */
@FunctionalInterface
public interface CipherReader<E extends Exception> {
    /** Returns the plaintext of a record in the old format. */
    byte[] read(byte[] old)
            throws NoSuchAlgorithmException, NoSuchPaddingException, InvalidKeyException, IllegalBlockSizeException,
                    BadPaddingException, E;

    /** Gives a lambda this type. */
    static <E extends Exception> CipherReader<E> of(CipherReader<E> reader) {
        return reader;
    }
}
