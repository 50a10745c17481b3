package constant_salt;

import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.util.Base64;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.PBEParameterSpec;

class Salts {
    private static final byte[] SALT = {(byte) 0xc7, 0x73, 0x21, (byte) 0x8c, 0x7e, (byte) 0xc8, (byte) 0xee, 0x19};

    void weak(char[] password) {
        new PBEKeySpec(password, SALT, 600_000, 256); // expect: M1P
        new PBEKeySpec(password, new byte[16], 600_000); // expect: M1P
        new PBEParameterSpec("pepper".getBytes(StandardCharsets.UTF_8), 600_000); // expect: M1P
    }

    void safe(char[] password, String stored, String user) {
        byte[] salt = new byte[16];
        new SecureRandom().nextBytes(salt);
        new PBEKeySpec(password, salt, 600_000, 256);
        new PBEKeySpec(password, Base64.getDecoder().decode(stored.split(":")[0]), 600_000, 256);
        new PBEKeySpec(password, ("app:" + user).getBytes(StandardCharsets.UTF_8), 600_000, 256);
    }
}
