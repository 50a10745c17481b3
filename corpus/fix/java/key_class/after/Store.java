import java.security.GeneralSecurityException;
import java.util.Base64;
import javax.crypto.Cipher;
import org.cryptsafe.CryptSafe;

public class Store {
    static byte[] seal(Passphrase p, byte[] data) throws GeneralSecurityException {
        return CryptSafe.encrypt(data, p.getSafeKey());
    }

    static byte[] open(Passphrase p, byte[] data) throws GeneralSecurityException {
        return CryptSafe.decrypt(data, p.getSafeKey(), old -> {
            Cipher c = Cipher.getInstance("AES");
            c.init(Cipher.DECRYPT_MODE, p.getKey());
            return c.doFinal(old);
        });
    }

    public static String protect(byte[] secret, String text) throws Exception {
        return Base64.getEncoder().encodeToString(seal(new Passphrase(Base64.getEncoder().encodeToString(secret)), text.getBytes("UTF-8")));
    }

    public static String recover(byte[] secret, String token) throws Exception {
        return new String(open(new Passphrase(Base64.getEncoder().encodeToString(secret)), Base64.getDecoder().decode(token)), "UTF-8");
    }
}
