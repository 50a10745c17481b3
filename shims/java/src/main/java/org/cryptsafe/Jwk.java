package org.cryptsafe;

import java.math.BigInteger;
import java.security.spec.ECPoint;
import java.security.spec.RSAPrivateCrtKeySpec;
import java.util.Arrays;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** One part of a key as a JSON Web Key (RFC 7517, 7518 and 8037). */
final class Jwk {
    // No name or value that is written needs an escape.
    private final StringJoiner members = new StringJoiner(", ", "{", "}");

    private Jwk(String type, KeyPart part, int age) {
        put("kty", type).put("kid", Bytes.hex(part.id)).members.add("\"age\": " + age);
    }

    static String write(KeyPart part, int age) {
        return of(part, age).members.toString();
    }

    private static Jwk of(KeyPart part, int age) {
        if (part instanceof SharedPart) {
            SharedPart shared = (SharedPart) part;
            return new Jwk("oct", part, age).put("alg", algorithm(shared.mode)).put("k", shared.raw);
        }
        if (part instanceof Curve25519Part) {
            Curve25519Part okp = (Curve25519Part) part;
            Jwk jwk = new Jwk("OKP", part, age).put("crv", part.type().label).put("x", okp.publicBytes);
            return part.hasSecret() ? jwk.put("d", okp.secretBytes) : jwk;
        }
        if (part instanceof EcdsaPart) {
            return ofEc((EcdsaPart) part, age);
        }
        if (part instanceof RsaPart) {
            return ofRsa((RsaPart) part, age);
        }
        throw new KeyUseException("a password is never stored: save a key from keygen(), with it as the passphrase");
    }

    private static Jwk ofEc(EcdsaPart part, int age) {
        int width = part.curve.width;
        Jwk jwk = new Jwk("EC", part, age)
                .put("crv", part.curve.label)
                .put("x", Bytes.unsigned(part.point.getAffineX(), width))
                .put("y", Bytes.unsigned(part.point.getAffineY(), width));
        return part.hasSecret() ? jwk.put("d", Bytes.unsigned(part.scalar, width)) : jwk;
    }

    private static Jwk ofRsa(RsaPart part, int age) {
        Jwk jwk = new Jwk("RSA", part, age).put("n", part.modulus).put("e", part.exponent);
        if (!part.hasSecret()) {
            return jwk;
        }
        return jwk.put("d", part.secret.getPrivateExponent())
                .put("p", part.secret.getPrimeP())
                .put("q", part.secret.getPrimeQ())
                .put("dp", part.secret.getPrimeExponentP())
                .put("dq", part.secret.getPrimeExponentQ())
                .put("qi", part.secret.getCrtCoefficient());
    }

    private Jwk put(String name, String value) {
        members.add("\"" + name + "\": \"" + value + "\"");
        return this;
    }

    private Jwk put(String name, byte[] value) {
        return put(name, JsonObject.encode(value));
    }

    private Jwk put(String name, BigInteger value) {
        return put(name, Bytes.unsigned(value));
    }

    private static String algorithm(SharedMode mode) {
        return "cryptsafe-" + Bytes.hex(new byte[] {(byte) mode.suiteNumber});
    }

    static KeyPart read(JsonObject jwk) {
        KeyPart part = readMaterial(jwk);
        if (!jwk.string("kid").equals(Bytes.hex(part.id))) {
            throw new BadKeyException("\"kid\" does not match the key, so one of them is damaged");
        }
        return part;
    }

    private static KeyPart readMaterial(JsonObject jwk) {
        switch (jwk.string("kty")) {
            case "oct":
                return readShared(jwk);
            case "OKP":
                return readCurve25519(jwk);
            case "EC":
                return readEc(jwk);
            case "RSA":
                return readRsa(jwk);
            default:
                throw new BadKeyException("\"kty\" must be oct, OKP, EC or RSA");
        }
    }

    private static KeyPart readShared(JsonObject jwk) {
        for (SharedMode mode : SharedMode.values()) {
            if (algorithm(mode).equals(jwk.string("alg"))) {
                return new SharedPart(jwk.bytes("k"), mode);
            }
        }
        throw new BadKeyException("\"alg\" is not on the whitelist of this release of cryptsafe");
    }

    private static KeyPart readCurve25519(JsonObject jwk) {
        boolean encrypts = jwk.string("crv").equals(KeyType.X25519.label);
        if (!encrypts && !jwk.string("crv").equals(KeyType.ED25519.label)) {
            throw new BadKeyException("\"crv\" must be X25519 or Ed25519");
        }
        byte[] publicBytes = jwk.bytes("x");
        if (!jwk.has("d")) {
            return encrypts ? X25519Part.ofPublic(publicBytes) : Ed25519Part.ofPublic(publicBytes);
        }
        Backend backend = Setting.BACKEND.current();
        Curve25519Part part =
                encrypts ? X25519Part.ofSecret(jwk.bytes("d"), backend) : Ed25519Part.ofSecret(jwk.bytes("d"), backend);
        if (!Arrays.equals(part.publicBytes, publicBytes)) {
            throw KeyPart.halvesDiffer();
        }
        return part;
    }

    private static KeyPart readEc(JsonObject jwk) {
        Curve curve = Curve.matching(known -> known.label.equals(jwk.string("crv")));
        ECPoint point = new ECPoint(jwk.number("x", curve.width), jwk.number("y", curve.width));
        if (!jwk.has("d")) {
            return EcdsaPart.ofPublic(curve, point);
        }
        EcdsaPart part = EcdsaPart.ofSecret(curve, jwk.number("d", curve.width), Setting.BACKEND.current());
        if (!part.point.equals(point)) {
            throw KeyPart.halvesDiffer();
        }
        return part;
    }

    private static KeyPart readRsa(JsonObject jwk) {
        if (Stream.of("d", "p", "q", "dp", "dq", "qi").noneMatch(jwk::has)) {
            return RsaPart.ofPublic(jwk.number("n"), jwk.number("e"));
        }
        return RsaPart.ofSecret(new RSAPrivateCrtKeySpec(
                jwk.number("n"),
                jwk.number("e"),
                jwk.number("d"),
                jwk.number("p"),
                jwk.number("q"),
                jwk.number("dp"),
                jwk.number("dq"),
                jwk.number("qi")));
    }
}
