import java.security.*;
import java.security.interfaces.RSAPrivateCrtKey;
import java.security.spec.*;
import java.util.Base64;

public class Store {
    static byte[] sign(byte[] data, PrivateKey key) throws GeneralSecurityException {
        Signature signature = Signature.getInstance("SHA1withRSA");
        signature.initSign(key);
        signature.update(data);
        return signature.sign();
    }

    static boolean check(byte[] data, PublicKey key, byte[] mark) {
        try {
            Signature signature = Signature.getInstance("SHA1withRSA");
            signature.initVerify(key);
            signature.update(data);
            return signature.verify(mark);
        } catch (NoSuchAlgorithmException | InvalidKeyException | SignatureException e) {
            return false;
        }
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
}
