package predictable_random;

import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.security.spec.KeySpec;
import java.time.Instant;
import java.util.Date;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import javax.crypto.SecretKey;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;

class Seeds {
    SecureRandom constantSeed() throws Exception {
        SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
        random.setSeed(42L); // expect: M1R
        return random;
    }

    SecureRandom clockSeed() {
        SecureRandom random = new SecureRandom();
        random.setSeed(new Date().getTime()); // expect: M1R(warning)
        return random;
    }

    SecureRandom seededAtOnce() {
        return new SecureRandom(new byte[] {1, 2, 3, 4}); // expect: M1R(warning)
    }

    SecureRandom seededTwice() {
        SecureRandom random = new SecureRandom();
        random.setSeed(Instant.now().toEpochMilli()); // expect: M1R(warning)
        random.setSeed(7); // expect: M1R(warning)
        return random;
    }

    SecretKey weakKey() {
        byte[] raw = new byte[16];
        ThreadLocalRandom.current().nextBytes(raw);
        return new SecretKeySpec(raw, "AES"); // expect: M1R
    }

    SecretKey weakNumber() {
        return new SecretKeySpec(new java.math.BigInteger(255, new Random()).toByteArray(), "AES"); // expect: M1R
    }

    KeySpec weakSalt(char[] password) {
        byte[] salt = new byte[16];
        for (int i = 0; i < salt.length; i++) {
            salt[i] = (byte) (Math.random() * 256);
        }
        return new PBEKeySpec(password, salt, 600_000, 256); // expect: M1R
    }

    SecretKey weakCharacters() {
        SplittableRandom random = new SplittableRandom();
        StringBuilder text = new StringBuilder();
        while (text.length() < 32) {
            text.append("0123456789abcdef".charAt(random.nextInt(16)));
        }
        return new SecretKeySpec(text.toString().getBytes(StandardCharsets.UTF_8), "AES"); // expect: M1R
    }

    SecureRandom seededAfterOutput() throws Exception {
        SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
        random.nextBytes(new byte[1]);
        random.setSeed(42L);
        return random;
    }

    SecureRandom seededWell() throws Exception {
        SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
        random.setSeed(SecureRandom.getSeed(32));
        random.setSeed(1);
        random.setSeed(2);
        return random;
    }

    SecretKey secureBehindTheBaseType() {
        Random random = new SecureRandom();
        byte[] raw = new byte[16];
        random.nextBytes(raw);
        return new SecretKeySpec(raw, "AES");
    }

    SecretKey fromUuid() {
        return new SecretKeySpec(UUID.randomUUID().toString().getBytes(StandardCharsets.UTF_8), "HmacSHA256");
    }

    int dice() {
        Random random = new Random(42);
        random.setSeed(7);
        return random.nextInt(6);
    }
}
