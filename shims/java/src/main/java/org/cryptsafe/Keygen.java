package org.cryptsafe;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.Set;

/** Makes new keys. */
final class Keygen {
    private Keygen() {}

    static SafeKey byDefault() {
        return named(Setting.PUBLIC_BY_DEFAULT.current() ? "public" : "shared", null, null);
    }

    /** A null size or mode is the configured one. */
    static SafeKey named(String kind, Integer size, String mode) {
        KeyType type = typeOf(kind);
        if (mode != null && type != KeyType.AES) {
            throw new BadKeyException(type.label + " keys have no mode to choose: leave it out");
        }
        return generate(
                type,
                size == null ? defaultSize(type) : Whitelist.size(type, size),
                mode == null ? Setting.SHARED_MODE.current() : Whitelist.mode(mode));
    }

    static SafeKey rotate(SafeKey old, SafeKey next) {
        Set<Generation> generations = new LinkedHashSet<>(Whitelist.strongPrimary(next).generations);
        generations.addAll(old.generations);
        return new SafeKey(new ArrayList<>(generations));
    }

    /** A key of the same kind and mode, no shorter than the old one or the default if the whitelist allows. */
    static SafeKey successor(SafeKey old) {
        old.requireSecret("be rotated");
        KeyType type = old.newest().type();
        KeyPart part = old.newest().first();
        if (type == KeyType.PASSWORD) {
            throw new KeyUseException("a password cannot be generated: pass the new key to rotate");
        }
        int bits = Whitelist.nearestSize(type, Math.max(part.size(), defaultSize(type)));
        return generate(type, bits, type == KeyType.AES ? ((SharedPart) part).mode : null);
    }

    private static KeyType typeOf(String kind) {
        if (Whitelist.same(kind, "shared")) {
            return Setting.SHARED_TYPE.current();
        }
        return Whitelist.same(kind, "public") ? Setting.PUBLIC_TYPE.current() : Whitelist.keyType(kind);
    }

    private static int defaultSize(KeyType type) {
        if (type == KeyType.AES) {
            return Setting.SHARED_SIZE.current();
        }
        return type == KeyType.RSA ? Setting.RSA_SIZE.current() : 256;
    }

    private static SafeKey generate(KeyType type, int bits, SharedMode mode) {
        Backend backend = Setting.BACKEND.current();
        switch (type) {
            case AES:
                return SafeKey.of(new SharedPart(Bytes.random(bits / 8), mode));
            case CURVE25519:
                // Ed25519 came to the JDK later, so its error names the release that has both.
                Ed25519Part signing = Ed25519Part.generate(backend);
                return SafeKey.of(X25519Part.generate(backend), signing);
            case X25519:
                return SafeKey.of(X25519Part.generate(backend));
            case ED25519:
                return SafeKey.of(Ed25519Part.generate(backend));
            case RSA:
                return SafeKey.of(RsaPart.generate(bits, backend));
            case ECDSA:
                return SafeKey.of(EcdsaPart.generate(Curve.matching(curve -> curve.bits == bits), backend));
            default:
                throw new AssertionError(type);
        }
    }
}
