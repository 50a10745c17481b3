package values_conversions;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.PBEParameterSpec;
import javax.crypto.spec.SecretKeySpec;

class Conversions {
    private static final String PHRASE = "sixteen byte key";

    void weak(byte[] salt) throws Exception {
        new SecretKeySpec(new BigInteger("112233445566778899aabbccddeeff00", 16).toByteArray(), "AES"); // expect: M2K
        new SecretKeySpec(HexFormat.ofDelimiter(":").parseHex("00:01:02:03:04:05:06:07:08:09:0a:0b:0c:0d"), "HmacMD5"); // expect: M2K
        new SecretKeySpec(PHRASE.getBytes("UTF-8").clone(), "AES"); // expect: M2K
        new SecretKeySpec(String.format("%-32s", PHRASE).getBytes(), "AES"); // expect: M2K
        new SecretKeySpec(java.net.URLDecoder.decode(PHRASE, "UTF-8").getBytes(), "AES"); // expect: M2K
        new SecretKeySpec(new StringBuilder(PHRASE + "!").deleteCharAt(16).toString().getBytes(), "AES"); // expect: M2K
        new SecretKeySpec(new java.io.ByteArrayInputStream(PHRASE.getBytes()).readAllBytes(), "AES"); // expect: M2K
        new SecretKeySpec(new UUID(1, 2).toString().getBytes(), "HmacSHA256"); // expect: M2K
        new SecretKeySpec(Optional.ofNullable(System.getenv("KEY")).orElseGet(() -> PHRASE).getBytes(), "AES"); // expect: M2K
        char[] letters = new char[16];
        PHRASE.getChars(0, 16, letters, 0);
        new PBEKeySpec(letters); // expect: M2K
        new PBEParameterSpec(salt, Integer.getInteger("rounds", 10)); // expect: M2P
        new PBEParameterSpec(salt, "short".length()); // expect: M2P
        Cipher.getInstance("AES/GCM/NoPadding".substring(0, "AES/GCM/NoPadding".indexOf('/'))); // expect: M1S
        Cipher.getInstance(new java.util.concurrent.atomic.AtomicReference<>("RC4").get()); // expect: M3S
        Cipher.getInstance(Objects.toString(System.getenv("SUITE"), "RC4")); // expect: M3S
        new PBEParameterSpec(salt, (int) Math.pow(2, 8)); // expect: M2P
        new PBEParameterSpec(salt, Integer.decode("0x10")); // expect: M2P
        Cipher.getInstance(Character.toUpperCase('r') + "C4"); // expect: M3S
        Cipher.getInstance("AES/GCM".substring(0, "AES/GCM".lastIndexOf("/"))); // expect: M1S
        Cipher.getInstance("R$C$4".replaceAll("\\$", "")); // expect: M3S
    }

    void editedBuilder() throws Exception {
        Cipher.getInstance(new StringBuilder("C4").insert(0, 'R').toString()); // expect: M3S
        Cipher.getInstance(new StringBuilder("AES/GCM").delete(3, 7).toString()); // expect: M1S
        Cipher.getInstance(new StringBuilder("AES/GCM/NoPadding").replace(4, 7, "ECB").toString()); // expect: M1S
        StringBuilder old = new StringBuilder("AES/CBC/NoPadding");
        old.setCharAt(0, 'D');
        Cipher.getInstance(old.toString()); // expect: M3S
        StringBuilder text = new StringBuilder("RC4");
        text.setLength(0);
        text.append("ChaCha20");
        Cipher.getInstance(text.toString());
    }

    void buffers(byte[] message, long counter) {
        ByteBuffer buffer = ByteBuffer.wrap(message);
        byte[] iv = new byte[12];
        buffer.get(iv);
        new GCMParameterSpec(128, iv);
        new GCMParameterSpec(128, ByteBuffer.allocate(12).putInt(1).putLong(counter).array());
        new GCMParameterSpec(128, ByteBuffer.allocate(12).array()); // expect: M2S
        byte[] salt = new byte[16];
        ByteBuffer.wrap(message).get(salt, 0, 16);
        new PBEParameterSpec(salt, 600_000);
        ByteBuffer drawn = ByteBuffer.allocate(12);
        new SecureRandom().nextBytes(drawn.array());
        new GCMParameterSpec(128, drawn.array());
        byte[] wrapped = new byte[12];
        ByteBuffer.wrap(wrapped).put(message, 0, 12);
        new GCMParameterSpec(128, wrapped);
        new GCMParameterSpec(128, ByteBuffer.allocate(12).putLong(4, counter).array());
        byte[] viewed = new byte[16];
        ByteBuffer.wrap(viewed).asLongBuffer().put(counter);
        new IvParameterSpec(viewed);
        ByteBuffer whole = ByteBuffer.allocate(16);
        whole.asLongBuffer().put(counter);
        new IvParameterSpec(whole.array());
    }

    void streams(InputStream in, int number) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new java.io.DataOutputStream(out).writeInt(number);
        new IvParameterSpec(out.toByteArray());
        ByteArrayOutputStream copied = new ByteArrayOutputStream();
        in.transferTo(copied);
        new IvParameterSpec(copied.toByteArray());
    }

    void iterated() {
        List.of("ChaCha20", "RC4").forEach(name -> { // expect: M3S
            try {
                Cipher.getInstance(name);
            } catch (GeneralSecurityException e) {
                throw new IllegalStateException(e);
            }
        });
    }
}
