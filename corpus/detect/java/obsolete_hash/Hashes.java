package obsolete_hash;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.spec.MGF1ParameterSpec;
import java.security.spec.PSSParameterSpec;
import javax.crypto.KeyGenerator;
import javax.crypto.Mac;
import javax.crypto.SecretKey;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.OAEPParameterSpec;
import javax.crypto.spec.PSource;
import javax.crypto.spec.SecretKeySpec;

class Hashes {
    byte[] etag(byte[] body) throws Exception {
        return MessageDigest.getInstance("MD5").digest(body); // expect: M1H(warning)
    }

    byte[] stored(String password) throws Exception {
        MessageDigest digest = MessageDigest.getInstance("SHA1"); // expect: M1H
        digest.update(password.getBytes(StandardCharsets.UTF_8));
        return digest.digest();
    }

    SecretKey derived(byte[] input) throws Exception {
        byte[] raw = MessageDigest.getInstance("md5").digest(input); // expect: M1H
        return new SecretKeySpec(raw, "AES");
    }

    void signed(Signature signer, byte[] body) throws Exception {
        signer.update(MessageDigest.getInstance("MD5").digest(body)); // expect: M1H
    }

    void signatures() throws Exception {
        Signature.getInstance("SHA1withRSA"); // expect: M1H
        Signature.getInstance("MD5withRSA"); // expect: M1H
        Signature.getInstance("SHA1withECDSA"); // expect: M1H
        new PSSParameterSpec("SHA-1", "MGF1", MGF1ParameterSpec.SHA1, 20, 1); // expect: M1H
    }

    void safe() throws Exception {
        MessageDigest.getInstance("SHA-512/256");
        Mac.getInstance("HmacMD5");
        KeyGenerator.getInstance("HmacSHA1");
        SecretKeyFactory.getInstance("PBKDF2WithHmacSHA1");
        SecureRandom.getInstance("SHA1PRNG");
        new OAEPParameterSpec("SHA-1", "MGF1", MGF1ParameterSpec.SHA1, PSource.PSpecified.DEFAULT);
        new PSSParameterSpec("SHA-256", "MGF1", MGF1ParameterSpec.SHA1, 32, 1);
    }
}
