package rsa_without_oaep;

import java.security.KeyFactory;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Signature;
import javax.crypto.Cipher;

class Paddings {
    void weak() throws Exception {
        Cipher.getInstance("RSA"); // expect: M1A
        Cipher.getInstance("RSA/ECB/PKCS1Padding"); // expect: M1A
        Cipher.getInstance("RSA/None/NoPadding", "BC"); // expect: M1A
    }

    byte[] unwraps(PrivateKey key, byte[] wrapped) throws Exception {
        Cipher cipher = Cipher.getInstance("RSA"); // expect: M1A
        cipher.init(Cipher.UNWRAP_MODE, key);
        return cipher.unwrap(wrapped, "AES", Cipher.SECRET_KEY).getEncoded();
    }

    void safe() throws Exception {
        Cipher.getInstance("RSA/ECB/OAEPWithSHA-1AndMGF1Padding");
        Cipher.getInstance("RSA/ECB/OAEPPadding");
        Signature.getInstance("SHA256withRSA");
        KeyFactory.getInstance("RSA");
        KeyPairGenerator.getInstance("RSA");
    }
}
