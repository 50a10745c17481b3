import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import org.cryptsafe.SafeCipher;

public class Store {
    public static String protect(byte[] secret, String text) throws Exception {
        if (text == null) return null;
        return Base64.getMimeEncoder().encodeToString(Ciphers.open(true, secret).doFinal(text.getBytes(UTF_8)));
    }

    public static String recover(byte[] secret, String token) throws Exception {
        if (token == null) return null;
        SafeCipher cipher = Ciphers.open(false, secret);
        byte[] raw = Base64.getMimeDecoder().decode(token.trim());
        return new String(cipher.doFinal(raw), UTF_8);
    }
}
