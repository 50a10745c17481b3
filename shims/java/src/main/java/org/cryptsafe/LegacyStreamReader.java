package org.cryptsafe;

import java.io.IOException;
import java.io.InputStream;

/**
 * The code that read streams before they were written with cryptsafe. The limits of a {@link LegacyReader} apply.
 *
 * @param <E> the checked exception of the old code, besides {@link IOException}
 */
@FunctionalInterface
public interface LegacyStreamReader<E extends Exception> {
    /** Returns the plaintext of {@code old}, which gives every stored byte from the first. */
    InputStream read(InputStream old) throws IOException, E;
}
