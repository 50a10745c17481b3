import java.security.GeneralSecurityException;
import java.security.Key;

import javax.crypto.Cipher;

abstract class AbstractCodec {
    protected Cipher encipher, decipher;

    protected abstract Cipher newCipher() throws GeneralSecurityException;

    protected void setUp(Key key) throws GeneralSecurityException {
        encipher = newCipher();
        decipher = newCipher();
        encipher.init(Cipher.ENCRYPT_MODE, key);
        decipher.init(Cipher.DECRYPT_MODE, key);
    }

    byte[] encode(byte[] data) throws GeneralSecurityException {
        synchronized (encipher) {
            return encipher.doFinal(data);
        }
    }

    byte[] decode(byte[] data) throws GeneralSecurityException {
        synchronized (decipher) {
            return decipher.doFinal(data);
        }
    }
}
