package values_properties;

import javax.crypto.Cipher;
import javax.crypto.spec.PBEParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.springframework.beans.factory.annotation.Value;

class Injected {
    @Value("${app.key}")
    private String key;

    @Value("${app.vault}")
    private String vault;

    @Value("${app.missing:10}")
    private int rounds;

    Injected(@Value("${app.suite:AES}") String suite) throws Exception {
        Cipher.getInstance(suite); // expect: M1S
    }

    void use(byte[] salt) {
        new SecretKeySpec(key.getBytes(), "AES"); // expect: M2K
        new SecretKeySpec(vault.getBytes(), "AES");
        new PBEParameterSpec(salt, rounds); // expect: M2P
    }
}
