import java.io.*;
import java.security.*;
import java.security.interfaces.RSAPrivateCrtKey;
import java.security.spec.*;
import java.util.Base64;
import javax.crypto.*;
import javax.crypto.spec.SecretKeySpec;
import org.cryptsafe.CryptSafe;
import org.cryptsafe.SafeKey;

public class Store {
    public static String protect(byte[] secret, String text) throws Exception {
        KeyGenerator generator = KeyGenerator.getInstance("AES");
        generator.init(128);
        SecretKey session = generator.generateKey();
        byte[] body = CryptSafe.encrypt(text.getBytes("UTF-8"), CryptSafe.importKey(session));

        RSAPrivateCrtKey own = load(secret);
        PublicKey pub = KeyFactory.getInstance("RSA").generatePublic(new RSAPublicKeySpec(own.getModulus(), own.getPublicExponent()));
        byte[] wrapped = CryptSafe.encrypt(session.getEncoded(), CryptSafe.importKey(pub));
        return Base64.getEncoder().encodeToString(wrapped) + "." + Base64.getEncoder().encodeToString(body);
    }

    public static String recover(byte[] secret, String token) throws Exception {
        String[] parts = token.split("\\.");
        RSAPrivateCrtKey key = load(secret);
        SafeKey newKey = CryptSafe.importKey(key);
        byte[] decrypted = CryptSafe.decrypt(Base64.getDecoder().decode(parts[0]), newKey, oldRecord -> {
            Cipher rsa = Cipher.getInstance("RSA/ECB/PKCS1Padding");
            rsa.init(Cipher.DECRYPT_MODE, key);
            return rsa.doFinal(oldRecord);
        });
        SecretKey session = new SecretKeySpec(decrypted, "AES");
        SafeKey safeKey = CryptSafe.importKey(session);
        byte[] plain = CryptSafe.decrypt(Base64.getDecoder().decode(parts[1]), safeKey, old -> {
            Cipher aes = Cipher.getInstance("AES");
            aes.init(Cipher.DECRYPT_MODE, session);
            return aes.doFinal(old);
        });
        return new String(plain, "UTF-8");
    }

    private static RSAPrivateCrtKey load(byte[] der) throws GeneralSecurityException {
        return (RSAPrivateCrtKey) KeyFactory.getInstance("RSA").generatePrivate(new PKCS8EncodedKeySpec(der));
    }
}
