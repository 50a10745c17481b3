import java.io.*;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.util.Base64;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;
import org.cryptsafe.CryptSafe;
import org.cryptsafe.SafeCipher;

public class Store {
    static byte[] run(boolean encrypt, byte[] raw, byte[] data) throws IOException, GeneralSecurityException {
        int mode;
        if (encrypt) mode = Cipher.ENCRYPT_MODE;
        else mode = Cipher.DECRYPT_MODE;
        Key key = new SecretKeySpec(raw, "AES");
        SafeCipher cipher = SafeCipher.replacing("AES");
        int oldMode = mode;
        cipher.init(mode, CryptSafe.importKey(key), old -> old.init(oldMode, key));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        pump(new ByteArrayInputStream(data), out, cipher);
        return out.toByteArray();
    }

    static void pump(InputStream in, OutputStream out, SafeCipher cipher) throws IOException, GeneralSecurityException {
        int blockSize = cipher.getBlockSize();
        int outputSize = cipher.getOutputSize(blockSize);
        byte[] inBytes = new byte[blockSize];
        byte[] outBytes = new byte[outputSize];

        int inLength = 0;
        boolean more = true;
        while (more) {
            inLength = in.read(inBytes);
            if (inLength == blockSize) {
                int outLength = cipher.update(inBytes, 0, blockSize, outBytes);
                out.write(outBytes, 0, outLength);
            } else more = false;
        }
        if (inLength > 0) outBytes = cipher.doFinal(inBytes, 0, inLength);
        else outBytes = cipher.doFinal();
        out.write(outBytes);
    }

    public static String protect(byte[] secret, String text) throws Exception {
        return Base64.getEncoder().encodeToString(run(true, secret, text.getBytes("UTF-8")));
    }

    public static String recover(byte[] secret, String token) throws Exception {
        return new String(run(false, secret, Base64.getDecoder().decode(token)), "UTF-8");
    }
}
