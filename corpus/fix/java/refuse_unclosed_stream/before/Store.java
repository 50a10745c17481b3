import java.io.*;
import java.util.Base64;
import javax.crypto.*;
import javax.crypto.spec.*;

public class Store {
    public static String protect(byte[] secret, String text) throws Exception {
        Cipher rc4 = Cipher.getInstance("RC4");
        rc4.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(secret, "RC4"));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        OutputStream out = new CipherOutputStream(bytes, rc4);
        out.write(text.getBytes("UTF-8"));
        out.flush();
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    public static String recover(byte[] secret, String token) throws Exception {
        Cipher rc4 = Cipher.getInstance("RC4");
        rc4.init(Cipher.DECRYPT_MODE, new SecretKeySpec(secret, "RC4"));
        return new String(rc4.doFinal(Base64.getDecoder().decode(token)), "UTF-8");
    }
}
