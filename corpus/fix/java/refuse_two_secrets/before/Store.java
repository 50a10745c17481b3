import java.security.MessageDigest;
import java.util.*;
import javax.crypto.*;
import javax.crypto.spec.*;

public class Store {
    static byte[] run(int mode, String user, byte[] master, byte[] data) throws Exception {
        MessageDigest md = MessageDigest.getInstance("MD5");
        md.update(user.getBytes("UTF-8"));
        md.update(master);
        Cipher c = Cipher.getInstance("AES");
        c.init(mode, new SecretKeySpec(md.digest(), "AES"));
        return c.doFinal(data);
    }

    public static String protect(byte[] secret, String text) throws Exception {
        return Base64.getEncoder().encodeToString(run(1, "bob", secret, text.getBytes("UTF-8")));
    }

    public static String recover(byte[] secret, String token) throws Exception {
        return new String(run(2, "bob", secret, Base64.getDecoder().decode(token)), "UTF-8");
    }
}
