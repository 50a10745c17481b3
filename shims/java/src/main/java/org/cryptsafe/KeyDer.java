package org.cryptsafe;

import java.math.BigInteger;
import java.security.spec.ECPoint;
import java.security.spec.RSAPrivateCrtKeySpec;
import java.util.Arrays;

/** Keys as SubjectPublicKeyInfo, PKCS #8, PKCS #1 and SEC 1. */
final class KeyDer {
    private static final String RSA_OID = "2a864886f70d010101";
    private static final String EC_OID = "2a8648ce3d0201";
    private static final String X25519_OID = "2b656e";
    private static final String ED25519_OID = "2b6570";
    private static final String DSA_OID = "2a8648ce380401";

    private KeyDer() {}

    static byte[] publicInfo(KeyPart part) {
        if (part instanceof RsaPart) {
            RsaPart rsa = (RsaPart) part;
            return publicInfo(algorithm(part), Der.sequence(Der.integer(rsa.modulus), Der.integer(rsa.exponent)));
        }
        if (part instanceof EcdsaPart) {
            EcdsaPart ec = (EcdsaPart) part;
            return publicInfo(algorithm(part), ec.curve.encode(ec.point));
        }
        return publicInfo(part.type(), ((Curve25519Part) part).publicBytes);
    }

    static byte[] publicInfo(KeyType curve25519, byte[] bytes) {
        return publicInfo(algorithm(curve25519), bytes);
    }

    private static byte[] publicInfo(byte[] algorithm, byte[] key) {
        return Der.sequence(algorithm, Der.bitString(key));
    }

    static byte[] privateInfo(KeyPart part) {
        if (part instanceof RsaPart) {
            RSAPrivateCrtKeySpec rsa = ((RsaPart) part).secret;
            return privateInfo(
                    algorithm(part),
                    Der.sequence(
                            Der.integer(BigInteger.ZERO),
                            Der.integer(rsa.getModulus()),
                            Der.integer(rsa.getPublicExponent()),
                            Der.integer(rsa.getPrivateExponent()),
                            Der.integer(rsa.getPrimeP()),
                            Der.integer(rsa.getPrimeQ()),
                            Der.integer(rsa.getPrimeExponentP()),
                            Der.integer(rsa.getPrimeExponentQ()),
                            Der.integer(rsa.getCrtCoefficient())));
        }
        if (part instanceof EcdsaPart) {
            EcdsaPart ec = (EcdsaPart) part;
            return privateInfo(
                    algorithm(part),
                    Der.sequence(
                            Der.integer(BigInteger.ONE),
                            Der.value(Der.OCTET_STRING, Bytes.unsigned(ec.scalar, ec.curve.width)),
                            Der.value(Der.FIELD_1, Der.bitString(ec.curve.encode(ec.point)))));
        }
        return privateInfo(part.type(), ((Curve25519Part) part).secretBytes);
    }

    static byte[] privateInfo(KeyType curve25519, byte[] bytes) {
        return privateInfo(algorithm(curve25519), Der.value(Der.OCTET_STRING, bytes));
    }

    /** JDK 11 reads and writes X25519 secrets without the inner OCTET STRING of RFC 8410. */
    static byte[] privateInfoOfJdk11(KeyType curve25519, byte[] bytes) {
        return privateInfo(algorithm(curve25519), bytes);
    }

    private static byte[] privateInfo(byte[] algorithm, byte[] key) {
        return Der.sequence(Der.integer(BigInteger.ZERO), algorithm, Der.value(Der.OCTET_STRING, key));
    }

    private static byte[] algorithm(KeyPart rsaOrEc) {
        return rsaOrEc instanceof RsaPart
                ? Der.sequence(oid(RSA_OID), Der.value(Der.NULL, Bytes.EMPTY))
                : Der.sequence(oid(EC_OID), Der.value(Der.OID, ((EcdsaPart) rsaOrEc).curve.oid));
    }

    private static byte[] algorithm(KeyType curve25519) {
        return Der.sequence(oid(curve25519 == KeyType.X25519 ? X25519_OID : ED25519_OID));
    }

    private static byte[] oid(String hex) {
        return Der.value(Der.OID, Bytes.fromHex(hex));
    }

    static KeyPart readPublicInfo(byte[] encoded) {
        Der.Reader info = Der.Reader.ofSequence(encoded);
        Der.Reader algorithm = new Der.Reader(info.next(Der.SEQUENCE));
        byte[] key = info.bitString();
        info.end();
        String oid = Bytes.hex(algorithm.next(Der.OID));
        switch (oid) {
            case RSA_OID:
                return readRsaPublic(key);
            case EC_OID:
                Curve curve = readCurve(algorithm);
                return EcdsaPart.ofPublic(curve, readPoint(curve, key));
            case X25519_OID:
                return X25519Part.ofPublic(key);
            case ED25519_OID:
                return Ed25519Part.ofPublic(key);
            default:
                throw unknown(oid);
        }
    }

