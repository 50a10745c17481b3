package org.cryptsafe;

/**
 * The code that read records before they were written with cryptsafe.
 *
 * <p>It is called only for input that is no envelope, and whatever it throws reaches the caller unchanged. Nothing
 * authenticates such input: old records stay forgeable until legacy reading is off.
 *
 * @param <E> the checked exception of the old code; for several, the compiler infers their common superclass, which
 *     {@link CryptSafe#decryptLikeCipher} avoids
 */
@FunctionalInterface
public interface LegacyReader<E extends Exception> {
    /** Returns the plaintext of a record in the old format. */
    byte[] read(byte[] old) throws E;
}
