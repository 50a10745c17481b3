import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import org.cryptsafe.CryptSafe;

public class Store {
    static String nameOf(byte[] content) {
        return Base64.getUrlEncoder().encodeToString(CryptSafe.sign(content));
    }

    static byte[] sumOf(InputStream in) throws IOException, NoSuchAlgorithmException {
        MessageDigest sha = MessageDigest.getInstance("SHA-256");
        byte[] buffer = new byte[4096];
        for (int n; (n = in.read(buffer)) > 0; ) {
            sha.update(buffer, 0, n);
        }
        return sha.digest();
    }
}
