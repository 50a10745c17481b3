import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.util.Base64;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;

final class Vault {
  private static final SecretKeySpec KEY = new SecretKeySpec("not-a-real-key!!".getBytes(UTF_8), "AES");

  static String seal(String text) throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance("AES");
    cipher.init(Cipher.ENCRYPT_MODE, KEY);
    return Base64.getEncoder().encodeToString(cipher.doFinal(text.getBytes(UTF_8)));
  }

  static String unseal(String token) throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance("AES");
    cipher.init(Cipher.DECRYPT_MODE, KEY);
    return new String(cipher.doFinal(Base64.getDecoder().decode(token)), UTF_8);
  }
}
