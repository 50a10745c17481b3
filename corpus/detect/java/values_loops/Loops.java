package values_loops;

import java.security.SecureRandom;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

class Loops {
    void weak() {
        byte[] counted = new byte[16];
        for (int i = 0; i < counted.length; i++) {
            counted[i] = (byte) i;
        }
        new IvParameterSpec(counted); // expect: M2S

        byte[] masked = {9, 8, 7, 6, 5, 4, 3, 2, 1, 9, 8, 7, 6, 5, 4, 3};
        int at = 0;
        do {
            masked[at++] ^= 0x5a;
        } while (at < 16);
        new SecretKeySpec(masked, "AES"); // expect: M2K

        StringBuilder text = new StringBuilder();
        for (char c = 'a'; c <= 'p'; c++) {
            text.append(c);
        }
        new SecretKeySpec(text.toString().getBytes(), "AES"); // expect: M2K
    }

    static byte[] fromHex(String text) {
        byte[] out = new byte[text.length() / 2];
        for (int i = 0; i < out.length; i++) {
            out[i] = (byte) ((Character.digit(text.charAt(2 * i), 16) << 4) + Character.digit(text.charAt(2 * i + 1), 16));
        }
        return out;
    }

    void decoded(String given) {
        new SecretKeySpec(fromHex("000102030405060708090a0b0c0d0e0f"), "AES"); // expect: M2K
        new SecretKeySpec(fromHex(given), "AES");
    }

    void safe(byte[] secret, SecureRandom random) {
        byte[] drawn = new byte[16];
        for (int i = 0; i < drawn.length; i++) {
            drawn[i] = (byte) random.nextInt(256);
        }
        new IvParameterSpec(drawn);

        byte[] padded = new byte[16];
        for (int i = 0; i < secret.length && i < padded.length; i++) {
            padded[i] = secret[i];
        }
        new SecretKeySpec(padded, "AES");

        char[] letters = new char[32];
        for (int i = 0; i < letters.length; i++) {
            letters[i] = "abcdefghijklmnop".charAt(random.nextInt(16));
        }
        new SecretKeySpec(new String(letters).getBytes(), "AES");
    }
}
