import java.security.*;
import java.security.interfaces.RSAPrivateCrtKey;
import java.security.spec.*;
import java.util.Base64;
import org.cryptsafe.CryptSafe;
import org.cryptsafe.LabelledKey;
import org.cryptsafe.VerifyException;

public class Store {
    static byte[] sign(byte[] data, PrivateKey key) throws GeneralSecurityException {
        return CryptSafe.sign(data, CryptSafe.importKey(key));
    }

    static boolean check(byte[] data, PublicKey key, byte[] mark) {
        return isAuthentic(data, CryptSafe.importKey(key), mark);
    }

    static KeyPair pair(byte[] der) throws GeneralSecurityException {
        KeyFactory kf = KeyFactory.getInstance("RSA");
        RSAPrivateCrtKey k = (RSAPrivateCrtKey) kf.generatePrivate(new PKCS8EncodedKeySpec(der));
        return new KeyPair(kf.generatePublic(new RSAPublicKeySpec(k.getModulus(), k.getPublicExponent())), k);
    }

    public static String protect(byte[] secret, String text) throws Exception {
        return Base64.getEncoder().encodeToString(sign(text.getBytes("UTF-8"), pair(secret).getPrivate())) + ":" + text;
    }

    public static String recover(byte[] secret, String stored) throws Exception {
        String[] parts = stored.split(":", 2);
        String token = parts[0], text = parts[1];
        if (!check(text.getBytes("UTF-8"), pair(secret).getPublic(), Base64.getDecoder().decode(token))) {
            throw new SecurityException("the licence was edited");
        }
        return text;
    }

    private static boolean isAuthentic(byte[] data, LabelledKey key, byte[] signature) {
        try {
            CryptSafe.verify(data, key, signature);
            return true;
        } catch (VerifyException e) {
            return false;
        }
    }
}
