package org.cryptsafe;

/** Suite 01: Cobblestone-256 under a shared key, with no prefix. */
final class DefaultSuite extends ChunkedSuite {
    static final int NUMBER = 0x01;

    private final byte[] workingKey;

    DefaultSuite(byte[] keyId, byte[] workingKey, Backend backend) {
        super(NUMBER, keyId, 0, backend);
        this.workingKey = workingKey;
    }

    @Override
    byte[] messageKey() {
        return workingKey;
    }

    @Override
    byte[] prefixFor(byte[] messageKey) {
        return Bytes.EMPTY;
    }

    @Override
    byte[] keyFrom(byte[] prefix) {
        return workingKey;
    }
}
