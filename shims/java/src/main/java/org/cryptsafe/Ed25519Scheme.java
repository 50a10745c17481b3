package org.cryptsafe;

import java.math.BigInteger;
import java.security.MessageDigest;
import java.security.Signature;

/** Suite 2C: Ed25519 of the SHA-512 of the signed bytes, since Ed25519 itself cannot stream. */
final class Ed25519Scheme extends ProviderScheme {
    private static final int NUMBER = 0x2c;
    private static final int LENGTH = 2 * Curve25519Part.LENGTH;
    private static final BigInteger ORDER =
            BigInteger.ONE.shiftLeft(252).add(new BigInteger("27742317777372353535851937790883648493"));

    Ed25519Scheme(Ed25519Part key, Backend backend) {
        super(NUMBER, key.id, LENGTH, key.privateKey, key.publicKey, backend);
    }

    @Override
    Backend capable(Backend preferred) {
        return preferred.forEd25519();
    }

    @Override
    Signature engine(Backend backend) {
        return backend.signature("Ed25519");
    }

    @Override
    byte[] toProvider(byte[] signature) {
        return Bytes.littleEndian(signature, Curve25519Part.LENGTH, LENGTH).compareTo(ORDER) < 0 ? signature : null;
    }

    @Override
    Signer signer() {
        return new Prehash();
    }

    @Override
    Verifier verifier() {
        return new Prehash();
    }

    private final class Prehash implements Signer, Verifier {
        // Whichever backend signs, the JDK hashes faster.
        private final MessageDigest digest = Backend.JDK.digest(Hash.SHA512.digestName);

        @Override
        public void update(byte[] bytes, int from, int count) {
            digest.update(bytes, from, count);
        }

        @Override
        public byte[] sign() {
            return fed(Ed25519Scheme.super.signer()).sign();
        }

        @Override
        public boolean matches(byte[] signature) {
            return fed(Ed25519Scheme.super.verifier()).matches(signature);
        }

        private <T extends Sink> T fed(T sink) {
            sink.update(digest.digest(), 0, Hash.SHA512.length);
            return sink;
        }
    }
}
