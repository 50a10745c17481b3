package names_imports;

class Qualified {
    void weak() throws Exception {
        javax.crypto.Cipher.getInstance(names_imports.settings.Defaults.BLOCK); // expect: M1S
        new javax.crypto.spec.SecretKeySpec(new byte[16], "AES"); // expect: M2K
        javax.crypto.Cipher.getInstance(Secondary.NAME); // expect: M3S
        javax.crypto.Cipher unused = null;
        unused.getInstance("RC4"); // expect: M3S
    }
}
