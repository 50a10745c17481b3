package values_order;

import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;

class Order {
    void locals() throws Exception {
        String name = "RC4";
        name = "ChaCha20";
        Cipher.getInstance(name);
        String copy = name;
        name = "RC4";
        Cipher.getInstance(copy);
        Cipher.getInstance(name); // expect: M3S
    }

    byte[] replacedBeforeUse(byte[] data) throws Exception {
        MessageDigest digest = MessageDigest.getInstance("MD5");
        digest = MessageDigest.getInstance("SHA-256");
        return digest.digest(data);
    }

    void buffers() {
        byte[] key = new byte[16];
        byte[] alias = key;
        new SecureRandom().nextBytes(alias);
        new SecretKeySpec(key, "AES");
        Arrays.fill(key, (byte) 0);
        new SecretKeySpec(alias, "AES"); // expect: M2K
    }

    SecretKey wipedAfterwards() {
        byte[] key = new byte[16];
        try {
            new SecureRandom().nextBytes(key);
            return new SecretKeySpec(key, "AES");
        } finally {
            Arrays.fill(key, (byte) 0);
        }
    }

    int inFinally() throws Exception {
        try {
            return 1;
        } finally {
            Cipher.getInstance("RC4"); // expect: M3S
        }
    }
}
