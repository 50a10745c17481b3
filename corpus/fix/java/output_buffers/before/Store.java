import java.util.Base64;
import javax.crypto.Cipher;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

public class Store {
    private static final IvParameterSpec COUNTER = new IvParameterSpec(new byte[16]);

    static byte[] encrypt(byte[] keyBytes, byte[] input) throws Exception {
        Cipher cipher = Cipher.getInstance("AES/CTR/NoPadding");
        cipher.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(keyBytes, "AES"), COUNTER);
        byte[] cipherText = new byte[cipher.getOutputSize(input.length)];
        int ctLength = cipher.update(input, 0, input.length, cipherText, 0);
        ctLength += cipher.doFinal(cipherText, ctLength);
        return cipherText;
    }

    static byte[] decrypt(byte[] keyBytes, byte[] cipherText) throws Exception {
        Cipher cipher = Cipher.getInstance("AES/CTR/NoPadding");
        cipher.init(Cipher.DECRYPT_MODE, new SecretKeySpec(keyBytes, "AES"), COUNTER);
        byte[] plainText = new byte[cipher.getOutputSize(cipherText.length)];
        try {
            int ptLength = cipher.update(cipherText, 0, cipherText.length, plainText, 0);
            cipher.doFinal(plainText, ptLength);
        } catch (ShortBufferException e) {
            throw new AssertionError(e);
        }
        return plainText;
    }

    public static String protect(byte[] secret, String text) throws Exception {
        return Base64.getEncoder().encodeToString(encrypt(secret, text.getBytes("UTF-8")));
    }

    public static String recover(byte[] secret, String token) throws Exception {
        return new String(decrypt(secret, Base64.getDecoder().decode(token)), "UTF-8");
    }
}
