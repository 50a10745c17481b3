import java.util.Arrays;
import java.util.Base64;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;

public class Store {
    static byte[] enc(byte[] master, byte[] data) throws Exception {
        byte[] key = master.clone();
        Cipher c = Cipher.getInstance("AES");
        c.init(1, new SecretKeySpec(key, "AES"));
        Arrays.fill(key, (byte) 0);
        return c.doFinal(data);
    }

    static byte[] dec(byte[] master, byte[] old) throws Exception {
        byte[] key = master.clone();
        if (old.length % 16 != 0) return null;
        Cipher c = Cipher.getInstance("AES");
        c.init(2, new SecretKeySpec(key, "AES"));
        Arrays.fill(key, (byte) 0);
        old = c.doFinal(old);
        return old;
    }

    public static String protect(byte[] secret, String text) throws Exception {
        return Base64.getEncoder().encodeToString(enc(secret, text.getBytes("UTF-8")));
    }

    public static String recover(byte[] secret, String token) throws Exception {
        return new String(dec(secret, Base64.getDecoder().decode(token)), "UTF-8");
    }
}
