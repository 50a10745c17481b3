package org.cryptsafe;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.security.spec.RSAPrivateCrtKeySpec;

/** Completes a private key that holds only a modulus and a private exponent, as RSAPrivateKeySpec makes them. */
final class RsaFactors {
    private static final int[] USUAL_EXPONENTS = {65537, 3, 17, 5, 7, 11, 13, 35, 37, 41, 257};
    private static final BigInteger TWO = BigInteger.valueOf(2);
    private static final int ATTEMPTS = 100;

    // The search costs several decryptions, and migrated code imports its key for each record.
    private static final SecretCache<RsaPart> COMPLETED = new SecretCache<>();

    private RsaFactors() {}

    /** {@code e} is null if the public exponent is not known. */
    static RsaPart complete(BigInteger n, BigInteger e, BigInteger d) {
        RsaPart.checkModulus(n);
        if (d.signum() <= 0 || d.compareTo(n) >= 0) {
            throw KeyPart.halvesDiffer();
        }
        byte[] index = Der.sequence(Der.integer(n), Der.integer(e == null ? BigInteger.ZERO : e), Der.integer(d));
        return COMPLETED.get(index, () -> factor(n, findExponent(n, e, d), d));
    }

    private static BigInteger findExponent(BigInteger n, BigInteger known, BigInteger d) {
        BigInteger signed = TWO.modPow(d, n);
        if (known != null) {
            if (!signed.modPow(known, n).equals(TWO)) {
                throw KeyPart.halvesDiffer();
            }
            return known;
        }
        for (int usual : USUAL_EXPONENTS) {
            BigInteger e = BigInteger.valueOf(usual);
            if (signed.modPow(e, n).equals(TWO)) {
                return e;
            }
        }
        throw new BadKeyException("the RSA private key does not hold its public exponent: import the KeyPair");
    }

    /** NIST SP 800-56B, appendix C.1: a square root of one, other than 1 and -1, shares a factor with n. */
    private static RsaPart factor(BigInteger n, BigInteger e, BigInteger d) {
        BigInteger multipleOfOrder = d.multiply(e).subtract(ONE);
        int halvings = multipleOfOrder.getLowestSetBit();
        for (int base = 2; base < 2 + ATTEMPTS && halvings > 0; base++) {
            BigInteger root = BigInteger.valueOf(base).modPow(multipleOfOrder.shiftRight(halvings), n);
            for (int i = 0; i < halvings; i++) {
                BigInteger p = root.subtract(ONE).gcd(n);
                if (!p.equals(ONE) && !p.equals(n)) {
                    return fromFactor(n, e, d, p);
                }
                root = root.multiply(root).mod(n);
            }
        }
        throw KeyPart.halvesDiffer();
    }

    private static RsaPart fromFactor(BigInteger n, BigInteger e, BigInteger d, BigInteger factor) {
        BigInteger p = factor.max(n.divide(factor));
        BigInteger q = n.divide(p);
        if (!p.gcd(q).equals(ONE)) {
            throw KeyPart.halvesDiffer();
        }
        return RsaPart.ofSecret(new RSAPrivateCrtKeySpec(
                n, e, d, p, q, d.mod(p.subtract(ONE)), d.mod(q.subtract(ONE)), q.modInverse(p)));
    }
}