    /** Attributes and a public key may follow the secret, and are not needed. */
    static KeyPart readPrivateInfo(byte[] encoded) {
        Der.Reader info = Der.Reader.ofSequence(encoded);
        info.integer();
        Der.Reader algorithm = new Der.Reader(info.next(Der.SEQUENCE));
        byte[] key = info.next(Der.OCTET_STRING);
        String oid = Bytes.hex(algorithm.next(Der.OID));
        switch (oid) {
            case RSA_OID:
                return readRsaPrivate(key);
            case EC_OID:
                return readEcPrivate(key, readCurve(algorithm));
            case X25519_OID:
                return X25519Part.ofSecret(readCurve25519Secret(key), Setting.BACKEND.current());
            case ED25519_OID:
                return Ed25519Part.ofSecret(readCurve25519Secret(key), Setting.BACKEND.current());
            default:
                throw unknown(oid);
        }
    }

    /** Also takes the form of {@link #privateInfoOfJdk11}. */
    private static byte[] readCurve25519Secret(byte[] key) {
        return key.length == Curve25519Part.LENGTH ? key : Der.Reader.only(Der.OCTET_STRING, key);
    }

    static KeyPart readRsaPublic(byte[] encoded) {
        Der.Reader key = Der.Reader.ofSequence(encoded);
        RsaPart part = RsaPart.ofPublic(key.integer(), key.integer());
        key.end();
        return part;
    }

    static KeyPart readRsaPrivate(byte[] encoded) {
        Der.Reader key = Der.Reader.ofSequence(encoded);
        if (key.integer().signum() != 0) {
            throw new BadKeyException("the RSA key has more than two primes: use keygen(\"RSA\")");
        }
        RSAPrivateCrtKeySpec numbers = new RSAPrivateCrtKeySpec(
                key.integer(),
                key.integer(),
                key.integer(),
                key.integer(),
                key.integer(),
                key.integer(),
                key.integer(),
                key.integer());
        key.end();
        return RsaPart.ofSecret(numbers);
    }

    /** {@code known} is null if only the key itself names its curve. */
    static KeyPart readEcPrivate(byte[] encoded, Curve known) {
        Der.Reader key = Der.Reader.ofSequence(encoded);
        key.integer();
        BigInteger scalar = new BigInteger(1, key.next(Der.OCTET_STRING));
        Curve curve = key.at(Der.FIELD_0) ? readCurve(new Der.Reader(key.next(Der.FIELD_0))) : known;
        if (curve == null || (known != null && curve != known)) {
            throw new BadKeyException("the EC key does not name one curve");
        }
        EcdsaPart part = EcdsaPart.ofSecret(curve, scalar, Setting.BACKEND.current());
        if (key.at(Der.FIELD_1)) {
            ECPoint stated = readPoint(curve, new Der.Reader(key.next(Der.FIELD_1)).bitString());
            if (!stated.equals(part.point)) {
                throw KeyPart.halvesDiffer();
            }
        }
        key.end();
        return part;
    }

    private static Curve readCurve(Der.Reader parameters) {
        // Parameters that are spelt out name no curve, and so match none.
        byte[] oid = parameters.at(Der.OID) ? parameters.next(Der.OID) : Bytes.EMPTY;
        return Curve.matching(curve -> Arrays.equals(curve.oid, oid));
    }

    private static ECPoint readPoint(Curve curve, byte[] encoded) {
        boolean compressed = encoded.length == 1 + curve.width && (encoded[0] == 2 || encoded[0] == 3);
        if (!compressed && (encoded.length != 1 + 2 * curve.width || encoded[0] != 4)) {
            throw Der.damaged();
        }
        BigInteger x = new BigInteger(1, Arrays.copyOfRange(encoded, 1, 1 + curve.width));
        return compressed
                ? curve.pointAt(x, encoded[0] == 3)
                : new ECPoint(x, new BigInteger(1, Arrays.copyOfRange(encoded, 1 + curve.width, encoded.length)));
    }

    private static BadKeyException unknown(String oid) {
        return new BadKeyException(Whitelist.refusal(
                "key's algorithm", oid.equals(DSA_OID) ? "DSA" : "", "an X25519, Ed25519, RSA or ECDSA key"));
    }
}
