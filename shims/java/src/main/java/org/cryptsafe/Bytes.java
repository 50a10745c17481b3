package org.cryptsafe;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;

/** Small operations on byte arrays. */
final class Bytes {
    static final byte[] EMPTY = new byte[0];

    private static final SecureRandom RANDOM = new SecureRandom();

    private Bytes() {}

    static byte[] random(int length) {
        byte[] bytes = new byte[length];
        RANDOM.nextBytes(bytes);
        return bytes;
    }

    static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }

    /** Allocates a result whose length was computed without overflow. */
    static byte[] allocate(long length) {
        if (length > Integer.MAX_VALUE - 8) {
            throw new IllegalArgumentException("the result is too long for an array: use a stream");
        }
        return new byte[(int) length];
    }

    static byte[] concat(byte[]... parts) {
        long length = 0;
        for (byte[] part : parts) {
            length += part.length;
        }
        byte[] joined = allocate(length);
        int offset = 0;
        for (byte[] part : parts) {
            System.arraycopy(part, 0, joined, offset, part.length);
            offset += part.length;
        }
        return joined;
    }

    /** For public values only: the time taken depends on the contents. */
    static boolean startsWith(byte[] bytes, byte[] prefix) {
        if (bytes.length < prefix.length) {
            return false;
        }
        for (int i = 0; i < prefix.length; i++) {
            if (bytes[i] != prefix[i]) {
                return false;
            }
        }
        return true;
    }

    /** The big-endian form of a number that is not negative and fits in {@code width} bytes. */
    static byte[] unsigned(BigInteger number, int width) {
        byte[] signed = number.toByteArray();
        int length = Math.min(signed.length, width);
        byte[] bytes = new byte[width];
        System.arraycopy(signed, signed.length - length, bytes, width - length, length);
        return bytes;
    }

    static byte[] unsigned(BigInteger number) {
        return unsigned(number, (number.bitLength() + 7) / 8);
    }

    static BigInteger littleEndian(byte[] bytes, int from, int to) {
        byte[] reversed = new byte[to - from];
        for (int i = 0; i < reversed.length; i++) {
            reversed[i] = bytes[to - 1 - i];
        }
        return new BigInteger(1, reversed);
    }

    static String hex(byte[] bytes) {
        StringBuilder text = new StringBuilder();
        for (byte b : bytes) {
            text.append(Character.forDigit((b >> 4) & 15, 16)).append(Character.forDigit(b & 15, 16));
        }
        return text.toString();
    }

    /** Decodes text that is known to be an even number of hexadecimal digits. */
    static byte[] fromHex(String digits) {
        byte[] bytes = new byte[digits.length() / 2];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) Integer.parseInt(digits.substring(2 * i, 2 * i + 2), 16);
        }
        return bytes;
    }
}
