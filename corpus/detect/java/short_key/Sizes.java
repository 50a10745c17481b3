package short_key;

import java.security.AlgorithmParameterGenerator;
import java.security.AlgorithmParameters;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.RSAKeyGenParameterSpec;
import javax.crypto.KeyGenerator;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;

class Sizes {
    private static final int LEGACY_BITS = 1 << 10;

    KeyPair rsa() throws Exception {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
        generator.initialize(LEGACY_BITS); // expect: M1K
        return generator.generateKeyPair();
    }

    KeyPair dsaWithRandom() throws Exception {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("DSA", "SUN");
        generator.initialize(1024, new SecureRandom()); // expect: M1K
        return generator.genKeyPair();
    }

    KeyPair rsaSpec() throws Exception {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
        generator.initialize(new RSAKeyGenParameterSpec(1536, RSAKeyGenParameterSpec.F4)); // expect: M1K
        return generator.generateKeyPair();
    }

    KeyPair smallCurve() throws Exception {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
        generator.initialize(new ECGenParameterSpec("secp160r1")); // expect: M1K
        return generator.generateKeyPair();
    }

    AlgorithmParameters group() throws Exception {
        AlgorithmParameterGenerator generator = AlgorithmParameterGenerator.getInstance("DiffieHellman");
        generator.init(Integer.parseInt("768")); // expect: M1K
        return generator.generateParameters();
    }

    SecretKey shortMacKey() throws Exception {
        KeyGenerator generator = KeyGenerator.getInstance("HmacSHA256");
        generator.init(64); // expect: M1K
        return generator.generateKey();
    }

    SecretKey shortRandomKey() {
        byte[] raw = new byte[8];
        new SecureRandom().nextBytes(raw);
        return new SecretKeySpec(raw, "HmacSHA256"); // expect: M1K
    }

    KeyPair curveOf256Bits() throws Exception {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
        generator.initialize(256);
        return generator.generateKeyPair();
    }

    KeyPair sizedAgain() throws Exception {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
        generator.initialize(1024);
        generator.initialize(3072);
        return generator.generateKeyPair();
    }

    SecretKey aes() throws Exception {
        KeyGenerator generator = KeyGenerator.getInstance("AES");
        generator.init(128);
        return generator.generateKey();
    }

    KeyPair callersChoice(int bits) throws Exception {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
        generator.initialize(bits);
        return generator.generateKeyPair();
    }
}
