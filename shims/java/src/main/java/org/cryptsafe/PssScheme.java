package org.cryptsafe;

import java.security.GeneralSecurityException;
import java.security.Signature;
import java.security.spec.MGF1ParameterSpec;
import java.security.spec.PSSParameterSpec;

/** Suites 24 to 27: RSASSA-PSS, with MGF1 over the same hash and a salt as long as it. */
final class PssScheme extends ProviderScheme {
    private static final int FIRST_NUMBER = 0x24;

    private final RsaPart key;
    private final Hash hash;

    PssScheme(RsaPart key, Hash hash, Backend backend) {
        super(FIRST_NUMBER + hash.ordinal(), key.id, key.modulusLength(), key.privateKey, key.publicKey, backend);
        this.key = key;
        this.hash = hash;
    }

    /** RFC 8017, section 9.1.1: the hash, the salt and two more bytes fit in one bit less than the modulus. */
    @Override
    boolean fitsKey() {
        return (key.size() + 6) / 8 >= 2 * hash.length + 2;
    }

    @Override
    Backend capable(Backend preferred) {
        return preferred.forPss();
    }

    @Override
    Signature engine(Backend backend) throws GeneralSecurityException {
        Signature engine = backend.signature("RSASSA-PSS");
        MGF1ParameterSpec mask = new MGF1ParameterSpec(hash.digestName);
        engine.setParameter(new PSSParameterSpec(hash.digestName, "MGF1", mask, hash.length, 1));
        return engine;
    }

    @Override
    byte[] toProvider(byte[] signature) {
        return key.isBelowModulus(signature) ? signature : null;
    }
}
