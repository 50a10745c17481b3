package org.cryptsafe;

/**
 * The code that gave the old cipher its key and parameters, before a {@link SafeCipher} or {@link SafeBlockCipher} took
 * its place. The limits of a {@link LegacyReader} apply.
 *
 * <p>It runs during {@code init}, when the old code did. If it throws, envelopes still open, and old records fail with
 * that exception: as it is if unchecked, and otherwise as the cause of the one that a damaged record gives.
 *
 * @param <C> the type of the old cipher
 */
@FunctionalInterface
public interface LegacySetup<C> {
    /** Initialises {@code old}, and puts no data through it. */
    void init(C old) throws Exception;
}
