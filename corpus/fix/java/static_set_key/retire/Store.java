import java.util.Base64;

import org.cryptsafe.CryptSafe;
import org.cryptsafe.SafeKey;

public class Store {

  private static SafeKey safeKey;

  public static void setKey(final String myKey) {
    safeKey = CryptSafe.passwordKey(myKey);
  }

  public static String scramble(final String note, final String phrase) {
    try {
      setKey(phrase);
      return Base64.getEncoder()
        .encodeToString(CryptSafe.encrypt(note.getBytes("UTF-8"), safeKey));
    } catch (Exception e) {
      System.out.println("Could not scramble: " + e.toString());
    }
    return null;
  }

  public static String unscramble(final String stored, final String phrase) {
    try {
      setKey(phrase);
      byte[] plain = CryptSafe.decrypt(Base64.getDecoder()
        .decode(stored), safeKey);
      return new String(plain, "UTF-8");
    } catch (Exception e) {
      System.out.println("Could not unscramble: " + e.toString());
    }
    return null;
  }

  public static String protect(byte[] secret, String text) throws Exception {
    return scramble(text, Base64.getEncoder().encodeToString(secret));
  }

  public static String recover(byte[] secret, String token) throws Exception {
    return unscramble(token, Base64.getEncoder().encodeToString(secret));
  }
}
