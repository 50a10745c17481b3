package obsolete_cipher;

import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import javax.crypto.SecretKey;

class Ciphers {
    void weak() throws Exception {
        Cipher.getInstance("DES/CBC/PKCS5Padding"); // expect: M3S
        Cipher.getInstance("des"); // expect: M3S, M1S
        Cipher.getInstance("DESede/CBC/NoPadding"); // expect: M3S
        Cipher.getInstance("Blowfish/CTR/NoPadding"); // expect: M3S
        Cipher.getInstance("RC2/CBC/PKCS5Padding"); // expect: M3S
        Cipher.getInstance("ARCFOUR"); // expect: M3S
        Cipher.getInstance("IDEA/CFB/NoPadding", "BC"); // expect: M3S
        Cipher.getInstance("DESedeWrap"); // expect: M3S
        Cipher.getInstance("PBEWithMD5AndDES"); // expect: M3S, M1H
    }

    SecretKey desIsNotAlsoShort() throws Exception {
        KeyGenerator generator = KeyGenerator.getInstance("DES"); // expect: M3S
        generator.init(56);
        return generator.generateKey();
    }

    void safe() throws Exception {
        System.out.println("Cipher.getInstance(\"DES\") is gone");
        Cipher.getInstance("ChaCha20-Poly1305");
        Cipher.getInstance("AES/CTR/NoPadding");
    }
}
