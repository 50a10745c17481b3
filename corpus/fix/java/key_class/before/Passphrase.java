import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.MessageDigest;
import javax.crypto.spec.SecretKeySpec;

class Passphrase {
    private final Key key;

    Passphrase(String words) throws GeneralSecurityException {
        key = new SecretKeySpec(MessageDigest.getInstance("MD5").digest(words.getBytes()), "AES");
    }

    Key getKey() {
        return key;
    }
}
