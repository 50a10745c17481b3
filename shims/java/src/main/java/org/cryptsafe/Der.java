package org.cryptsafe;

import java.math.BigInteger;
import java.util.Arrays;

/** As much of DER (X.690) as keys and ECDSA signatures need. The JDK's own is not public. */
final class Der {
    static final int INTEGER = 0x02;
    static final int BIT_STRING = 0x03;
    static final int OCTET_STRING = 0x04;
    static final int NULL = 0x05;
    static final int OID = 0x06;
    static final int SEQUENCE = 0x30;
    static final int FIELD_0 = 0xa0;
    static final int FIELD_1 = 0xa1;

    private static final int LONG_FORM = 0x80;
    private static final int MAX_LENGTH_BYTES = 3;

    private Der() {}

    static byte[] value(int tag, byte[] content) {
        if (content.length < LONG_FORM) {
            return Bytes.concat(new byte[] {(byte) tag, (byte) content.length}, content);
        }
        byte[] length = Bytes.unsigned(BigInteger.valueOf(content.length));
        return Bytes.concat(new byte[] {(byte) tag, (byte) (LONG_FORM | length.length)}, length, content);
    }

    static byte[] sequence(byte[]... values) {
        return value(SEQUENCE, Bytes.concat(values));
    }

    static byte[] integer(BigInteger number) {
        return value(INTEGER, number.toByteArray());
    }

    static byte[] bitString(byte[] bytes) {
        return value(BIT_STRING, Bytes.concat(new byte[1], bytes));
    }

    static BadKeyException damaged() {
        return new BadKeyException("the key's DER encoding is damaged or cut short");
    }

    /** Reads the values in some bytes in order, and throws {@link #damaged} for any that is not as expected. */
    static final class Reader {
        private final byte[] bytes;
        private int position;

        Reader(byte[] bytes) {
            this.bytes = bytes;
        }

        /** The content of the one value that fills {@code encoded}. */
        static byte[] only(int tag, byte[] encoded) {
            Reader reader = new Reader(encoded);
            byte[] content = reader.next(tag);
            reader.end();
            return content;
        }

        static Reader ofSequence(byte[] encoded) {
            return new Reader(only(SEQUENCE, encoded));
        }

        boolean at(int tag) {
            return position < bytes.length && (bytes[position] & 0xff) == tag;
        }

        byte[] next(int tag) {
            if (nextByte() != tag) {
                throw damaged();
            }
            int length = nextLength();
            if (length > bytes.length - position) {
                throw damaged();
            }
            position += length;
            return Arrays.copyOfRange(bytes, position - length, position);
        }

        BigInteger integer() {
            byte[] content = next(INTEGER);
            if (content.length == 0) {
                throw damaged();
            }
            return new BigInteger(content);
        }

        byte[] bitString() {
            byte[] content = next(BIT_STRING);
            if (content.length == 0 || content[0] != 0) {
                throw damaged();
            }
            return Arrays.copyOfRange(content, 1, content.length);
        }

        void end() {
            if (position != bytes.length) {
                throw damaged();
            }
        }

        private int nextLength() {
            int first = nextByte();
            if (first < LONG_FORM) {
                return first;
            }
            int count = first - LONG_FORM;
            if (count == 0 || count > MAX_LENGTH_BYTES) {
                throw damaged();
            }
            int length = 0;
            for (int i = 0; i < count; i++) {
                length = length << 8 | nextByte();
            }
            return length;
        }

        private int nextByte() {
            if (position == bytes.length) {
                throw damaged();
            }
            return bytes[position++] & 0xff;
        }
    }
}
