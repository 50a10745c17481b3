package values_across_classes;

import java.security.SecureRandom;
import javax.crypto.Cipher;
import javax.crypto.spec.PBEParameterSpec;

class Chain {
    public static final String DEFAULT_NAME = "RC4";
    private static char[] name;
    private static char[] copy;

    static void prepare() {
        name = DEFAULT_NAME.toCharArray();
    }

    static void forward() {
        copy = name;
    }

    static void run() throws Exception {
        Cipher.getInstance(String.valueOf(copy)); // expect: M3S
    }

    public static void main(String[] arguments) throws Exception {
        prepare();
        forward();
        run();
        new Holder("AES").open(); // expect: M1S
        new Holder("ChaCha20").open();
        Runner runner = new Runner();
        runner.first(20); // expect: M2P
    }

    static class Holder {
        private final String transformation;

        Holder(String transformation) {
            this.transformation = transformation;
        }

        Cipher open() throws Exception {
            return Cipher.getInstance(transformation);
        }
    }

    static class Runner {
        void first(int count) {
            int doubled = count * 2;
            second(doubled);
        }

        void second(int count) {
            new PBEParameterSpec(SecureRandom.getSeed(16), count);
        }
    }
}
