import java.util.Arrays;
import java.util.Base64;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;
import org.cryptsafe.CryptSafe;
import org.cryptsafe.SafeKey;

public class Store {
    static byte[] enc(byte[] master, byte[] data) throws Exception {
        byte[] key = master.clone();
        SafeKey safeKey = CryptSafe.importKey(new SecretKeySpec(key, "AES"));
        Arrays.fill(key, (byte) 0);
        return CryptSafe.encrypt(data, safeKey);
    }

    static byte[] dec(byte[] master, byte[] old) throws Exception {
        byte[] key = master.clone();
        if (old.length % 16 != 0 && CryptSafe.isLegacy(old)) return null;
        SecretKeySpec secretKeySpec = new SecretKeySpec(key, "AES");
        SafeKey safeKey = CryptSafe.importKey(secretKeySpec);
        Arrays.fill(key, (byte) 0);
        old = CryptSafe.decrypt(old, safeKey, oldRecord -> {
            Cipher c = Cipher.getInstance("AES");
            c.init(2, secretKeySpec);
            return c.doFinal(oldRecord);
        });
        return old;
    }

    public static String protect(byte[] secret, String text) throws Exception {
        return Base64.getEncoder().encodeToString(enc(secret, text.getBytes("UTF-8")));
    }

    public static String recover(byte[] secret, String token) throws Exception {
        return new String(dec(secret, Base64.getDecoder().decode(token)), "UTF-8");
    }
}
