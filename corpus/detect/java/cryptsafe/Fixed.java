package cryptsafe;

import java.nio.charset.StandardCharsets;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import org.cryptsafe.CryptSafe;

class Fixed {
    void constants() {
        CryptSafe.importKey("sixteen byte key".getBytes(StandardCharsets.UTF_8)); // expect: M2K
        CryptSafe.passwordKey("sample phrase"); // expect: M2K
    }

    byte[] protect(SecretKey key, byte[] data) {
        return CryptSafe.encrypt(data, CryptSafe.importKey(key));
    }

    byte[] reveal(SecretKey key, byte[] stored) throws Exception {
        return CryptSafe.decrypt(stored, CryptSafe.importKey(key), old -> {
            Cipher cipher = Cipher.getInstance("AES");
            cipher.init(Cipher.DECRYPT_MODE, key);
            return cipher.doFinal(old);
        });
    }
}
