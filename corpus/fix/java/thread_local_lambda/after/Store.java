import java.security.GeneralSecurityException;
import java.util.Base64;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;
import org.cryptsafe.CryptSafe;
import org.cryptsafe.SafeCipher;

public class Store {
    private static final ThreadLocal<SafeCipher> CIPHERS = ThreadLocal.withInitial(() -> {
        try {
            return SafeCipher.replacing("AES/ECB/PKCS5Padding", "SunJCE");
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    });

    private static byte[] apply(boolean encrypt, byte[] key, byte[] input) throws GeneralSecurityException {
        SafeCipher cipher = CIPHERS.get();
        if (key.length > 16) key = java.util.Arrays.copyOf(key, 16);
        if (encrypt)
            cipher.init(Cipher.ENCRYPT_MODE, CryptSafe.importKey(new SecretKeySpec(key, "AES")));
        else {
            SecretKeySpec secretKeySpec = new SecretKeySpec(key, "AES");
            cipher.init(Cipher.DECRYPT_MODE, CryptSafe.importKey(secretKeySpec),
                    old -> old.init(Cipher.DECRYPT_MODE, secretKeySpec));
        }
        return cipher.doFinal(input);
    }

    public static String protect(byte[] secret, String text) throws Exception {
        return Base64.getEncoder().encodeToString(apply(true, secret, text.getBytes("UTF-8")));
    }

    public static String recover(byte[] secret, String token) throws Exception {
        return new String(apply(false, secret, Base64.getDecoder().decode(token)), "UTF-8");
    }
}
