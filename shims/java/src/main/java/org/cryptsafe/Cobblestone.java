package org.cryptsafe;

import java.security.MessageDigest;
import java.util.Arrays;

/** One message in Cobblestone-256 (c2sp.org/chunked-encryption), sealed or opened chunk by chunk, in order. */
final class Cobblestone {
    static final int CHUNK = 16384;
    static final int SEALED_CHUNK = CHUNK + AesGcm.TAG_LENGTH;

    private static final int SALT_LENGTH = 24;
    private static final int COMMITMENT_LENGTH = 32;

    /** The length of the salt and the commitment, which come before the chunks. */
    static final int OPENING_LENGTH = SALT_LENGTH + COMMITMENT_LENGTH;

    private static final long MAX_CHUNKS = 1L << 38;
    private static final byte[] LABEL = Bytes.ascii("c2sp.org/chunked-encryption@v1+AEAD_AES_256_GCM\0");

    private final Backend backend;
    private final AesGcm aead;
    private final byte[] baseNonce;
    private final byte[] opening;
    private long chunks;

    private Cobblestone(Backend backend, byte[] key, byte[] salt, byte[] context) {
        int nonceEnd = AesGcm.KEY_LENGTH + AesGcm.NONCE_LENGTH;
        byte[] info = Bytes.concat(LABEL, salt, context);
        byte[] derived = Kdf.expand(backend, Hash.SHA512, key, info, nonceEnd + COMMITMENT_LENGTH);
        this.backend = backend;
        aead = new AesGcm(derived);
        baseNonce = Arrays.copyOfRange(derived, AesGcm.KEY_LENGTH, nonceEnd);
        opening = Bytes.concat(salt, Arrays.copyOfRange(derived, nonceEnd, derived.length));
    }

    static Cobblestone forSealing(Backend backend, byte[] key, byte[] context) {
        return new Cobblestone(backend, key, Bytes.random(SALT_LENGTH), context);
    }

    /** Returns null unless the opening commits to this key and context. */
    static Cobblestone forOpening(Backend backend, byte[] key, byte[] context, byte[] opening) {
        Cobblestone message = new Cobblestone(backend, key, Arrays.copyOf(opening, SALT_LENGTH), context);
        return MessageDigest.isEqual(message.opening, opening) ? message : null;
    }

    byte[] opening() {
        return opening;
    }

    /** Returns {@code preamble} and then every chunk of the message. */
    byte[] sealAll(byte[] preamble, byte[] message) {
        int count = message.length / CHUNK + 1;
        byte[] out = Bytes.allocate((long) preamble.length + message.length + (long) count * AesGcm.TAG_LENGTH);
        System.arraycopy(preamble, 0, out, 0, preamble.length);
        for (int i = 0; i < count; i++) {
            int from = i * CHUNK;
            sealChunk(message, from, Math.min(CHUNK, message.length - from), out, preamble.length + i * SEALED_CHUNK);
        }
        return out;
    }

    /** Returns the message whose chunks run from {@code start} to the end, or null if it is not authentic. */
    byte[] openAll(byte[] in, int start) {
        int sealedLength = in.length - start;
        if (sealedLength % SEALED_CHUNK < AesGcm.TAG_LENGTH) {
            return null;
        }
        int count = sealedLength / SEALED_CHUNK + 1;
        byte[] message = new byte[sealedLength - count * AesGcm.TAG_LENGTH];
        for (int i = 0; i < count; i++) {
            int from = start + i * SEALED_CHUNK;
            if (!openChunk(in, from, Math.min(SEALED_CHUNK, in.length - from), message, i * CHUNK)) {
                return null;
            }
        }
        return message;
    }

    void sealChunk(byte[] in, int from, int length, byte[] out, int to) {
        if (chunks == MAX_CHUNKS) {
            throw new IllegalStateException("a message must be shorter than 4 PiB");
        }
        aead.seal(backend, nextNonce(), Bytes.EMPTY, in, from, length, out, to);
    }

    boolean openChunk(byte[] in, int from, int length, byte[] out, int to) {
        return chunks < MAX_CHUNKS && aead.open(backend, nextNonce(), Bytes.EMPTY, in, from, length, out, to);
    }

    private byte[] nextNonce() {
        byte[] nonce = baseNonce.clone();
        int position = nonce.length;
        for (long rest = chunks++; rest != 0; rest >>>= 8) {
            nonce[--position] ^= (byte) rest;
        }
        return nonce;
    }
}
