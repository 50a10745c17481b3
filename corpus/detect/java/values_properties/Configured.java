package values_properties;

import java.io.InputStream;
import java.util.Properties;
import javax.crypto.Cipher;
import javax.crypto.spec.PBEParameterSpec;

class Configured {
    void use(byte[] salt) throws Exception {
        Properties settings = new Properties();
        try (InputStream in = Configured.class.getResourceAsStream("/crypto.properties")) {
            settings.load(in);
        }
        Cipher.getInstance(settings.getProperty("suite.old", "ChaCha20")); // expect: M3S
        Cipher.getInstance(settings.getProperty("suite.new", "RC4"));
        Cipher.getInstance(settings.getProperty("suite.missing", "AES")); // expect: M1S
        Cipher.getInstance(settings.getProperty("suite.missing"));
        new PBEParameterSpec(salt, Integer.parseInt(settings.getProperty("kdf.rounds"))); // expect: M2P
    }
}
