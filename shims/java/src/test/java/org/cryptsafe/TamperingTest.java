package org.cryptsafe;

import static org.cryptsafe.Fixtures.BACKENDS;
import static org.cryptsafe.Fixtures.MESSAGE;
import static org.cryptsafe.Fixtures.assertStreamFails;
import static org.cryptsafe.Fixtures.decryptAsStream;
import static org.cryptsafe.Fixtures.flipped;
import static org.cryptsafe.Fixtures.key;
import static org.cryptsafe.Fixtures.on;
import static org.cryptsafe.Fixtures.seeded;
import static org.cryptsafe.Fixtures.utf8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every change to an envelope or a signature gives the one error. */
class TamperingTest {
    private static final String[] ENCRYPTING = {"shared", "compact", "deterministic", "password", "rsa", "alice"};

    /** Bits of a password's salt and count cost a derivation each, so those are sampled. */
    private static boolean isSkipped(String name, int bit) {
        return name.equals("password") && bit / 8 >= 13 && bit / 8 < 33 && bit != 13 * 8 && bit != 29 * 8;
    }

    private static void assertUndecryptable(byte[] token, SafeKey key, Options options) {
        DecryptException error = assertThrows(DecryptException.class, () -> CryptSafe.decrypt(token, key, options));
        assertEquals("cannot decrypt: the data is damaged, or the key or context is wrong", error.getMessage());
        assertNull(error.getCause());
    }

    @ParameterizedTest
    @ValueSource(strings = {"shared", "compact", "deterministic", "password", "rsa", "alice", "box"})
    void everyFlippedBitAndEveryTruncationOfAnEnvelope(String name) {
        SafeKey key = key(name.equals("box") ? "bob" : name);
        Options[] options = new Options[2];
        for (int i = 0; i < 2; i++) {
            options[i] = name.equals("box") ? on(BACKENDS[i]).sender(key("alice")) : on(BACKENDS[i]);
        }
        byte[] token = CryptSafe.encrypt(utf8("hi"), key, options[0]);
        // The backends take turns, which halves the time and still shows each of them every byte.
        for (int bit = 0; bit < 8 * token.length; bit++) {
            assertFalse(CryptSafe.isLegacy(flipped(token, bit)));
            if (!isSkipped(name, bit)) {
                assertUndecryptable(flipped(token, bit), key, options[bit % 2]);
            }
        }
        for (int length = 0; length <= token.length + 17; length++) {
            if (length != token.length) {
                assertUndecryptable(Arrays.copyOf(token, length), key, options[0]);
                assertUndecryptable(Arrays.copyOf(token, length), key, options[1]);
            }
        }
    }

    @Test
    void swappedKeysSuitesAndContexts() {
        for (String writer : ENCRYPTING) {
            byte[] token = CryptSafe.encrypt(seeded(400), key(writer));
            assertUndecryptable(token, key(writer), new Options().context(new byte[1]));
            for (String reader : ENCRYPTING) {
                if (!reader.equals(writer)) {
                    assertUndecryptable(token, key(reader), new Options());
                    byte[] relabelled = token.clone();
                    System.arraycopy(CryptSafe.encrypt(MESSAGE, key(reader)), 0, relabelled, 0, 13);
                    assertUndecryptable(relabelled, key(reader), new Options().maxPasswordRounds(600_000));
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 999, 10_000_001, Integer.MAX_VALUE, Integer.MIN_VALUE, -1})
    void aCountOutOfRangeIsRefused(int rounds) {
        byte[] token = CryptSafe.encrypt(MESSAGE, key("password"));
        ByteBuffer.wrap(token).putInt(29, rounds);
        assertUndecryptable(token, key("password"), new Options());
    }

    @Test
    void chunksCannotBeDroppedRepeatedOrSwapped() {
        byte[] token = CryptSafe.encrypt(seeded(2 * 16384 + 5), key("shared"));
        byte[] preamble = Arrays.copyOf(token, 69);
        byte[] first = Arrays.copyOfRange(token, 69, 69 + 16400);
        byte[] second = Arrays.copyOfRange(token, 69 + 16400, 69 + 32800);
        byte[] last = Arrays.copyOfRange(token, 69 + 32800, token.length);
        for (byte[] changed : new byte[][] {
            Bytes.concat(preamble, first),
            Bytes.concat(preamble, first, second),
            Bytes.concat(preamble, first, last),
            Bytes.concat(preamble, second, first, last),
            Bytes.concat(preamble, first, first, second, last),
            Bytes.concat(token, last)
        }) {
            assertUndecryptable(changed, key("shared"), new Options());
            assertStreamFails(() -> decryptAsStream(changed, key("shared"), new Options()));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"shared", "rsa", "p256", "alice"})
    void everyFlippedBitAndEveryTruncationOfASignature(String name) {
        SafeKey key = key(name);
        byte[] signed = CryptSafe.sign(utf8("hi"), key, new Options().signMode("combined"));
        byte[] signature = CryptSafe.sign(MESSAGE, key);
        for (int bit = 0; bit < 8 * signed.length; bit++) {
            byte[] changed = flipped(signed, bit);
            Options options = on(BACKENDS[bit % 2]);
            assertThrows(VerifyException.class, () -> CryptSafe.verify(changed, key, options));
        }
        for (int length = 0; length < signed.length; length++) {
            byte[] cut = Arrays.copyOf(signed, length);
            assertThrows(VerifyException.class, () -> CryptSafe.verify(cut, key));
        }
        for (int length = 0; length <= signature.length + 1; length++) {
            byte[] resized = Arrays.copyOf(signature, length);
            if (length != signature.length) {
                assertThrows(VerifyException.class, () -> CryptSafe.verify(MESSAGE, key, resized));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"shared", "rsa", "p256", "p521", "alice"})
    void aSignatureOfAllZerosOrAllOnes(String name) {
        SafeKey key = key(name);
        for (byte filler : new byte[] {0, -1}) {
            byte[] signature = CryptSafe.sign(MESSAGE, key);
            Arrays.fill(signature, 14, signature.length, filler);
            for (String backend : BACKENDS) {
                assertThrows(VerifyException.class, () -> CryptSafe.verify(MESSAGE, key, signature, on(backend)));
            }
        }
    }

    @Test
    void anRsaPrefixOfAllZerosOrAllOnes() {
        for (byte filler : new byte[] {0, -1}) {
            byte[] token = CryptSafe.encrypt(MESSAGE, key("rsa"));
            Arrays.fill(token, 13, 13 + 256, filler);
            assertUndecryptable(token, key("rsa"), on("jdk"));
            assertUndecryptable(token, key("rsa"), on("bouncycastle"));
        }
    }
}
