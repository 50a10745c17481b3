package org.cryptsafe;

import java.util.Arrays;

/** Single-shot HPKE (RFC 9180) with DHKEM(X25519), HKDF-SHA256 and AES-256-GCM, in base or auth mode. */
final class Hpke {
    static final int OVERHEAD = Curve25519Part.LENGTH + AesGcm.TAG_LENGTH;

    private static final byte[] VERSION = Bytes.ascii("HPKE-v1");
    private static final byte[] KEM_ID = Bytes.concat(Bytes.ascii("KEM"), Bytes.fromHex("0020"));
    private static final byte[] SUITE_ID = Bytes.concat(Bytes.ascii("HPKE"), Bytes.fromHex("002000010002"));
    private static final byte MODE_BASE = 0;
    private static final byte MODE_AUTH = 2;

    private final Backend backend;
    private final X25519Part recipient;
    private final X25519Part sender;
    private final byte[] info;

    /** {@code sender} is null in base mode. */
    Hpke(Backend backend, X25519Part recipient, X25519Part sender, byte[] info) {
        this.backend = backend;
        this.recipient = recipient;
        this.sender = sender;
        this.info = info;
    }

    /** Returns the encapsulated key and then the ciphertext. */
    byte[] seal(byte[] message) {
        X25519Part ephemeral = X25519Part.generate(backend);
        byte[] agreed = joined(
                ephemeral.agree(backend, recipient.publicBytes),
                sender == null ? Bytes.EMPTY : sender.agree(backend, recipient.publicBytes));
        if (agreed == null) {
            throw new BadKeyException("the X25519 public key has a small order, so anyone could read the message");
        }
        byte[] out = Arrays.copyOf(ephemeral.publicBytes, message.length + OVERHEAD);
        Schedule keys = new Schedule(agreed, ephemeral.publicBytes);
        keys.aead.seal(backend, keys.nonce, Bytes.EMPTY, message, 0, message.length, out, Curve25519Part.LENGTH);
        return out;
    }

    /** Takes at least {@link #OVERHEAD} bytes, and returns null if they are not authentic. */
    byte[] open(byte[] sealed) {
        byte[] encapsulated = Arrays.copyOf(sealed, Curve25519Part.LENGTH);
        byte[] agreed = joined(
                recipient.agree(backend, encapsulated),
                sender == null ? Bytes.EMPTY : recipient.agree(backend, sender.publicBytes));
        if (agreed == null) {
            return null;
        }
        byte[] message = new byte[sealed.length - OVERHEAD];
        int from = encapsulated.length;
        Schedule keys = new Schedule(agreed, encapsulated);
        return keys.aead.open(backend, keys.nonce, Bytes.EMPTY, sealed, from, sealed.length - from, message, 0)
                ? message
                : null;
    }

    private static byte[] joined(byte[] first, byte[] second) {
        return first == null || second == null ? null : Bytes.concat(first, second);
    }

    /** The KEM's ExtractAndExpand (section 4.1), then the key schedule (section 5.1). */
    private final class Schedule {
        final AesGcm aead;
        final byte[] nonce;

        Schedule(byte[] agreed, byte[] encapsulated) {
            byte[] kemContext = Bytes.concat(
                    encapsulated, recipient.publicBytes, sender == null ? Bytes.EMPTY : sender.publicBytes);
            // An absent salt is a block of zeros, and the JDK takes no empty HMAC key.
            byte[] noSalt = new byte[Hash.SHA256.length];
            byte[] kemKey = extract(KEM_ID, noSalt, "eae_prk", agreed);
            byte[] sharedSecret = expand(KEM_ID, kemKey, "shared_secret", kemContext, Hash.SHA256.length);

            byte[] context = Bytes.concat(
                    new byte[] {sender == null ? MODE_BASE : MODE_AUTH},
                    extract(SUITE_ID, noSalt, "psk_id_hash", Bytes.EMPTY),
                    extract(SUITE_ID, noSalt, "info_hash", info));
            byte[] secret = extract(SUITE_ID, sharedSecret, "secret", Bytes.EMPTY);
            aead = new AesGcm(expand(SUITE_ID, secret, "key", context, AesGcm.KEY_LENGTH));
            nonce = expand(SUITE_ID, secret, "base_nonce", context, AesGcm.NONCE_LENGTH);
        }
    }

    private byte[] extract(byte[] id, byte[] salt, String label, byte[] input) {
        return Kdf.extract(backend, salt, Bytes.concat(VERSION, id, Bytes.ascii(label), input));
    }

    private byte[] expand(byte[] id, byte[] key, String label, byte[] context, int length) {
        byte[] labelled = Bytes.concat(new byte[] {0, (byte) length}, VERSION, id, Bytes.ascii(label), context);
        return Kdf.expand(backend, Hash.SHA256, key, labelled, length);
    }
}
