package ecb_mode;

import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import javax.crypto.SecretKey;

class Modes {
    void weak() throws Exception {
        Cipher.getInstance("AES/ECB/PKCS5Padding"); // expect: M1S
        Cipher.getInstance("AES"); // expect: M1S
        Cipher.getInstance("aes", "SunJCE"); // expect: M1S
        Cipher.getInstance("AES / ECB / NoPadding"); // expect: M1S
        Cipher.getInstance("AES_256/ECB/NoPadding"); // expect: M1S
        Cipher.getInstance("2.16.840.1.101.3.4.1.1"); // expect: M1S
    }

    byte[] decryptsOnly(SecretKey key, byte[] data) throws Exception {
        Cipher cipher = Cipher.getInstance("AES"); // expect: M1S
        cipher.init(Cipher.DECRYPT_MODE, key);
        return cipher.doFinal(data);
    }

    void safe(String chosen) throws Exception {
        Cipher.getInstance("AES/GCM/NoPadding");
        Cipher.getInstance("AES/CBC/PKCS5Padding");
        Cipher.getInstance("AESWrap");
        Cipher.getInstance("ChaCha20");
        Cipher.getInstance("PBEWithHmacSHA256AndAES_256");
        Cipher.getInstance("RSA/ECB/OAEPWithSHA-256AndMGF1Padding");
        Cipher.getInstance(chosen);
        KeyGenerator.getInstance("AES");
    }
}
