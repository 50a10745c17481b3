package org.cryptsafe;

import java.io.ByteArrayOutputStream;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;

/** A {@link Cipher} as the old cipher of a {@link SafeCipher}. */
final class JcaCipher implements OldCipher {
    private static final int PKCS1_PADDING = 11;

    final Cipher cipher;

    /** Whether the message at hand is a row of RSA blocks. */
    boolean inBlocks;

    boolean encrypting;

    JcaCipher(Cipher cipher) {
        this.cipher = cipher;
    }

    @Override
    public void authenticate(byte[] context) {
        cipher.updateAAD(context);
    }

    @Override
    public byte[] update(byte[] input) {
        return cipher.update(input);
    }

    @Override
    public byte[] doFinal(byte[] input) throws IllegalBlockSizeException, BadPaddingException {
        if (!inBlocks) {
            byte[] output = cipher.doFinal(input);
            return output == null ? Bytes.EMPTY : output;
        }
        // BouncyCastle tells how much a block takes; the JDK only tells the size of the modulus.
        int size = cipher.getBlockSize();
        if (size == 0) {
            size = cipher.getOutputSize(1) - (encrypting ? PKCS1_PADDING : 0);
        }
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        for (int from = 0; from < input.length; from += size) {
            byte[] block = cipher.doFinal(input, from, Math.min(size, input.length - from));
            output.write(block, 0, block.length);
        }
        return output.toByteArray();
    }

    @Override
    public int outputSize(int inputLength) {
        return cipher.getOutputSize(inputLength);
    }
}
