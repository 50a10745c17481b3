package values_unresolved;

import javax.crypto.Cipher;

/** A file's header chooses the format, so one format's cipher is not another's. */
class Formats {
    static class Header {
        final String cipher;

        Header(String cipher) {
            this.cipher = cipher;
        }
    }

    static class Old extends Header {
        Old() {
            super("RC4");
        }
    }

    static class Middle extends Header {
        Middle() {
            super("ChaCha20");
        }
    }

    static class Current extends Header {
        Current() {
            super("AES/GCM/NoPadding");
        }
    }

    private Header header;

    public void read(int version) {
        header = version == 1 ? new Old() : version == 2 ? new Middle() : new Current();
    }

    public Cipher openCurrent() throws Exception {
        return Cipher.getInstance(header.cipher);
    }
}
