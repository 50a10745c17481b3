import java.io.ByteArrayOutputStream;
import java.security.*;
import java.security.interfaces.*;
import java.security.spec.*;
import java.util.Base64;
import javax.crypto.Cipher;
import org.cryptsafe.CryptSafe;
import org.cryptsafe.SafeCipher;

public class Store {
    static byte[] seal(byte[] data, RSAPublicKey publicKey) {
        try {
            SafeCipher cipher = SafeCipher.replacing("RSA");
            cipher.init(Cipher.ENCRYPT_MODE, CryptSafe.importKey(publicKey));
            return split(cipher, Cipher.ENCRYPT_MODE, data, publicKey.getModulus().bitLength());
        } catch (Exception e) {
            throw new RuntimeException("cannot seal", e);
        }
    }

    static byte[] open(byte[] data, RSAPrivateKey privateKey) {
        try {
            SafeCipher cipher = SafeCipher.replacing("RSA");
            cipher.init(Cipher.DECRYPT_MODE, CryptSafe.importKey(privateKey),
                    old -> old.init(Cipher.DECRYPT_MODE, privateKey));
            return split(cipher, Cipher.DECRYPT_MODE, data, privateKey.getModulus().bitLength());
        } catch (Exception e) {
            throw new RuntimeException("cannot open", e);
        }
    }

    private static byte[] split(SafeCipher cipher, int opmode, byte[] datas, int keySize) {
        int maxBlock = 0;
        if (opmode == Cipher.DECRYPT_MODE) {
            maxBlock = keySize / 8;
        } else {
            maxBlock = keySize / 8 - 11;
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            byte[] output = cipher.doFinalInBlocks(datas);
            out.write(output, 0, output.length);
        } catch (Exception e) {
            throw new RuntimeException("failed with blocks of " + maxBlock, e);
        }
        return out.toByteArray();
    }

    static RSAPrivateCrtKey load(byte[] der) throws GeneralSecurityException {
        return (RSAPrivateCrtKey) KeyFactory.getInstance("RSA").generatePrivate(new PKCS8EncodedKeySpec(der));
    }

    static RSAPublicKey half(RSAPrivateCrtKey k) throws GeneralSecurityException {
        return (RSAPublicKey) KeyFactory.getInstance("RSA").generatePublic(new RSAPublicKeySpec(k.getModulus(), k.getPublicExponent()));
    }

    public static String protect(byte[] secret, String text) throws Exception {
        return Base64.getEncoder().encodeToString(seal(text.getBytes("UTF-8"), half(load(secret))));
    }

    public static String recover(byte[] secret, String token) throws Exception {
        return new String(open(Base64.getDecoder().decode(token), load(secret)), "UTF-8");
    }
}
