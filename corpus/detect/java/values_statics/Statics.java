package values_statics;

import java.security.SecureRandom;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;

class Statics {
    static final String OLD;
    static String replaced = "RC4";
    static final byte[] KEY = new byte[32];
    static String later;

    static {
        OLD = "R" + "C" + 4;
        replaced = "ChaCha20";
        new SecureRandom().nextBytes(KEY);
    }

    static void configure() {
        later = "AES";
    }

    void use() throws Exception {
        Cipher.getInstance(OLD); // expect: M3S
        Cipher.getInstance(replaced);
        Cipher.getInstance(later); // expect: M1S
        new SecretKeySpec(KEY, "AES");
    }
}
