package predictable_iv;

import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.ChaCha20ParameterSpec;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

class Vectors {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final byte[] ONCE = RANDOM.generateSeed(12);

    byte[] zeros(SecretKey key, byte[] data) throws Exception {
        Cipher cipher = Cipher.getInstance("AES/CBC/PKCS5Padding");
        cipher.init(Cipher.ENCRYPT_MODE, key, new IvParameterSpec(new byte[cipher.getBlockSize()])); // expect: M2S
        return cipher.doFinal(data);
    }

    byte[] fromTheKey(byte[] key, byte[] data) throws Exception {
        Cipher cipher = Cipher.getInstance("AES/CBC/PKCS5Padding");
        IvParameterSpec iv = new IvParameterSpec(Arrays.copyOfRange(key, 0, 16)); // expect: M2S
        cipher.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(key, "AES"), iv);
        return cipher.doFinal(data);
    }

    byte[] fromTheEncodedKey(SecretKey key, byte[] data) throws Exception {
        Cipher cipher = Cipher.getInstance("AES/CBC/PKCS5Padding");
        cipher.init(Cipher.ENCRYPT_MODE, key, new IvParameterSpec(key.getEncoded())); // expect: M2S
        return cipher.doFinal(data);
    }

    byte[] drawnOnce(SecretKey key, byte[] data) throws Exception {
        Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
        cipher.init(Cipher.ENCRYPT_MODE, key, new GCMParameterSpec(128, ONCE)); // expect: M2S
        return cipher.doFinal(data);
    }

    void drawnBeforeTheLoop(SecretKey key, List<byte[]> records, OutputStream out) throws Exception {
        byte[] nonce = new byte[12];
        RANDOM.nextBytes(nonce);
        for (byte[] record : records) {
            Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
            cipher.init(Cipher.ENCRYPT_MODE, key, new GCMParameterSpec(128, nonce)); // expect: M2S
            out.write(cipher.doFinal(record));
        }
    }

    byte[] clock(SecretKey key, byte[] data) throws Exception {
        byte[] nonce = ByteBuffer.allocate(12).putLong(System.currentTimeMillis()).array();
        Cipher cipher = Cipher.getInstance("ChaCha20");
        cipher.init(Cipher.ENCRYPT_MODE, key, new ChaCha20ParameterSpec(nonce, 1)); // expect: M2S
        return cipher.doFinal(data);
    }

    byte[] weakGenerator(SecretKey key, byte[] data) throws Exception {
        byte[] iv = new byte[16];
        new Random().nextBytes(iv);
        Cipher cipher = Cipher.getInstance("AES/CTR/NoPadding");
        cipher.init(Cipher.ENCRYPT_MODE, key, new IvParameterSpec(iv)); // expect: M2S
        return cipher.doFinal(data);
    }

    IvParameterSpec filledTooLate() {
        byte[] iv = new byte[16];
        IvParameterSpec spec = new IvParameterSpec(iv); // expect: M2S
        RANDOM.nextBytes(iv);
        return spec;
    }

    byte[] decryptsOnly(SecretKey key, byte[] data) throws Exception {
        Cipher cipher = Cipher.getInstance("AES/CBC/PKCS5Padding");
        cipher.init(Cipher.DECRYPT_MODE, key, new IvParameterSpec(new byte[16]));
        return cipher.doFinal(data);
    }

    void drawnEachRound(SecretKey key, List<byte[]> records, OutputStream out) throws Exception {
        byte[] nonce = new byte[12];
        Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
        for (byte[] record : records) {
            RANDOM.nextBytes(nonce);
            cipher.init(Cipher.ENCRYPT_MODE, key, new GCMParameterSpec(128, nonce));
            out.write(cipher.doFinal(record));
        }
    }

    byte[] roundTrip(SecretKey key, byte[] data) throws Exception {
        IvParameterSpec iv = new IvParameterSpec(RANDOM.generateSeed(16));
        Cipher cipher = Cipher.getInstance("AES/CBC/PKCS5Padding");
        cipher.init(Cipher.ENCRYPT_MODE, key, iv);
        byte[] sealed = cipher.doFinal(data);
        cipher.init(Cipher.DECRYPT_MODE, key, iv);
        return cipher.doFinal(sealed);
    }

    IvParameterSpec callersGenerator(Random random) {
        byte[] iv = new byte[16];
        random.nextBytes(iv);
        return new IvParameterSpec(iv);
    }
}
