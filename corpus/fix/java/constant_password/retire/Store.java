import java.io.IOException;
import java.io.UnsupportedEncodingException;
import java.security.GeneralSecurityException;
import java.util.Base64;

import org.cryptsafe.CryptSafe;
import org.cryptsafe.SafeKey;

public class Store {
    private static String encrypt(String property) throws GeneralSecurityException, UnsupportedEncodingException {
        SafeKey newKey = CryptSafe.keyFromEnv("CRYPTSAFE_KEY");
        return Base64.getEncoder().encodeToString(CryptSafe.encrypt(property.getBytes("UTF-8"), newKey));
    }

    private static String decrypt(String token) throws GeneralSecurityException, IOException {
        SafeKey keys = CryptSafe.keyFromEnv("CRYPTSAFE_KEY");
        byte[] plain = CryptSafe.decrypt(Base64.getDecoder().decode(token), keys);
        return new String(plain, "UTF-8");
    }

    public static String protect(byte[] secret, String text) throws Exception {
        return encrypt(text);
    }

    public static String recover(byte[] secret, String token) throws Exception {
        return decrypt(token);
    }
}
