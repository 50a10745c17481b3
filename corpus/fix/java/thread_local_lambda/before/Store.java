import java.security.GeneralSecurityException;
import java.util.Base64;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;

public class Store {
    private static final ThreadLocal<Cipher> CIPHERS = ThreadLocal.withInitial(() -> {
        try {
            return Cipher.getInstance("AES/ECB/PKCS5Padding", "SunJCE");
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    });

    private static byte[] apply(boolean encrypt, byte[] key, byte[] input) throws GeneralSecurityException {
        Cipher cipher = CIPHERS.get();
        if (key.length > 16) key = java.util.Arrays.copyOf(key, 16);
        if (encrypt)
            cipher.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(key, "AES"));
        else
            cipher.init(Cipher.DECRYPT_MODE, new SecretKeySpec(key, "AES"));
        return cipher.doFinal(input);
    }

    public static String protect(byte[] secret, String text) throws Exception {
        return Base64.getEncoder().encodeToString(apply(true, secret, text.getBytes("UTF-8")));
    }

    public static String recover(byte[] secret, String token) throws Exception {
        return new String(apply(false, secret, Base64.getDecoder().decode(token)), "UTF-8");
    }
}
