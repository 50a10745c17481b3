package org.cryptsafe;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.security.Security;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.function.Executable;

/** Keys, data and assertions that the tests share. */
final class Fixtures {
    static final Path VECTORS = Paths.get("..", "vectors");
    static final byte[] MESSAGE = utf8("attack at dawn");
    static final boolean JDK_HAS_CURVE25519 = Security.getProviders("Signature.Ed25519") != null;

    static final String[] BACKENDS = {"jdk", "bouncycastle"};

    private static final Map<String, SafeKey> KEYS = new ConcurrentHashMap<>();

    private Fixtures() {}

    static Path keyFile(String name) {
        return VECTORS.resolve("keys").resolve(name);
    }

    /** A frozen key by its file's name, without ".json" if it has that; or "password". */
    static SafeKey key(String name) {
        if (name.equals("password")) {
            return CryptSafe.passwordKey("correct horse");
        }
        return KEYS.computeIfAbsent(
                name.contains(".") ? name : name + ".json", file -> CryptSafe.parseKey(read(keyFile(file))));
    }

    static String read(Path path) {
        try {
            return new String(Files.readAllBytes(path), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Where a class is on the class path. */
    static String location(Class<?> type) throws Exception {
        return new File(type.getProtectionDomain().getCodeSource().getLocation().toURI()).getPath();
    }

    static Options on(String backend) {
        return new Options().backendLibrary(backend);
    }

    static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    /** The same bytes for the same length. */
    static byte[] seeded(int length) {
        byte[] bytes = new byte[length];
        new Random(length).nextBytes(bytes);
        return bytes;
    }

    static byte[] flipped(byte[] bytes, int bit) {
        byte[] changed = bytes.clone();
        changed[bit / 8] ^= (byte) (1 << bit % 8);
        return changed;
    }

    static byte[] decryptAsStream(byte[] envelope, SafeKey key, Options options) throws IOException {
        return InteropPeer.readAll(CryptSafe.decryptStream(new ByteArrayInputStream(envelope), key, options));
    }

    static <T> T within(Options settings, Callable<T> task) throws Exception {
        ConfigScope scope = CryptSafe.scope(settings);
        try {
            return task.call();
        } finally {
            scope.close();
        }
    }

    static void assertRefused(Class<? extends Throwable> type, String words, Executable call) {
        String message = assertThrows(type, call).getMessage();
        assertTrue(message.contains(words), message);
    }

    static void assertStreamFails(Executable call) {
        assertTrue(assertThrows(IOException.class, call).getCause() instanceof DecryptException);
    }
}
