import java.security.GeneralSecurityException;

import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;

class BlowfishCodec extends AbstractCodec {
    BlowfishCodec(byte[] key) throws GeneralSecurityException {
        setUp(new SecretKeySpec(key, "Blowfish"));
    }

    @Override
    protected Cipher newCipher() throws GeneralSecurityException {
        return Cipher.getInstance("Blowfish");
    }
}
