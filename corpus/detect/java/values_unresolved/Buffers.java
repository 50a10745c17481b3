package values_unresolved;

import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.stream.IntStream;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** Buffers that start as zeros, and tables of constants, which are no constant keys. */
class Buffers {
    private static final String DIGITS = "0123456789abcdef";
    private byte[] lazyIv;

    Object filledByLambda(SecureRandom random) {
        byte[] key = new byte[16];
        IntStream.range(0, 16).forEach(i -> key[i] = (byte) random.nextInt());
        return new SecretKeySpec(key, "AES");
    }

    Object eitherSize(boolean strong) {
        byte[] key = strong ? new byte[32] : new byte[16];
        new SecureRandom().nextBytes(key);
        return new SecretKeySpec(key, "AES");
    }

    Object filledOnSomePaths(byte[] material, int size, int format) {
        byte[] key = new byte[size];
        if (format == 1) {
            System.arraycopy(material, 0, key, 0, size);
        }
        return new SecretKeySpec(key, "AES");
    }

    private static int position(char digit) {
        for (int i = 0; i < DIGITS.length(); i++) {
            if (DIGITS.charAt(i) == digit) {
                return i;
            }
        }
        return 0;
    }

    Object decoded(String text) {
        byte[] key = new byte[text.length()];
        for (int i = 0; i < key.length; i++) {
            key[i] = (byte) position(text.charAt(i));
        }
        return new SecretKeySpec(key, "AES");
    }

    Object stretched(byte[] secret) throws Exception {
        byte[] key = secret;
        for (int i = 0; i < 64; i++) {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            digest.update(key);
            key = digest.digest("label".getBytes());
        }
        return new SecretKeySpec(key, "AES");
    }

    void drawnOnFirstUse(Cipher cipher, SecretKey key) throws Exception {
        if (lazyIv == null) {
            lazyIv = new byte[16];
            new SecureRandom().nextBytes(lazyIv);
        }
        cipher.init(Cipher.ENCRYPT_MODE, key, new IvParameterSpec(lazyIv)); // expect: M2S
    }

    void neverFilled(Cipher cipher, SecretKey key) throws Exception {
        cipher.init(Cipher.ENCRYPT_MODE, key, new IvParameterSpec(new byte[cipher.getBlockSize()])); // expect: M2S
    }
}
