package org.cryptsafe;

import static org.cryptsafe.Fixtures.MESSAGE;
import static org.cryptsafe.Fixtures.assertRefused;
import static org.cryptsafe.Fixtures.assertStreamFails;
import static org.cryptsafe.Fixtures.flipped;
import static org.cryptsafe.Fixtures.key;
import static org.cryptsafe.Fixtures.seeded;
import static org.cryptsafe.Fixtures.utf8;
import static org.cryptsafe.Fixtures.within;
import static org.cryptsafe.InteropPeer.readAll;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.ByteArrayInputStream;
import java.security.GeneralSecurityException;
import java.util.concurrent.atomic.AtomicInteger;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.CipherInputStream;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MigrationTest {
    private final SecretKey oldKey = new SecretKeySpec(seeded(16), "AES");
    private final SafeKey key = CryptSafe.importKey(oldKey);

    private Cipher oldCipher(int direction) throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance("AES");
        cipher.init(direction, oldKey);
        return cipher;
    }

    private byte[] oldRecord() throws GeneralSecurityException {
        return oldCipher(Cipher.ENCRYPT_MODE).doFinal(MESSAGE);
    }

    private byte[] readOld(byte[] old) throws GeneralSecurityException {
        return oldCipher(Cipher.DECRYPT_MODE).doFinal(old);
    }

    @Test
    void oldAndNewRecordsAreReadAndOnlyOldOnesCounted() throws Exception {
        AtomicInteger hooked = new AtomicInteger();
        Options options = new Options().onLegacyRead(hooked::incrementAndGet);
        long before = CryptSafe.legacyReads();

        assertArrayEquals(MESSAGE, CryptSafe.decrypt(oldRecord(), key, options, this::readOld));
        assertArrayEquals(MESSAGE, CryptSafe.decrypt(CryptSafe.encrypt(MESSAGE, key), key, options, this::readOld));
        assertEquals(1, hooked.get());
        assertEquals(before + 1, CryptSafe.legacyReads());
    }

    @Test
    void whatTheOldCodeThrowsOrReturnsComesBackUntouched() throws Exception {
        assertThrows(IllegalBlockSizeException.class, () -> CryptSafe.decrypt(new byte[5], key, this::readOld));
        assertNull(CryptSafe.decrypt(new byte[0], key, old -> null));
    }

    @Test
    void aWrongKeyLandsInTheOldHandler() {
        byte[] token = CryptSafe.encrypt(MESSAGE, CryptSafe.keygen());
        assertThrows(BadPaddingException.class, () -> CryptSafe.decrypt(token, key, old -> fail("not legacy")));
        assertThrows(
                BadPaddingException.class, () -> CryptSafe.decryptLikeCipher(token, key, old -> fail("not legacy")));
    }

    @Test
    void oldRecordsNeedAReaderAndLegacyReadingOn() throws Exception {
        byte[] record = oldRecord();
        Options off = new Options().legacy("off");
        assertThrows(DecryptException.class, () -> CryptSafe.decrypt(record, key));
        assertThrows(DecryptException.class, () -> CryptSafe.decrypt(record, key, off, this::readOld));
        assertThrows(DecryptException.class, () -> CryptSafe.upgrade(record, key, off, this::readOld));
        assertThrows(
                DecryptException.class, () -> within(off, () -> CryptSafe.decryptLikeCipher(record, key, old -> old)));
        assertStreamFails(() -> CryptSafe.decryptStream(new ByteArrayInputStream(record), key, off, old -> old));
    }

    @Test
    void aPublicKeyIsRefusedEvenForOldRecords() {
        assertThrows(KeyUseException.class, () -> CryptSafe.decrypt(MESSAGE, key("rsa-public"), old -> old));
    }

    @Test
    void anOldStreamReachesItsReaderWhole() throws Exception {
        LegacyStreamReader<GeneralSecurityException> reader =
                old -> new CipherInputStream(old, oldCipher(Cipher.DECRYPT_MODE));
        for (byte[] stored : new byte[][] {oldRecord(), CryptSafe.encrypt(MESSAGE, key)}) {
            assertArrayEquals(MESSAGE, readAll(CryptSafe.decryptStream(new ByteArrayInputStream(stored), key, reader)));
        }
        for (int length = 0; length < 10; length++) {
            assertArrayEquals(
                    seeded(length),
                    readAll(CryptSafe.decryptStream(new ByteArrayInputStream(seeded(length)), key, old -> old)));
        }
        byte[] damaged = flipped(CryptSafe.encrypt(MESSAGE, key), 0);
        assertStreamFails(() -> CryptSafe.decryptStream(new ByteArrayInputStream(damaged), key, reader));
    }

    @Test
    void upgradingTwiceChangesNothing() throws Exception {
        Options row = new Options().context(utf8("row 7"));
        byte[] upgraded = CryptSafe.upgrade(oldRecord(), key, row, this::readOld);
        assertArrayEquals(MESSAGE, CryptSafe.decrypt(upgraded, key, row));
        assertArrayEquals(upgraded, CryptSafe.upgrade(upgraded, key, row, this::readOld));
        assertThrows(DecryptException.class, () -> CryptSafe.upgrade(flipped(upgraded, 700), key, row, this::readOld));
        assertThrows(DecryptException.class, () -> CryptSafe.upgrade(oldRecord(), key, old -> null));
    }

    @ParameterizedTest
    @ValueSource(strings = {"shared", "compact", "deterministic", "alice", "password"})
    void rotationWritesWithTheNewKeyAndReadsWithBoth(String name) throws Exception {
        SafeKey old = key(name);
        SafeKey rotated =
                name.equals("password") ? CryptSafe.rotate(old, CryptSafe.passwordKey("new")) : CryptSafe.rotate(old);
        assertEquals(old.algorithm(), rotated.algorithm());
        assertEquals(old.mode(), rotated.mode());

        byte[] before = CryptSafe.encrypt(MESSAGE, old);
        assertArrayEquals(MESSAGE, CryptSafe.decrypt(before, rotated));
        assertThrows(DecryptException.class, () -> CryptSafe.decrypt(before, rotated.primary()));
        assertThrows(DecryptException.class, () -> CryptSafe.decrypt(CryptSafe.encrypt(MESSAGE, rotated), old));
        assertArrayEquals(MESSAGE, CryptSafe.decrypt(CryptSafe.upgrade(before, rotated), rotated.primary()));
    }

    @Test
    void olderKeysStillVerify() throws Exception {
        byte[] signature = CryptSafe.sign(MESSAGE, key("p256"));
        SafePublicKey rotated = CryptSafe.rotate(key("p256"), key("alice")).publicKey();
        assertSame(MESSAGE, CryptSafe.verify(MESSAGE, rotated, signature));
        assertThrows(VerifyException.class, () -> CryptSafe.verify(MESSAGE, rotated.primary(), signature));
    }

    @Test
    void aWeakKeyIsStoredOnlyBehindAStrongOne() throws Exception {
        SafeKey weak = CryptSafe.importKey(seeded(5));
        assertRefused(BadKeyException.class, "rotate", () -> CryptSafe.exportKey(weak));
        assertRefused(BadKeyException.class, "weak", () -> CryptSafe.rotate(key, weak));

        SafeKey loaded = CryptSafe.parseKey(CryptSafe.exportKey(CryptSafe.rotate(weak)));
        assertEquals(256, loaded.size());
        assertArrayEquals(MESSAGE, CryptSafe.decrypt(CryptSafe.encrypt(MESSAGE, weak), loaded));
    }

    @Test
    void rotationKeepsToOnePart() {
        assertRefused(BadKeyException.class, "all shared", () -> CryptSafe.rotate(key, key("alice")));
        assertRefused(KeyUseException.class, "private key", () -> CryptSafe.rotate(key("alice-public")));
        assertRefused(KeyUseException.class, "pass the new key", () -> CryptSafe.rotate(key("password")));
    }
}
