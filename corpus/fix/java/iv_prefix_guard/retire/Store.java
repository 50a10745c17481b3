import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Base64;
import javax.crypto.spec.SecretKeySpec;
import org.cryptsafe.CryptSafe;
import org.cryptsafe.SafeKey;

public class Store {
    private static final int IV_SIZE = 8;
    private static final SecureRandom RANDOM = new SecureRandom();

    static byte[] pack(byte[] plain, byte[] key) throws GeneralSecurityException {
        byte[] iv = new byte[IV_SIZE];
        RANDOM.nextBytes(iv);
        byte[] body = CryptSafe.encrypt(plain, CryptSafe.importKey(new SecretKeySpec(key, 0, 24, "DESede")));
        byte[] all = new byte[IV_SIZE + body.length];
        System.arraycopy(iv, 0, all, 0, IV_SIZE);
        System.arraycopy(body, 0, all, IV_SIZE, body.length);
        return all;
    }

    static byte[] unpack(byte[] all, byte[] key) throws GeneralSecurityException {
        if (all.length < 2 * IV_SIZE || (all.length % 8 != 0 && CryptSafe.isLegacy(Arrays.copyOfRange(all, Math.min(IV_SIZE, all.length), all.length)))) {
            throw new IllegalArgumentException("not a record");
        }
        SecretKeySpec secretKeySpec = new SecretKeySpec(key, 0, 24, "DESede");
        SafeKey safeKey = CryptSafe.importKey(secretKeySpec);
        return CryptSafe.decrypt(Arrays.copyOfRange(all, IV_SIZE, all.length), safeKey);
    }

    public static String protect(byte[] secret, String text) throws Exception {
        return Base64.getEncoder().encodeToString(pack(text.getBytes("UTF-8"), secret));
    }

    public static String recover(byte[] secret, String token) throws Exception {
        return new String(unpack(Base64.getDecoder().decode(token), secret), "UTF-8");
    }
}
