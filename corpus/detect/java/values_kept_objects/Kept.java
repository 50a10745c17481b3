package values_kept_objects;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.security.spec.KeySpec;
import java.util.Arrays;
import java.util.Random;
import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import javax.crypto.Mac;
import javax.crypto.SecretKey;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.DESKeySpec;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;

class Kept {
    private static final ThreadLocal<Random> WEAK = ThreadLocal.withInitial(Random::new);
    private static Kept instance;
    private final IvParameterSpec once;
    private final byte[] scratch = new byte[12];
    private final SecretKey key;
    private long counter;

    private Kept() throws Exception {
        byte[] iv = new byte[16];
        new SecureRandom().nextBytes(iv);
        once = new IvParameterSpec(iv); // expect: M2S
        KeyGenerator generator = KeyGenerator.getInstance("AES");
        SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
        random.setSeed("sample phrase".getBytes()); // expect: M1R
        generator.init(128, random);
        key = new SecretKeySpec(generator.generateKey().getEncoded(), "AES");
    }

    static synchronized Kept get() throws Exception {
        if (instance == null) {
            instance = new Kept();
        }
        return instance;
    }

    byte[] reused(byte[] data) throws Exception {
        Cipher cipher = Cipher.getInstance("AES/CBC/PKCS5Padding");
        cipher.init(Cipher.ENCRYPT_MODE, key, once);
        return cipher.doFinal(data);
    }

    byte[] redrawn(byte[] data) throws Exception {
        SecureRandom.getInstanceStrong().nextBytes(scratch);
        Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
        cipher.init(Cipher.ENCRYPT_MODE, key, new GCMParameterSpec(128, scratch));
        return cipher.doFinal(data);
    }

    byte[] counted(byte[] data) throws Exception {
        Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
        cipher.init(Cipher.ENCRYPT_MODE, key, new GCMParameterSpec(128, ByteBuffer.allocate(12).putLong(counter++).array()));
        return cipher.doFinal(data);
    }

    private final java.util.concurrent.atomic.AtomicLong sequence = new java.util.concurrent.atomic.AtomicLong(0);

    GCMParameterSpec sequenced() {
        return new GCMParameterSpec(128, ByteBuffer.allocate(12).putLong(sequence.incrementAndGet()).array());
    }

    IvParameterSpec weak() {
        byte[] iv = new byte[16];
        WEAK.get().nextBytes(iv);
        return new IvParameterSpec(iv); // expect: M2S
    }

    byte[] providersIv(byte[] data) throws Exception {
        Cipher writer = Cipher.getInstance("AES/CBC/PKCS5Padding");
        writer.init(Cipher.ENCRYPT_MODE, key);
        Cipher reader = Cipher.getInstance("AES/CBC/PKCS5Padding");
        reader.init(Cipher.DECRYPT_MODE, key, new IvParameterSpec(writer.getIV()));
        return reader.doFinal(writer.doFinal(data));
    }

    KeySpec derived(char[] password, byte[] salt) throws Exception {
        SecretKeyFactory factory = SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256");
        return new SecretKeySpec(factory.generateSecret(new PBEKeySpec(password, salt, 600_000, 256)).getEncoded(), "AES");
    }

    KeySpec truncated(byte[] secret) throws Exception {
        return new SecretKeySpec(Arrays.copyOf(MessageDigest.getInstance("SHA-256").digest(secret), 8), "HmacSHA256"); // expect: M1K
    }

    private final MessageDigest transcript = MessageDigest.getInstance("SHA-256");
    private final Mac mac = Mac.getInstance("HmacSHA256");

    void absorb(byte[] message, SecretKey secret) throws Exception {
        transcript.update(message);
        mac.init(secret);
    }

    void squeeze() {
        new SecretKeySpec(transcript.digest(), "AES");
        new SecretKeySpec(mac.doFinal("label".getBytes()), "AES");
    }

    SecretKey des(byte[] raw) throws Exception {
        return SecretKeyFactory.getInstance("DES").generateSecret(new DESKeySpec(raw)); // expect: M3S
    }
}
