package org.cryptsafe;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.interfaces.ECPrivateKey;
import java.security.interfaces.ECPublicKey;
import java.security.spec.ECPoint;
import java.security.spec.ECPrivateKeySpec;
import java.security.spec.ECPublicKeySpec;
import javax.crypto.KeyAgreement;

/** A key on a NIST curve, which only signs. */
final class EcdsaPart extends KeyPart {
    final Curve curve;
    final ECPoint point;

    /** Null in a public key. */
    final BigInteger scalar;

    final PerBackend<PublicKey> publicKey;
    final PerBackend<PrivateKey> privateKey;

    private EcdsaPart(Curve curve, ECPoint point, BigInteger scalar) {
        super(idOf(curve, point));
        this.curve = curve;
        this.point = point;
        this.scalar = scalar;
        publicKey = new PerBackend<>(
                backend -> backend.keyFactory("EC").generatePublic(new ECPublicKeySpec(point, curve.parameters())));
        privateKey = new PerBackend<>(
                backend -> backend.keyFactory("EC").generatePrivate(new ECPrivateKeySpec(scalar, curve.parameters())));
    }

    private static byte[] idOf(Curve curve, ECPoint point) {
        if (!curve.contains(point)) {
            throw new BadKeyException("the public point is not on " + curve.label);
        }
        return publicId(curve.encode(point));
    }

    static EcdsaPart generate(Curve curve, Backend backend) {
        KeyPairGenerator generator = backend.keyPairGenerator("EC");
        try {
            generator.initialize(curve.standardName());
        } catch (GeneralSecurityException e) {
            throw new BackendException("generating a key on " + curve.label, e);
        }
        KeyPair pair = generator.generateKeyPair();
        return new EcdsaPart(curve, ((ECPublicKey) pair.getPublic()).getW(), ((ECPrivateKey) pair.getPrivate()).getS());
    }

    static EcdsaPart ofPublic(Curve curve, ECPoint point) {
        return new EcdsaPart(curve, point, null);
    }

    /** The JCA cannot compute a public key. Agreeing with the generator gives its x, and a signature tells which y. */
    static EcdsaPart ofSecret(Curve curve, BigInteger scalar, Backend backend) {
        if (!curve.isScalar(scalar)) {
            throw new BadKeyException("the secret number is out of range for " + curve.label);
        }
        BigInteger x = new EcdsaPart(curve, curve.parameters().getGenerator(), scalar).agreeWithOwnPoint(backend);
        EcdsaPart even = new EcdsaPart(curve, curve.pointAt(x, false), scalar);
        SignatureScheme trial = even.scheme(Hash.SHA256, backend);
        return trial.verifier().matches(trial.signer().sign())
                ? even
                : new EcdsaPart(curve, curve.pointAt(x, true), scalar);
    }

    private BigInteger agreeWithOwnPoint(Backend backend) {
        KeyAgreement agreement = backend.keyAgreement("ECDH");
        try {
            agreement.init(privateKey.get(backend));
            agreement.doPhase(publicKey.get(backend), true);
            return new BigInteger(1, agreement.generateSecret());
        } catch (GeneralSecurityException e) {
            throw new BackendException("computing a public key on " + curve.label, e);
        }
    }

    @Override
    String mode() {
        return curve.label;
    }

    @Override
    KeyType type() {
        return KeyType.ECDSA;
    }

    @Override
    int size() {
        return curve.bits;
    }

    @Override
    boolean hasSecret() {
        return scalar != null;
    }

    @Override
    KeyPart publicPart() {
        return ofPublic(curve, point);
    }

    @Override
    SignatureScheme scheme(Hash hash, Backend backend) {
        return new EcdsaScheme(this, hash, backend);
    }
}
