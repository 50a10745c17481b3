package org.cryptsafe;

/** Suite 03: AES-256-SIV, in which equal messages give equal envelopes. */
final class DeterministicSuite extends Suite {
    static final int NUMBER = 0x03;
    static final int KEY_LENGTH = 64;

    private final AesSiv siv;

    DeterministicSuite(byte[] keyId, byte[] workingKey, Backend backend) {
        super(NUMBER, keyId, backend);
        siv = new AesSiv(workingKey);
    }

    @Override
    byte[] seal(byte[] message, byte[] context) {
        byte[] envelope = newEnvelope(message, AesSiv.BLOCK);
        siv.seal(backend, associated(context), message, envelope, Header.LENGTH);
        return envelope;
    }

    @Override
    byte[] open(byte[] envelope, byte[] context) {
        return Bytes.startsWith(envelope, header)
                ? siv.open(backend, associated(context), envelope, Header.LENGTH)
                : null;
    }
}
