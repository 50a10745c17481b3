package org.cryptsafe;

import java.math.BigInteger;
import java.security.Signature;
import java.util.Arrays;

/** Suites 28 to 2B: ECDSA as fixed-width r and s, with the lower of the two values of s that verify. */
final class EcdsaScheme extends ProviderScheme {
    private static final int FIRST_NUMBER = 0x28;

    private final Curve curve;
    private final Hash hash;

    EcdsaScheme(EcdsaPart key, Hash hash, Backend backend) {
        super(FIRST_NUMBER + hash.ordinal(), key.id, 2 * key.curve.width, key.privateKey, key.publicKey, backend);
        curve = key.curve;
        this.hash = hash;
    }

    @Override
    Signature engine(Backend backend) {
        return backend.signature(hash.name() + "withECDSA");
    }

    @Override
    byte[] fromProvider(byte[] signature) {
        Der.Reader pair = Der.Reader.ofSequence(signature);
        BigInteger r = pair.integer();
        BigInteger s = lower(pair.integer());
        return Bytes.concat(Bytes.unsigned(r, curve.width), Bytes.unsigned(s, curve.width));
    }

    @Override
    byte[] toProvider(byte[] signature) {
        BigInteger r = new BigInteger(1, Arrays.copyOf(signature, curve.width));
        BigInteger s = new BigInteger(1, Arrays.copyOfRange(signature, curve.width, length));
        // Some releases of JDK 15 to 18 accept r = s = 0 for every message (CVE-2022-21449).
        if (!curve.isScalar(r) || !curve.isScalar(s) || !s.equals(lower(s))) {
            return null;
        }
        return Der.sequence(Der.integer(r), Der.integer(s));
    }

    private BigInteger lower(BigInteger s) {
        return s.min(curve.order().subtract(s));
    }
}
