package org.cryptsafe;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.interfaces.RSAPrivateCrtKey;
import java.security.spec.RSAKeyGenParameterSpec;
import java.security.spec.RSAPrivateCrtKeySpec;
import java.security.spec.RSAPublicKeySpec;

/** An RSA key, which both encrypts and signs. */
final class RsaPart extends KeyPart {
    private static final int MIN_BITS = 1024;
    private static final int MIN_STRONG_BITS = 2048;
    private static final int MAX_BITS = 16384;
    private static final int MAX_EXPONENT_BITS = 64;

    final BigInteger modulus;
    final BigInteger exponent;

    /** Null in a public key. */
    final RSAPrivateCrtKeySpec secret;

    final PerBackend<PublicKey> publicKey;
    final PerBackend<PrivateKey> privateKey;

    private RsaPart(BigInteger modulus, BigInteger exponent, RSAPrivateCrtKeySpec secret) {
        super(publicId(Bytes.unsigned(modulus)));
        this.modulus = modulus;
        this.exponent = exponent;
        this.secret = secret;
        publicKey = new PerBackend<>(
                backend -> backend.keyFactory("RSA").generatePublic(new RSAPublicKeySpec(modulus, exponent)));
        privateKey = new PerBackend<>(backend -> backend.keyFactory("RSA").generatePrivate(secret));
    }

    static RsaPart generate(int bits, Backend backend) {
        KeyPairGenerator generator = backend.keyPairGenerator("RSA");
        try {
            generator.initialize(new RSAKeyGenParameterSpec(bits, RSAKeyGenParameterSpec.F4));
        } catch (GeneralSecurityException e) {
            throw new BackendException("generating an RSA key", e);
        }
        return ofSecret((RSAPrivateCrtKey) generator.generateKeyPair().getPrivate());
    }

    static RsaPart ofPublic(BigInteger modulus, BigInteger exponent) {
        checkModulus(modulus);
        checkExponent(exponent);
        return new RsaPart(modulus, exponent, null);
    }

    static RsaPart ofSecret(RSAPrivateCrtKey key) {
        return ofSecret(new RSAPrivateCrtKeySpec(
                key.getModulus(),
                key.getPublicExponent(),
                key.getPrivateExponent(),
                key.getPrimeP(),
                key.getPrimeQ(),
                key.getPrimeExponentP(),
                key.getPrimeExponentQ(),
                key.getCrtCoefficient()));
    }

    static RsaPart ofSecret(RSAPrivateCrtKeySpec key) {
        checkModulus(key.getModulus());
        checkExponent(key.getPublicExponent());
        if (!isConsistent(key)) {
            throw halvesDiffer();
        }
        return new RsaPart(key.getModulus(), key.getPublicExponent(), key);
    }

    static void checkModulus(BigInteger modulus) {
        int bits = modulus.bitLength();
        if (bits < MIN_BITS) {
            throw new BadKeyException("an RSA key of " + bits + " bits can be factored: use keygen(\"RSA\")");
        }
        if (bits > MAX_BITS) {
            throw new BadKeyException("an RSA key has at most " + MAX_BITS + " bits, not " + bits);
        }
        if (modulus.signum() < 0 || !modulus.testBit(0)) {
            throw new BadKeyException("an RSA modulus must be odd and positive");
        }
    }

    private static void checkExponent(BigInteger exponent) {
        if (exponent.compareTo(BigInteger.ONE) <= 0
                || !exponent.testBit(0)
                || exponent.bitLength() > MAX_EXPONENT_BITS) {
            throw new BadKeyException("an RSA public exponent must be odd, at least 3 and under 2^64");
        }
    }

    /** A damaged factor would give signatures that reveal the other one. */
    private static boolean isConsistent(RSAPrivateCrtKeySpec key) {
        BigInteger p = key.getPrimeP();
        BigInteger q = key.getPrimeQ();
        BigInteger coefficient = key.getCrtCoefficient();
        // The ranges come first, to bound the arithmetic.
        for (BigInteger number : new BigInteger[] {key.getPrivateExponent(), p, q, coefficient}) {
            if (number.signum() <= 0 || number.compareTo(key.getModulus()) >= 0) {
                return false;
            }
        }
        return p.multiply(q).equals(key.getModulus())
                && coefficient.multiply(q).mod(p).equals(BigInteger.ONE)
                && exponentsMatch(key, p, key.getPrimeExponentP())
                && exponentsMatch(key, q, key.getPrimeExponentQ());
    }

    private static boolean exponentsMatch(RSAPrivateCrtKeySpec key, BigInteger prime, BigInteger reduced) {
        BigInteger order = prime.subtract(BigInteger.ONE);
        return key.getPrivateExponent().mod(order).equals(reduced)
                && reduced.multiply(key.getPublicExponent()).mod(order).equals(BigInteger.ONE);
    }

    int modulusLength() {
        return (size() + 7) / 8;
    }

    /** Providers differ in what they throw for a ciphertext or signature that is not. */
    boolean isBelowModulus(byte[] number) {
        return new BigInteger(1, number).compareTo(modulus) < 0;
    }

    @Override
    String mode() {
        return "OAEP/PSS";
    }

    @Override
    KeyType type() {
        return KeyType.RSA;
    }

    @Override
    int size() {
        return modulus.bitLength();
    }

    @Override
    boolean hasSecret() {
        return secret != null;
    }

    @Override
    KeyPart publicPart() {
        return new RsaPart(modulus, exponent, null);
    }

    @Override
    boolean isWeak() {
        return size() < MIN_STRONG_BITS;
    }

    @Override
    Suite suite(Options options) {
        return new RsaSuite(this, Setting.BACKEND.in(options));
    }

    @Override
    SignatureScheme scheme(Hash hash, Backend backend) {
        return new PssScheme(this, hash, backend);
    }
}
