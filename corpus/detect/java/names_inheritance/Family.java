package names_inheritance;

import java.security.MessageDigest;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;

class Family {
    interface Names {
        String STREAM = "RC4";

        default String block() {
            return "AES";
        }
    }

    abstract static class Base implements Names {
        protected String digest = "SHA-256";

        abstract String suite();

        Cipher open() throws Exception {
            return Cipher.getInstance(suite()); // expect: M3S
        }
    }

    static class Old extends Base {
        Old() {
            digest = "MD5";
        }

        @Override
        String suite() {
            return STREAM;
        }
    }

    static class Modern extends Base {
        @Override
        String suite() {
            return "ChaCha20";
        }

        @Override
        public String block() {
            return super.block() + "/GCM/NoPadding";
        }
    }

    static class FixedKey extends SecretKeySpec {
        FixedKey() {
            super(new byte[16], "AES"); // expect: M2K
        }
    }

    abstract static class Stretcher {
        Stretcher(byte[] salt, int rounds) {
            new javax.crypto.spec.PBEParameterSpec(salt, rounds);
        }
    }

    void anonymous(byte[] salt) {
        new Stretcher(salt, 10) {}; // expect: M2P
        new Stretcher(salt, 600_000) {};
    }

    void use() throws Exception {
        Cipher.getInstance(new Old().block()); // expect: M1S
        Cipher.getInstance(new Modern().block());
        MessageDigest.getInstance(new Old().digest); // expect: M1H(warning)
        MessageDigest.getInstance(new Modern().digest);
        Base base = new Modern();
        Cipher.getInstance(base.suite());
    }
}
