package values_linked_calls;

import java.security.KeyPairGenerator;
import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import javax.crypto.SecretKey;
import javax.crypto.spec.IvParameterSpec;

class Linked {
    private final KeyPairGenerator rsa = KeyPairGenerator.getInstance("RSA");
    private final KeyPairGenerator curve = KeyPairGenerator.getInstance("EC");
    private final Cipher reader = Cipher.getInstance("AES/CBC/PKCS5Padding");

    Linked() throws Exception {}

    void sizes() {
        rsa.initialize(1024); // expect: M1K
        curve.initialize(384);
    }

    static void size(KeyPairGenerator generator, int bits) {
        generator.initialize(bits);
    }

    void handedOver() throws Exception {
        size(KeyPairGenerator.getInstance("EC"), 256);
        size(KeyPairGenerator.getInstance("DSA"), 1024); // expect: M1K
    }

    void algorithmOfKey() throws Exception {
        KeyGenerator generator = KeyGenerator.getInstance("AES");
        Cipher.getInstance(generator.getAlgorithm()); // expect: M1S
        Cipher.getInstance(generator.generateKey().getAlgorithm()); // expect: M1S
        Cipher.getInstance(generator.getAlgorithm() + "/GCM/NoPadding");
    }

    private IvParameterSpec vendorIv() {
        return new IvParameterSpec(new byte[16]);
    }

    byte[] read(SecretKey key, byte[] data) throws Exception {
        reader.init(Cipher.DECRYPT_MODE, key, vendorIv());
        return reader.doFinal(data);
    }
}
