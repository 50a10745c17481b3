import java.util.Arrays;

import org.bouncycastle.crypto.BufferedBlockCipher;
import org.bouncycastle.crypto.InvalidCipherTextException;
import org.bouncycastle.util.encoders.Hex;
import org.cryptsafe.CryptSafe;
import org.cryptsafe.SafeBlockCipher;

// Started life on a handset without javax.crypto.
public class Store {

    private static byte[] transform(boolean encrypting, byte[] secret, byte[] input)
            throws InvalidCipherTextException {
        SafeBlockCipher<BufferedBlockCipher, InvalidCipherTextException> engine = new SafeBlockCipher<>(InvalidCipherTextException::new);
        engine.init(encrypting, CryptSafe.importKey(Arrays.copyOf(secret, 24)));

        byte[] output = new byte[engine.getOutputSize(input.length)];
        int n = engine.processBytes(input, 0, input.length, output, 0);
        n += engine.doFinal(output, n);
        return Arrays.copyOf(output, n);
    }

    public static String protect(byte[] secret, String text) throws Exception {
        return Hex.toHexString(transform(true, secret, text.getBytes("UTF-8")));
    }

    public static String recover(byte[] secret, String token) throws Exception {
        try {
            return new String(transform(false, secret, Hex.decode(token)), "UTF-8");
        } catch (InvalidCipherTextException e) {
            throw new IllegalArgumentException("record is damaged", e);
        }
    }
}
