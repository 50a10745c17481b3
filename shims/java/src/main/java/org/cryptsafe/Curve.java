package org.cryptsafe;

import java.math.BigInteger;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.spec.ECFieldFp;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.ECParameterSpec;
import java.security.spec.ECPoint;
import java.security.spec.EllipticCurve;
import java.util.function.Predicate;

/** The ECDSA curves on the whitelist. */
enum Curve {
    P256(256, "2a8648ce3d030107"),
    P384(384, "2b81040022"),
    P521(521, "2b81040023");

    final int bits;

    /** The length in bytes of a coordinate or a scalar. */
    final int width;

    final String label;
    final byte[] oid;
    private final Lazy<ECParameterSpec> parameters = new Lazy<>(this::lookUp);

    Curve(int bits, String oid) {
        this.bits = bits;
        this.oid = Bytes.fromHex(oid);
        width = (bits + 7) / 8;
        label = "P-" + bits;
    }

    static Curve matching(Predicate<Curve> test) {
        for (Curve curve : values()) {
            if (test.test(curve)) {
                return curve;
            }
        }
        throw new BadKeyException("the curve is not on the whitelist: use P-256, P-384, P-521, X25519 or Ed25519");
    }

    static Curve of(ECParameterSpec other) {
        return matching(curve -> other != null
                && curve.parameters().getCurve().equals(other.getCurve())
                && curve.parameters().getGenerator().equals(other.getGenerator())
                && curve.order().equals(other.getOrder()));
    }

    ECGenParameterSpec standardName() {
        return new ECGenParameterSpec("secp" + bits + "r1");
    }

    private ECParameterSpec lookUp() {
        try {
            AlgorithmParameters named = AlgorithmParameters.getInstance("EC");
            named.init(standardName());
            return named.getParameterSpec(ECParameterSpec.class);
        } catch (GeneralSecurityException e) {
            throw new BackendException("finding the curve " + label, e);
        }
    }

    ECParameterSpec parameters() {
        return parameters.get();
    }

    BigInteger order() {
        return parameters().getOrder();
    }

    boolean isScalar(BigInteger number) {
        return number.signum() > 0 && number.compareTo(order()) < 0;
    }

    /** The JDK's key factory accepts points that are not on the curve. */
    boolean contains(ECPoint point) {
        if (point.equals(ECPoint.POINT_INFINITY)) {
            return false;
        }
        BigInteger x = point.getAffineX();
        BigInteger y = point.getAffineY();
        return x.equals(x.mod(prime()))
                && y.equals(y.mod(prime()))
                && y.pow(2).mod(prime()).equals(ySquared(x));
    }

    /** A point with this x and parity of y, if there is one. Each prime is 3 modulo 4, so a power gives the root. */
    ECPoint pointAt(BigInteger x, boolean oddY) {
        BigInteger y = ySquared(x).modPow(prime().add(BigInteger.ONE).shiftRight(2), prime());
        return new ECPoint(x, y.testBit(0) == oddY ? y : prime().subtract(y));
    }

    /** The uncompressed form of SEC 1. */
    byte[] encode(ECPoint point) {
        return Bytes.concat(
                new byte[] {4}, Bytes.unsigned(point.getAffineX(), width), Bytes.unsigned(point.getAffineY(), width));
    }

    private BigInteger ySquared(BigInteger x) {
        EllipticCurve equation = parameters().getCurve();
        return x.pow(3).add(equation.getA().multiply(x)).add(equation.getB()).mod(prime());
    }

    private BigInteger prime() {
        return ((ECFieldFp) parameters().getCurve().getField()).getP();
    }
}
