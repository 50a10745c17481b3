package values_calls;

import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import javax.crypto.Cipher;

class Wrappers {
    static Cipher open(String name) throws Exception {
        return Cipher.getInstance(name);
    }

    static Cipher openLogged(String name) throws Exception {
        System.out.println(name);
        return open(name);
    }

    static <T> T same(T value) {
        return value;
    }

    static KeyPair pair(String algorithm, int bits) throws Exception {
        KeyPairGenerator generator = KeyPairGenerator.getInstance(algorithm);
        generator.initialize(bits);
        return generator.generateKeyPair();
    }

    static void fill(byte[] buffer) {
        new SecureRandom().nextBytes(buffer);
    }

    static void ignore(byte[] buffer) {
        System.out.println(buffer.length);
    }

    static String countDown(String name, int depth) {
        return depth == 0 ? name : countDown(name, depth - 1);
    }
}
