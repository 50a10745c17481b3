import java.util.Base64;

public class Store {
    public static String protect(byte[] secret, String text) throws Exception {
        return Base64.getEncoder().encodeToString(new BlowfishCodec(secret).encode(text.getBytes("UTF-8")));
    }

    public static String recover(byte[] secret, String token) throws Exception {
        return new String(new BlowfishCodec(secret).decode(Base64.getDecoder().decode(token)), "UTF-8");
    }
}
