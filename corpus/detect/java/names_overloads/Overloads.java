package names_overloads;

import javax.crypto.Cipher;

class Overloads {
    static String pick(int version) {
        return "RC4";
    }

    static String pick(String label) {
        return "ChaCha20";
    }

    static String pick(byte[] header) {
        return "AES";
    }

    static String first(String... names) {
        return names[0];
    }

    void use(String text) throws Exception {
        Cipher.getInstance(pick(1)); // expect: M3S
        Cipher.getInstance(pick(text));
        var header = text.getBytes();
        Cipher.getInstance(pick(header)); // expect: M1S
        Cipher.getInstance(first("RC4", "ChaCha20")); // expect: M3S
        Cipher.getInstance(first("ChaCha20", "RC4"));
        Cipher.getInstance(first(new String[] {"RC4"})); // expect: M3S
    }
}
