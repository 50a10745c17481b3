package org.cryptsafe;

import java.util.Arrays;

/** The 13 bytes that start every envelope and signature: magic, suite and key id. */
final class Header {
    static final int LENGTH = 13;
    static final int MAGIC_LENGTH = 8;
    static final int ID_LENGTH = 4;

    private static final byte[] MAGIC = Bytes.fromHex("f5c1534849d70a9e");

    private Header() {}

    static byte[] of(int suite, byte[] keyId) {
        byte[] header = Arrays.copyOf(MAGIC, LENGTH);
        header[MAGIC_LENGTH] = (byte) suite;
        System.arraycopy(keyId, 0, header, LENGTH - ID_LENGTH, ID_LENGTH);
        return header;
    }

    /** One wrong byte of magic is allowed, so that damage there cannot send an envelope to a legacy reader. */
    static boolean marksEnvelope(byte[] input) {
        int matches = 0;
        for (int i = 0; i < Math.min(input.length, MAGIC_LENGTH); i++) {
            if (input[i] == MAGIC[i]) {
                matches++;
            }
        }
        return matches >= MAGIC_LENGTH - 1;
    }
}
