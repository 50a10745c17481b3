package org.cryptsafe;

import static org.cryptsafe.Fixtures.BACKENDS;
import static org.cryptsafe.Fixtures.MESSAGE;
import static org.cryptsafe.Fixtures.assertRefused;
import static org.cryptsafe.Fixtures.key;
import static org.cryptsafe.Fixtures.on;
import static org.cryptsafe.Fixtures.seeded;
import static org.cryptsafe.Fixtures.utf8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Base64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SigningTest {
    @ParameterizedTest
    @ValueSource(strings = {"shared", "compact", "rsa", "p256", "p384", "p521", "alice"})
    void eachBackendVerifiesWhatEachSigned(String name) throws Exception {
        SafeKey key = key(name);
        LabelledKey checker = key.part().equals("shared") ? key : key.publicKey();
        String[] hashes = name.equals("alice")
                ? new String[] {"SHA-512"}
                : new String[] {"SHA-224", "SHA-256", "SHA-384", "SHA-512"};
        byte[] context = utf8("row 7");
        for (String hash : hashes) {
            for (String signer : BACKENDS) {
                Options options = on(signer).signHash(hash).context(context);
                byte[] signature = CryptSafe.sign(MESSAGE, key, options);
                byte[] signed = CryptSafe.sign(MESSAGE, key, options.signMode("combined"));
                for (String verifier : BACKENDS) {
                    assertSame(
                            MESSAGE,
                            CryptSafe.verify(
                                    MESSAGE, checker, signature, on(verifier).context(context)));
                    assertArrayEquals(
                            MESSAGE,
                            CryptSafe.verify(signed, checker, on(verifier).context(context)));
                }
            }
        }
    }

    @Test
    void formsAndContextsDoNotMix() {
        SafeKey key = key("shared");
        byte[] detached = CryptSafe.sign(new byte[0], key);
        byte[] combined = CryptSafe.sign(new byte[0], key, new Options().signMode("combined"));
        assertThrows(VerifyException.class, () -> CryptSafe.verify(detached, key));
        assertThrows(VerifyException.class, () -> CryptSafe.verify(new byte[0], key, combined));

        byte[] signature = CryptSafe.sign(utf8("bc"), key, new Options().context(utf8("a")));
        assertThrows(
                VerifyException.class,
                () -> CryptSafe.verify(utf8("c"), key, signature, new Options().context(utf8("ab"))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"shared", "rsa", "p256", "alice"})
    void streamsSignAsArraysDo(String name) throws Exception {
        SafeKey key = key(name);
        byte[] data = seeded(200_000);
        // The stream uses cryptsafe while it is being signed.
        InputStream decrypting = CryptSafe.decryptStream(
                new ByteArrayInputStream(CryptSafe.encrypt(data, key("shared"))), key("shared"));
        byte[] signature = CryptSafe.sign(decrypting, key);
        assertSame(data, CryptSafe.verify(data, key, signature));
        CryptSafe.verify(new ByteArrayInputStream(data), key, signature);
        assertThrows(
                VerifyException.class,
                () -> CryptSafe.verify(new ByteArrayInputStream(data, 0, 199_999), key, signature));
    }

    @Test
    void withoutAKeyItIsThePlainHash() throws Exception {
        assertArrayEquals(MessageDigest.getInstance("SHA-256").digest(MESSAGE), CryptSafe.sign(MESSAGE));
        assertArrayEquals(
                MessageDigest.getInstance("SHA-384").digest(MESSAGE),
                CryptSafe.sign(new ByteArrayInputStream(MESSAGE), new Options().signHash("sha384")));
        assertRefused(
                IllegalArgumentException.class,
                "pass a key",
                () -> CryptSafe.sign(MESSAGE, new Options().context(MESSAGE)));
    }

    @Test
    void nullNeverSelectsTheHashOrTheCombinedForm() {
        byte[] signed = CryptSafe.sign(MESSAGE, key("shared"), new Options().signMode("combined"));
        assertRefused(NullPointerException.class, "key", () -> CryptSafe.sign(MESSAGE, (SafeKey) null));
        assertRefused(
                NullPointerException.class, "signature", () -> CryptSafe.verify(signed, key("shared"), (byte[]) null));
    }

    @Test
    void aKeyThatCannotDoTheJobSaysSo() {
        assertRefused(
                KeyUseException.class, "public key cannot sign", () -> CryptSafe.sign(MESSAGE, key("alice-public")));
        assertRefused(KeyUseException.class, "password", () -> CryptSafe.sign(MESSAGE, key("password")));
        assertRefused(KeyUseException.class, "only encrypts", () -> CryptSafe.verify(MESSAGE, key("x25519")));
        assertRefused(
                KeyUseException.class,
                "SHA-512",
                () -> CryptSafe.sign(MESSAGE, key("alice"), new Options().signHash("SHA-384")));
    }

    @Test
    void theBytesOfAnEd25519KeyOfSmallOrderAreRefused() {
        for (String point : new String[] {
            "01",
            "00",
            "26e8958fc2b227b045c3f489f2ef98f0d5dfac05d3c63339b13802886d53fc05",
            "c7176a703d4dd84fba3c0b760d10670f2a2053fa2c39ccc64ec7fd7792ac03fa",
            "eeffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7f"
        }) {
            byte[] der = Arrays.copyOf(Bytes.fromHex("302a300506032b6570032100" + point), 44);
            String pem = "-----BEGIN PUBLIC KEY-----\n" + Base64.getEncoder().encodeToString(der)
                    + "\n-----END PUBLIC KEY-----";
            assertRefused(BadKeyException.class, "small order", () -> CryptSafe.parseKey(pem));
        }
    }
}
