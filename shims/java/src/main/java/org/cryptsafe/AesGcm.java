package org.cryptsafe;

import java.security.GeneralSecurityException;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** AES-256-GCM with a 12-byte nonce and a 16-byte tag, between slices of arrays. */
final class AesGcm {
    static final int KEY_LENGTH = 32;
    static final int NONCE_LENGTH = 12;
    static final int TAG_LENGTH = 16;

    private final SecretKeySpec key;

    /** Takes the first 32 bytes of {@code material} as the key. */
    AesGcm(byte[] material) {
        key = new SecretKeySpec(material, 0, KEY_LENGTH, "AES");
    }

    void seal(Backend backend, byte[] nonce, byte[] associated, byte[] in, int from, int length, byte[] out, int to) {
        try {
            start(backend, Cipher.ENCRYPT_MODE, nonce, associated).doFinal(in, from, length, out, to);
        } catch (GeneralSecurityException e) {
            throw new BackendException("AES-256-GCM", e);
        }
    }

    /** Returns whether the input is authentic. If it is not, nothing in {@code out} may be used. */
    boolean open(
            Backend backend, byte[] nonce, byte[] associated, byte[] in, int from, int length, byte[] out, int to) {
        // Some JDKs throw an unchecked exception on input that is shorter than a tag.
        if (length < TAG_LENGTH) {
            return false;
        }
        try {
            start(backend, Cipher.DECRYPT_MODE, nonce, associated).doFinal(in, from, length, out, to);
            return true;
        } catch (BadPaddingException forged) {
            return false;
        } catch (GeneralSecurityException e) {
            throw new BackendException("AES-256-GCM", e);
        }
    }

    private Cipher start(Backend backend, int direction, byte[] nonce, byte[] associated)
            throws GeneralSecurityException {
        Cipher cipher = backend.threadCipher("AES/GCM/NoPadding");
        cipher.init(direction, key, new GCMParameterSpec(8 * TAG_LENGTH, nonce));
        if (associated.length > 0) {
            cipher.updateAAD(associated);
        }
        return cipher;
    }
}
