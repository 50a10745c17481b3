import java.security.*;
import java.security.interfaces.RSAPrivateCrtKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.RSAPublicKeySpec;
import java.util.Base64;
import javax.crypto.Cipher;
import org.cryptsafe.CryptSafe;
import org.cryptsafe.SafeCipher;

public class Store {
    private static SafeCipher rsa;

    static {
        try {
            rsa = SafeCipher.replacing("RSA");
        } catch (GeneralSecurityException e) {
            throw new ExceptionInInitializerError(e);
        }
    }

    private static KeyPair pair(byte[] der) throws GeneralSecurityException {
        KeyFactory kf = KeyFactory.getInstance("RSA");
        RSAPrivateCrtKey priv = (RSAPrivateCrtKey) kf.generatePrivate(new PKCS8EncodedKeySpec(der));
        PublicKey pub = kf.generatePublic(new RSAPublicKeySpec(priv.getModulus(), priv.getPublicExponent()));
        return new KeyPair(pub, priv);
    }

    // Cipher is not thread safe, hence the locks
    public static String protect(byte[] secret, String text) throws Exception {
        synchronized (Store.class) {
            rsa.init(Cipher.ENCRYPT_MODE, CryptSafe.importKey(pair(secret).getPublic()));
            return Base64.getEncoder().encodeToString(rsa.doFinal(text.getBytes("UTF-8")));
        }
    }

    public static String recover(byte[] secret, String token) throws Exception {
        synchronized (Store.class) {
            PrivateKey key = pair(secret).getPrivate();
            rsa.init(Cipher.DECRYPT_MODE, CryptSafe.importKey(key),
                    old -> old.init(Cipher.DECRYPT_MODE, key));
            return new String(rsa.doFinal(Base64.getDecoder().decode(token)), "UTF-8");
        }
    }
}
