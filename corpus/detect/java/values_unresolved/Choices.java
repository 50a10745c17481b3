package values_unresolved;

import java.security.MessageDigest;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;

/** What one object holds says nothing of another. */
class Choices {
    enum Hash {
        MD5("MD5"),
        SHA256("SHA-256");

        final String id;

        Hash(String id) {
            this.id = id;
        }
    }

    abstract static class Sized {
        String name;
        int size;

        public Object key(byte[] raw) {
            return new SecretKeySpec(raw, 0, size, name);
        }
    }

    static class Des extends Sized {
        Des() {
            name = "DES";
            size = 8;
        }
    }

    static class Aes extends Sized {
        Aes() {
            name = "AES";
            size = 16;
        }
    }

    private Hash hash;

    public void setHash(Hash hash) {
        this.hash = hash;
    }

    public MessageDigest ofField() throws Exception {
        return MessageDigest.getInstance(hash.id);
    }

    public static MessageDigest ofParameter(Hash hash) throws Exception {
        return MessageDigest.getInstance(hash.id);
    }

    public static Cipher ruledOutByComparison(boolean old) throws Exception {
        String name = old ? "RC4" : "ChaCha20";
        if (name == "RC4") {
            throw new IllegalArgumentException();
        }
        return Cipher.getInstance(name);
    }
}
