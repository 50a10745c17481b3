package org.cryptsafe;

import java.util.Arrays;

/** Bytes that wait their turn, first in and first out. */
final class ByteQueue {
    private byte[] bytes = Bytes.EMPTY;
    private int start;
    private int end;

    int size() {
        return end - start;
    }

    /** Takes null for nothing, which is how a {@link javax.crypto.Cipher} says it. */
    void add(byte[] more) {
        if (more != null) {
            add(more, 0, more.length);
        }
    }

    void add(byte[] more, int from, int length) {
        if (length > bytes.length - end) {
            long needed = (long) size() + length;
            byte[] roomier = needed <= bytes.length / 2 ? bytes : Bytes.allocate(needed + Math.min(size(), 1 << 26));
            System.arraycopy(bytes, start, roomier, 0, size());
            end = size();
            start = 0;
            bytes = roomier;
        }
        System.arraycopy(more, from, bytes, end, length);
        end += length;
    }

    byte[] peek(int length) {
        return Arrays.copyOfRange(bytes, start, start + length);
    }

    byte[] take(int length) {
        byte[] taken = peek(length);
        start += length;
        return taken;
    }

    byte[] takeAll() {
        return take(size());
    }

    /** Moves as much as fits, and returns the count. */
    int moveTo(byte[] out, int to, int room) {
        Streams.checkRange(out, to, room);
        int count = Math.min(size(), room);
        System.arraycopy(bytes, start, out, to, count);
        start += count;
        return count;
    }

    void clear() {
        start = end;
    }
}
