package org.cryptsafe;

import static org.cryptsafe.Fixtures.MESSAGE;
import static org.cryptsafe.Fixtures.assertRefused;
import static org.cryptsafe.Fixtures.key;
import static org.cryptsafe.Fixtures.keyFile;
import static org.cryptsafe.Fixtures.read;
import static org.cryptsafe.Fixtures.seeded;
import static org.cryptsafe.Fixtures.utf8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyFilesTest {
    @TempDir
    Path folder;

    private List<String> names() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().collect(Collectors.toList());
        }
    }

    @Test
    void aKeyIsNeverOverwrittenByAccident() throws Exception {
        Path path = folder.resolve("my key.json");
        CryptSafe.saveKey(key("shared"), path);
        assertRefused(
                FileAlreadyExistsException.class, "REPLACE_EXISTING", () -> CryptSafe.saveKey(key("alice"), path));
        assertEquals(key("shared").id(), CryptSafe.loadKey(path).id());

        CryptSafe.saveKey(key("alice"), path, StandardCopyOption.REPLACE_EXISTING);
        assertEquals(key("alice").id(), CryptSafe.loadKey(path).id());
        assertEquals(Arrays.asList("my key.json"), names());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyTheOwnerReadsASecretEvenWhereItReplacesAPublicFile() throws Exception {
        Path path = folder.resolve("key");
        CryptSafe.saveKey(key("alice").publicKey(), path);
        assertEquals(
                Files.getPosixFilePermissions(Files.createFile(folder.resolve("plain"))),
                Files.getPosixFilePermissions(path));

        CryptSafe.saveKey(key("alice"), path, StandardCopyOption.REPLACE_EXISTING);
        assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(path)));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkIsFollowedOnlyToReplace() throws Exception {
        Path real = folder.resolve("real");
        Path link = Files.createSymbolicLink(folder.resolve("link"), real);
        assertThrows(FileAlreadyExistsException.class, () -> CryptSafe.saveKey(key("shared"), link));

        CryptSafe.saveKey(key("shared"), real);
        CryptSafe.saveKey(key("alice"), link, StandardCopyOption.REPLACE_EXISTING);
        assertEquals(key("alice").id(), CryptSafe.loadKey(real).id());
    }

    @Test
    void aPassphraseProtectsEveryAge() throws Exception {
        Path path = folder.resolve("key");
        SafeKey key = key("alice-rotated");
        CryptSafe.saveKey(key, path, "open".toCharArray());

        assertFalse(read(path).contains("\"kty\""));
        assertEquals(CryptSafe.exportKey(key), CryptSafe.exportKey(CryptSafe.loadKey(path, "open".toCharArray())));
        assertRefused(
                BadKeyException.class,
                path + ": the passphrase is wrong",
                () -> CryptSafe.loadKey(path, "shut".toCharArray()));
        assertRefused(BadKeyException.class, "needs its passphrase", () -> CryptSafe.loadKey(path));
        assertRefused(
                BadKeyException.class, "has none", () -> CryptSafe.loadKey(keyFile("rsa.pem"), "open".toCharArray()));
    }

    @Test
    void aRefusedSaveLeavesNothing() throws Exception {
        Path path = folder.resolve("key");
        assertThrows(KeyUseException.class, () -> CryptSafe.saveKey(key("password"), path));
        assertThrows(BadKeyException.class, () -> CryptSafe.saveKey(key("shared"), path, new char[0]));
        assertThrows(NullPointerException.class, () -> CryptSafe.saveKey(key("shared"), path, (char[]) null));
        assertRefused(
                NoSuchFileException.class,
                path.resolve("inner").toString(),
                () -> CryptSafe.saveKey(key("shared"), path.resolve("inner")));
        assertRefused(
                FileSystemException.class,
                "directory",
                () -> CryptSafe.saveKey(key("shared"), folder, StandardCopyOption.REPLACE_EXISTING));
        assertEquals(Collections.emptyList(), names());
    }

    @ParameterizedTest
    @ValueSource(strings = {"alice.json", "alice.pem", "rsa-pkcs1.pem"})
    void whatWindowsDoesToTextChangesNothing(String name) throws Exception {
        String text = "\ufeff" + read(keyFile(name)).replace("\n", "\r\n");
        for (String encoding : new String[] {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
            Path path = Files.write(folder.resolve(name), text.getBytes(encoding));
            assertEquals(CryptSafe.exportKey(key(name)), CryptSafe.exportKey(CryptSafe.loadKey(path)));
        }
    }

    @Test
    void unknownMembersAndEscapesAreRead() {
        String extra = "{\"note\": [null, true, -1.5e3, {}, \"\\\"\\n\\u00e9\"], \"\\u0063ryptsafe\"";
        String text = CryptSafe.exportKey(key("shared")).replace("{\"cryptsafe\"", extra);
        assertEquals(key("shared").id(), CryptSafe.parseKey(text).id());
    }

    private void assertDamaged(String cause, byte[] content) throws IOException {
        Path path = Files.write(folder.resolve("key"), content);
        assertRefused(BadKeyException.class, path + ": " + cause, () -> CryptSafe.loadKey(path));
    }

    @Test
    void aDamagedFileIsNamedWithTheCause() throws Exception {
        assertDamaged("it is empty", new byte[0]);
        assertDamaged("it is not UTF-8", seeded(100));
        assertDamaged("it is neither", MESSAGE);
        assertDamaged("a key file has at most", new byte[(1 << 20) + 1]);
        assertDamaged("the JSON is cut short", utf8("{\"cryptsafe\": 1"));
        assertDamaged("bad JSON on line 2", utf8("{\n'cryptsafe': 1}"));
        assertDamaged(
                "bad JSON on line 1: it is nested too deeply",
                utf8("{\"a\":" + String.join("", Collections.nCopies(100_000, "["))));
        assertDamaged(
                "the PEM key is encrypted", utf8(read(keyFile("rsa.pem")).replace("PRIVATE", "ENCRYPTED PRIVATE")));
        assertDamaged(
                "a PEM block of type CERTIFICATE",
                utf8(read(keyFile("rsa.pem")).replace("PRIVATE KEY", "CERTIFICATE")));
        assertRefused(FileSystemException.class, folder.toString(), () -> CryptSafe.loadKey(folder));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "shared-rotated.json",
                "alice.json",
                "p256.json",
                "rsa.json",
                "alice.pem",
                "p256-sec1.pem",
                "p384-public.pem",
                "rsa.pem",
                "rsa-public.pem"
            })
    void damageGivesAKeyOrARefusalThatQuotesNothing(String name) {
        String text = read(keyFile(name));
        String replacements = "AQgw/_-0\"{}[],:\\ \n=";
        Random random = new Random(3);
        int refusals = 0;
        for (int i = 0; i < 300; i++) {
            int at = random.nextInt(text.length());
            String rest = i % 10 == 0
                    ? ""
                    : replacements.charAt(random.nextInt(replacements.length())) + text.substring(at + 1);
            try {
                CryptSafe.parseKey(text.substring(0, at) + rest);
            } catch (BadKeyException e) {
                refusals++;
                assertFalse(e.getMessage().matches(".*[\\w+/]{16}.*"), e.getMessage());
            }
        }
        assertTrue(refusals > 150);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPrivatePemFileIsKeptLikeAKeyFile() throws Exception {
        Path path = folder.resolve("key.pem");
        CryptSafe.savePem(key("alice"), path);
        assertThrows(FileAlreadyExistsException.class, () -> CryptSafe.savePem(key("bob"), path));
        assertEquals(CryptSafe.exportPem(key("alice")), read(path));
        assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(path)));
    }
}
