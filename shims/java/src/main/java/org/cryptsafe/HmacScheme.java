package org.cryptsafe;

import java.security.MessageDigest;
import javax.crypto.Mac;

/** Suites 20 to 23: HMAC. */
final class HmacScheme extends SignatureScheme {
    private static final int FIRST_NUMBER = 0x20;
    private static final int KEY_LENGTH = 32;

    private final SharedPart key;
    private final Hash hash;
    private final Backend backend;

    HmacScheme(SharedPart key, Hash hash, Backend backend) {
        super(FIRST_NUMBER + hash.ordinal(), key.id, hash.length);
        this.key = key;
        this.hash = hash;
        this.backend = backend;
    }

    @Override
    Signer signer() {
        return new Tag();
    }

    @Override
    Verifier verifier() {
        return new Tag();
    }

    private final class Tag implements Signer, Verifier {
        // Not the thread's MAC: the stream being signed may itself use cryptsafe.
        private final Mac mac = Kdf.keyed(
                backend.mac(hash.hmacName), Kdf.derive(key.raw, "sign", FIRST_NUMBER + hash.ordinal(), KEY_LENGTH));

        @Override
        public void update(byte[] bytes, int from, int count) {
            mac.update(bytes, from, count);
        }

        @Override
        public byte[] sign() {
            return mac.doFinal();
        }

        @Override
        public boolean matches(byte[] signature) {
            return MessageDigest.isEqual(sign(), signature);
        }
    }
}
