package org.cryptsafe;

import javax.crypto.AEADBadTagException;

/**
 * The input is damaged, truncated or foreign, or the key, sender or context is wrong.
 *
 * <p>It never says which, since that would help an attacker. It is a {@link javax.crypto.BadPaddingException} and an
 * {@link AEADBadTagException}, so handlers that were written for a {@link javax.crypto.Cipher} keep catching it.
 */
public final class DecryptException extends AEADBadTagException {
    private static final long serialVersionUID = 1L;

    DecryptException() {
        super("cannot decrypt: the data is damaged, or the key or context is wrong");
    }
}
