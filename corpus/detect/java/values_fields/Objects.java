package values_fields;

import javax.crypto.Cipher;

class Objects {
    static class Suite {
        String cipher;
        String note;
        Suite fallback;

        Suite(String cipher) {
            this(cipher, "RC4");
        }

        Suite(String cipher, String note) {
            this.cipher = cipher;
            this.note = note;
        }

        String getCipher() {
            return cipher;
        }

        void setCipher(String cipher) {
            this.cipher = cipher;
        }
    }

    void twoObjects() throws Exception {
        Suite old = new Suite("RC4");
        Suite modern = new Suite("ChaCha20");
        Cipher.getInstance(modern.getCipher());
        Cipher.getInstance(old.getCipher()); // expect: M3S
        Cipher.getInstance(modern.note); // expect: M3S
    }

    void nested() throws Exception {
        Suite outer = new Suite("ChaCha20");
        outer.fallback = new Suite("ChaCha20");
        Cipher.getInstance(outer.fallback.cipher);
        outer.fallback.setCipher("AES");
        Cipher.getInstance(outer.cipher);
        Cipher.getInstance(outer.fallback.cipher); // expect: M1S
    }

    void alias() throws Exception {
        Suite first = new Suite("RC4");
        Suite second = first;
        second.cipher = "ChaCha20";
        Cipher.getInstance(first.cipher);
    }
}
