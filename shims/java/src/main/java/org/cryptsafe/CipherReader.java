package org.cryptsafe;

import java.security.InvalidKeyException;
import java.security.NoSuchAlgorithmException;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.NoSuchPaddingException;

/**
 * A {@link LegacyReader} that may throw what a {@link javax.crypto.Cipher} does; see
 * {@link CryptSafe#decryptLikeCipher}.
 *
 * @param <E> one more checked exception of the old code, if it has one
 */
@FunctionalInterface
public interface CipherReader<E extends Exception> {
    /** Returns the plaintext of a record in the old format. */
    byte[] read(byte[] old)
            throws NoSuchAlgorithmException, NoSuchPaddingException, InvalidKeyException, IllegalBlockSizeException,
                    BadPaddingException, E;
}
