package org.cryptsafe;

import static org.cryptsafe.Fixtures.BACKENDS;
import static org.cryptsafe.Fixtures.MESSAGE;
import static org.cryptsafe.Fixtures.assertRefused;
import static org.cryptsafe.Fixtures.key;
import static org.cryptsafe.Fixtures.on;
import static org.cryptsafe.Fixtures.seeded;
import static org.cryptsafe.Fixtures.utf8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncryptionTest {
    private static final int[] LENGTHS = {0, 1, 15, 16, 17, 16383, 16384, 16385, 32768, 100_000};

    @ParameterizedTest
    @CsvSource({
        "shared, 85, true",
        "compact, 41, false",
        "deterministic, 29, false",
        "password, 105, true",
        "rsa, 341, true",
        "alice, 165, true"
    })
    void eachBackendReadsWhatEachWrote(String name, int overhead, boolean chunked) throws Exception {
        SafeKey key = key(name);
        for (int length : LENGTHS) {
            byte[] message = seeded(length);
            byte[] context = seeded(length % 7);
            for (String writer : BACKENDS) {
                byte[] token = CryptSafe.encrypt(message, key, on(writer).context(context));
                assertEquals(length + overhead + (chunked ? length / 16384 * 16 : 0), token.length);
                for (String reader : BACKENDS) {
                    assertArrayEquals(
                            message, CryptSafe.decrypt(token, key, on(reader).context(context)));
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"shared", "compact", "password", "rsa", "alice"})
    void equalMessagesEncryptDifferently(String name) {
        assertFalse(Arrays.equals(CryptSafe.encrypt(MESSAGE, key(name)), CryptSafe.encrypt(MESSAGE, key(name))));
    }

    @Test
    void deterministicEnvelopesAreEqualOnlyWithinAContext() {
        SafeKey key = CryptSafe.keygen("AES", 256, "deterministic");
        byte[] token = CryptSafe.encrypt(MESSAGE, key);
        assertArrayEquals(token, CryptSafe.encrypt(MESSAGE, key));
        assertFalse(Arrays.equals(token, CryptSafe.encrypt(MESSAGE, key, new Options().context(utf8("a")))));
    }

    @Test
    void aPublicKeyEncryptsForItsPrivateKey() throws Exception {
        for (String name : new String[] {"rsa", "alice", "x25519"}) {
            byte[] token = CryptSafe.encrypt(MESSAGE, key(name + "-public").publicKey());
            assertArrayEquals(MESSAGE, CryptSafe.decrypt(token, key(name)));
        }
    }

    @Test
    void aBoxOpensOnlyWithItsSender() throws Exception {
        SafeKey bob = key("bob");
        Options fromAlice = new Options().sender(key("alice").publicKey());
        byte[] box = CryptSafe.encrypt(MESSAGE, bob.publicKey(), new Options().sender(key("alice")));
        byte[] anonymous = CryptSafe.encrypt(MESSAGE, bob.publicKey());

        assertArrayEquals(MESSAGE, CryptSafe.decrypt(box, bob, fromAlice));
        assertThrows(DecryptException.class, () -> CryptSafe.decrypt(box, bob));
        assertThrows(DecryptException.class, () -> CryptSafe.decrypt(box, bob, new Options().sender(key("x25519"))));
        assertThrows(DecryptException.class, () -> CryptSafe.decrypt(anonymous, bob, fromAlice));
    }

    @Test
    void aSenderIsNeverIgnored() {
        Options fromAlice = new Options().sender(key("alice"));
        Options fromPublic = new Options().sender(key("alice").publicKey());
        assertRefused(KeyUseException.class, "X25519", () -> CryptSafe.encrypt(MESSAGE, key("shared"), fromAlice));
        assertRefused(KeyUseException.class, "X25519", () -> CryptSafe.decrypt(MESSAGE, key("rsa"), fromAlice));
        assertRefused(KeyUseException.class, "private", () -> CryptSafe.encrypt(MESSAGE, key("bob"), fromPublic));
        assertRefused(KeyUseException.class, "sender", () -> CryptSafe.sign(MESSAGE, key("bob"), fromAlice));
        assertRefused(KeyUseException.class, "sender", () -> CryptSafe.verify(MESSAGE, key("bob"), fromAlice));
        assertRefused(KeyUseException.class, "sender", () -> CryptSafe.upgrade(MESSAGE, key("bob"), fromAlice));
    }

    @Test
    void aKeyThatCannotDoTheJobSaysSo() {
        assertRefused(
                KeyUseException.class,
                "public key cannot decrypt",
                () -> CryptSafe.decrypt(MESSAGE, key("rsa-public")));
        assertRefused(KeyUseException.class, "only signs", () -> CryptSafe.encrypt(MESSAGE, key("p256")));
        assertRefused(KeyUseException.class, "only signs", () -> CryptSafe.decrypt(MESSAGE, key("ed25519")));
    }

    @Test
    void nothingIsEncryptedToAKeyOfSmallOrder() {
        SafeKey zero = CryptSafe.parseKey("-----BEGIN PUBLIC KEY-----\n"
                + Base64.getEncoder().encodeToString(Arrays.copyOf(Bytes.fromHex("302a300506032b656e032100"), 44))
                + "\n-----END PUBLIC KEY-----");
        for (String backend : BACKENDS) {
            assertRefused(BadKeyException.class, "small order", () -> CryptSafe.encrypt(MESSAGE, zero, on(backend)));
        }
    }

    @Test
    void threadsShareKeys() throws Exception {
        List<Callable<Boolean>> tasks = new ArrayList<>();
        for (int i = 0; i < 600; i++) {
            SafeKey key = key(new String[] {"shared", "compact", "deterministic", "password", "alice"}[i % 5]);
            byte[] message = seeded(i * 37);
            tasks.add(() -> Arrays.equals(message, CryptSafe.decrypt(CryptSafe.encrypt(message, key), key)));
        }
        ExecutorService pool = Executors.newFixedThreadPool(8);
        try {
            for (Future<Boolean> result : pool.invokeAll(tasks)) {
                assertTrue(result.get());
            }
        } finally {
            pool.shutdown();
        }
    }
}
