package values_fields;

import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import javax.crypto.spec.PBEParameterSpec;
import javax.crypto.spec.SecretKeySpec;

class Service {
    private final byte[] key = "sixteen byte key".getBytes(StandardCharsets.UTF_8);
    private final byte[] fresh = new byte[16];
    private byte[] injected;
    private int rounds;

    {
        rounds = 10;
    }

    Service() {
        new SecureRandom().nextBytes(fresh);
    }

    void use(byte[] salt) {
        new SecretKeySpec(key, "AES"); // expect: M2K
        new SecretKeySpec(fresh, "AES");
        new SecretKeySpec(injected, "AES");
        new PBEParameterSpec(salt, rounds); // expect: M2P
    }
}
