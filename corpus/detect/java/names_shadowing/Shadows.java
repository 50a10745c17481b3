package names_shadowing;

import java.util.List;
import java.util.concurrent.Callable;
import javax.crypto.Cipher;

class Shadows {
    private static final String NAME = "RC4";
    private final String suite = "ChaCha20";

    static class MessageDigest {
        static Object getInstance(String name) {
            return name;
        }
    }

    static class Nested {
        static final String NAME = "ChaCha20";

        void own() throws Exception {
            Cipher.getInstance(NAME);
            Cipher.getInstance(Shadows.NAME); // expect: M3S
        }
    }

    void parameter(String NAME) throws Exception {
        Cipher.getInstance(NAME);
    }

    void blocks() throws Exception {
        {
            String suite = "RC4";
            Cipher.getInstance(suite); // expect: M3S
            Cipher.getInstance(this.suite);
        }
        Cipher.getInstance(suite);
    }

    void siblings(List<Callable<Cipher>> out) {
        {
            String name = "RC4";
            System.out.println(name);
        }
        String name = "ChaCha20";
        out.add(() -> Cipher.getInstance(name));
    }

    String suite() {
        return "RC4";
    }

    void fieldAndMethod() throws Exception {
        Cipher.getInstance(suite);
        Cipher.getInstance(suite()); // expect: M3S
        MessageDigest.getInstance("MD5");
    }

    void pattern(Object choice) throws Exception {
        if (choice instanceof String NAME) {
            Cipher.getInstance(NAME);
        }
        Cipher.getInstance(NAME); // expect: M3S
    }
}
