package org.cryptsafe;

import java.util.Arrays;

/** Suite 02: AES-256-GCM with a random nonce. */
final class CompactSuite extends Suite {
    static final int NUMBER = 0x02;

    private static final int BODY_START = Header.LENGTH + AesGcm.NONCE_LENGTH;

    private final AesGcm aead;

    CompactSuite(byte[] keyId, byte[] workingKey, Backend backend) {
        super(NUMBER, keyId, backend);
        aead = new AesGcm(workingKey);
    }

    @Override
    byte[] seal(byte[] message, byte[] context) {
        byte[] envelope = newEnvelope(message, AesGcm.NONCE_LENGTH + AesGcm.TAG_LENGTH);
        byte[] nonce = Bytes.random(AesGcm.NONCE_LENGTH);
        System.arraycopy(nonce, 0, envelope, Header.LENGTH, nonce.length);
        aead.seal(backend, nonce, associated(context), message, 0, message.length, envelope, BODY_START);
        return envelope;
    }

    @Override
    byte[] open(byte[] envelope, byte[] context) {
        int sealedLength = envelope.length - BODY_START;
        if (sealedLength < AesGcm.TAG_LENGTH || !Bytes.startsWith(envelope, header)) {
            return null;
        }
        byte[] nonce = Arrays.copyOfRange(envelope, Header.LENGTH, BODY_START);
        byte[] message = new byte[sealedLength - AesGcm.TAG_LENGTH];
        return aead.open(backend, nonce, associated(context), envelope, BODY_START, sealedLength, message, 0)
                ? message
                : null;
    }
}
