package values_strings;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;
import javax.crypto.Cipher;

class Spellings {
    void weak() throws Exception {
        Cipher.getInstance("rc4".toUpperCase(Locale.ROOT)); // expect: M3S
        Cipher.getInstance("R-C-4".replace("-", "")); // expect: M3S
        Cipher.getInstance("AES/GCM/NoPadding".substring(0, 3)); // expect: M1S
        Cipher.getInstance("AES/GCM/NoPadding".split("/")[0]); // expect: M1S
        Cipher.getInstance("AES/GCM/NoPadding".replace("GCM", "ECB")); // expect: M1S
        Cipher.getInstance(" RC4 ".trim()); // expect: M3S
        Cipher.getInstance("RC".concat("4")); // expect: M3S
        Cipher.getInstance(new StringBuilder("4CR").reverse().toString()); // expect: M3S
        Cipher.getInstance(new String(new char[] {'R', 67, '4'})); // expect: M3S
        Cipher.getInstance(String.valueOf(new char[] {'R', 'C', '4'})); // expect: M3S
        Cipher.getInstance(new String(Base64.getDecoder().decode("UkM0"))); // expect: M3S
        Cipher.getInstance(new String(HexFormat.of().parseHex("524334"), StandardCharsets.UTF_8)); // expect: M3S
        Cipher.getInstance("\u0052\103" + (char) ('3' + 1)); // expect: M3S
        Cipher.getInstance("RC" + (1 + 3)); // expect: M3S
        Cipher.get\u0049nstance("%s%d".formatted("RC", 4)); // expect: M3S
        Cipher.getInstance( // expect: M3S
                """
                R\
                C4""");
    }

    void safe(String mode) throws Exception {
        Cipher.getInstance("DES/GCM/NoPadding".replace('D', 'A'));
        Cipher.getInstance("AES/ECB/NoPadding".replaceAll("ECB", "GCM"));
        Cipher.getInstance("AES" + mode);
        MessageDigest.getInstance("SHA-" + 2 + 5 + 6);
    }
}
