package org.cryptsafe;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.SignatureException;

/** A suite that runs on a provider's {@link Signature}. */
abstract class ProviderScheme extends SignatureScheme {
    private final Backend preferred;
    private final PerBackend<PrivateKey> privateKey;
    private final PerBackend<PublicKey> publicKey;

    ProviderScheme(
            int number,
            byte[] keyId,
            int length,
            PerBackend<PrivateKey> privateKey,
            PerBackend<PublicKey> publicKey,
            Backend preferred) {
        super(number, keyId, length);
        this.privateKey = privateKey;
        this.publicKey = publicKey;
        this.preferred = preferred;
    }

    /** Asked only when the scheme runs, so that an older key which no backend can use does not stop the others. */
    Backend capable(Backend preferred) {
        return preferred;
    }

    abstract Signature engine(Backend backend) throws GeneralSecurityException;

    /** The format's form of what the provider signed. */
    byte[] fromProvider(byte[] signature) {
        return signature;
    }

    /** The provider's form of a signature, or null if it is out of range. Not every provider checks. */
    abstract byte[] toProvider(byte[] signature);

    @Override
    Signer signer() {
        Backend backend = capable(preferred);
        try {
            Signature engine = engine(backend);
            engine.initSign(privateKey.get(backend));
            return new Running(engine);
        } catch (GeneralSecurityException e) {
            throw new BackendException("signing", e);
        }
    }

    @Override
    Verifier verifier() {
        Backend backend = capable(preferred);
        try {
            Signature engine = engine(backend);
            engine.initVerify(publicKey.get(backend));
            return new Running(engine);
        } catch (InvalidKeyException e) {
            throw new BadKeyException("the cryptographic provider refuses the public key as invalid");
        } catch (GeneralSecurityException e) {
            throw new BackendException("verifying", e);
        }
    }

    private final class Running implements Signer, Verifier {
        private final Signature engine;

        Running(Signature engine) {
            this.engine = engine;
        }

        @Override
        public void update(byte[] bytes, int from, int count) {
            try {
                engine.update(bytes, from, count);
            } catch (SignatureException e) {
                throw new BackendException(engine.getAlgorithm(), e);
            }
        }

        @Override
        public byte[] sign() {
            try {
                return fromProvider(engine.sign());
            } catch (SignatureException e) {
                throw new BackendException(engine.getAlgorithm(), e);
            }
        }

        @Override
        public boolean matches(byte[] signature) {
            byte[] converted = toProvider(signature);
            try {
                return converted != null && engine.verify(converted);
            } catch (SignatureException malformed) {
                return false;
            }
        }
    }
}
