import java.security.SecureRandom;
import java.util.Base64;
import java.util.Random;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;
import org.cryptsafe.CryptSafe;
import org.cryptsafe.SafeCipher;

public class Store {
    private static final Random RND = new SecureRandom();

    private static byte[] aes(int mode, byte[] key, byte[] data) throws Exception {
        SafeCipher c = SafeCipher.replacing("AES");
        SecretKeySpec secretKeySpec = new SecretKeySpec(key, "AES");
        c.init(mode, CryptSafe.importKey(secretKeySpec), old -> old.init(mode, secretKeySpec));
        return c.doFinal(data);
    }

    public static String protect(byte[] secret, String text) throws Exception {
        byte[] recordKey = new byte[16];
        RND.nextBytes(recordKey);
        return Base64.getEncoder().encodeToString(aes(Cipher.ENCRYPT_MODE, secret, recordKey)) + ":" + Base64.getEncoder().encodeToString(aes(Cipher.ENCRYPT_MODE, recordKey, text.getBytes("UTF-8")));
    }

    public static String recover(byte[] secret, String token) throws Exception {
        String[] parts = token.split(":");
        byte[] recordKey = aes(Cipher.DECRYPT_MODE, secret, Base64.getDecoder().decode(parts[0]));
        return new String(aes(Cipher.DECRYPT_MODE, recordKey, Base64.getDecoder().decode(parts[1])), "UTF-8");
    }
}
