package org.cryptsafe;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;

/**
 * Lets another process drive the public API. It needs only the library on its class path, and BouncyCastle for that
 * backend.
 *
 * <p>Each line of standard input is a JSON object, and is answered by one line: {@code ok HEX}, or
 * {@code error EXCEPTION MESSAGE} with the exception's simple name. Text results are the hexadecimal of their UTF-8.
 *
 * <pre>
 * "op"        needs                            answers
 * keygen      kind; perhaps size, then mode    key file text
 * export      a key; perhaps new_passphrase    key file text
 * pem         a key                            PEM text
 * describe    a key                            text: algorithm, part, size and id, with spaces between
 * rotate      a key                            key file text
 * encrypt     a key, data                      envelope
 * decrypt     a key, data                      message
 * upgrade     a key, data                      envelope
 * is_legacy   data                             01 or 00
 * sign        data; perhaps a key              signature, or the plain hash
 * verify      a key, data; perhaps signature   message; without a signature, data is in the combined form
 * </pre>
 *
 * <p>A key is one of {@code key} (key file or PEM text), {@code env} (a variable's name), {@code password} (bytes) or
 * {@code raw} (bytes, perhaps with {@code mode}). The first two take a {@code passphrase} (text), and
 * {@code "public": true} stands for the key's public half.
 *
 * <p>Optional anywhere: {@code backend} ("auto", "jdk" or "bouncycastle"), {@code context} (bytes), {@code sender} (key
 * text), {@code hash} and {@code form} ("detached" or "combined"). {@code "stream": true} encrypts or decrypts through
 * streams. {@code "legacy": true} gives decrypt a legacy reader that returns its input, which upgrade always has.
 * Leave a flag out to turn it off. Bytes, including {@code data} and {@code signature}, are hexadecimal strings.
 */
final class InteropPeer {
    private final JsonObject request;

    private InteropPeer(JsonObject request) {
        this.request = request;
    }

    public static void main(String[] arguments) throws IOException {
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            System.out.println(answer(line));
            System.out.flush();
        }
    }

    private static String answer(String line) {
        try {
            InteropPeer peer = new InteropPeer(new JsonObject(Json.parse(line)));
            ConfigScope scope = CryptSafe.scope(new Options().backendLibrary(peer.text("backend", "auto")));
            try {
                return "ok " + Bytes.hex(peer.run());
            } finally {
                scope.close();
            }
        } catch (IOException | GeneralSecurityException | RuntimeException e) {
            Throwable shown = e.getCause() instanceof DecryptException ? e.getCause() : e;
            return "error " + shown.getClass().getSimpleName() + " " + shown.getMessage();
        }
    }

    private byte[] run() throws IOException, GeneralSecurityException {
        switch (request.string("op")) {
            case "keygen":
                return utf8(CryptSafe.exportKey(keygen()));
            case "export":
                return utf8(
                        request.has("new_passphrase")
                                ? CryptSafe.exportKey(half(), chars("new_passphrase"))
                                : CryptSafe.exportKey(half()));
            case "pem":
                return utf8(CryptSafe.exportPem(half()));
            case "describe":
                LabelledKey key = half();
                return utf8(key.algorithm() + " " + key.part() + " " + key.size() + " " + key.id());
            case "rotate":
                return utf8(CryptSafe.exportKey(CryptSafe.rotate(key())));
            case "encrypt":
                return encrypt();
            case "decrypt":
                return decrypt();
            case "upgrade":
                return CryptSafe.upgrade(bytes("data"), key(), options(), old -> old);
            case "is_legacy":
                return new byte[] {(byte) (CryptSafe.isLegacy(bytes("data")) ? 1 : 0)};
            case "sign":
                return hasKey()
                        ? CryptSafe.sign(bytes("data"), key(), options())
                        : CryptSafe.sign(bytes("data"), options());
            case "verify":
                return request.has("signature")
                        ? CryptSafe.verify(bytes("data"), half(), bytes("signature"), options())
                        : CryptSafe.verify(bytes("data"), half(), options());
            default:
                throw new IllegalArgumentException("unknown op");
        }
    }

    private SafeKey keygen() {
        String kind = request.string("kind");
        if (request.has("mode")) {
            return CryptSafe.keygen(kind, (int) request.integer("size"), request.string("mode"));
        }
        return request.has("size") ? CryptSafe.keygen(kind, (int) request.integer("size")) : CryptSafe.keygen(kind);
    }

    private byte[] encrypt() throws IOException {
        if (!request.has("stream")) {
            return CryptSafe.encrypt(bytes("data"), half(), options());
        }
        ByteArrayOutputStream envelope = new ByteArrayOutputStream();
        try (OutputStream out = CryptSafe.encryptStream(envelope, half(), options())) {
            out.write(bytes("data"));
        }
        return envelope.toByteArray();
    }

    private byte[] decrypt() throws IOException, DecryptException {
        byte[] stored = bytes("data");
        if (!request.has("stream")) {
            return request.has("legacy")
                    ? CryptSafe.decrypt(stored, key(), options(), old -> old)
                    : CryptSafe.decrypt(stored, key(), options());
        }
        InputStream in = new ByteArrayInputStream(stored);
        return readAll(
                request.has("legacy")
                        ? CryptSafe.decryptStream(in, key(), options(), old -> old)
                        : CryptSafe.decryptStream(in, key(), options()));
    }

    static byte[] readAll(InputStream in) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] buffer = new byte[5000];
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            all.write(buffer, 0, count);
        }
        return all.toByteArray();
    }

    private boolean hasKey() {
        return request.has("key") || request.has("env") || request.has("password") || request.has("raw");
    }

    private SafeKey key() {
        if (request.has("password")) {
            return CryptSafe.passwordKey(bytes("password"));
        }
        if (request.has("raw")) {
            return CryptSafe.importKey(bytes("raw"), text("mode", "Cobblestone"));
        }
        boolean locked = request.has("passphrase");
        if (request.has("env")) {
            String name = request.string("env");
            return locked ? CryptSafe.keyFromEnv(name, chars("passphrase")) : CryptSafe.keyFromEnv(name);
        }
        String text = request.string("key");
        return locked ? CryptSafe.parseKey(text, chars("passphrase")) : CryptSafe.parseKey(text);
    }

    private LabelledKey half() {
        return request.has("public") ? key().publicKey() : key();
    }

    private Options options() {
        Options options =
                new Options().context(Bytes.fromHex(text("context", ""))).signMode(text("form", "detached"));
        if (request.has("legacy")) {
            options = options.legacy("read");
        }
        if (request.has("hash")) {
            options = options.signHash(request.string("hash"));
        }
        return request.has("sender") ? options.sender(CryptSafe.parseKey(request.string("sender"))) : options;
    }

    private String text(String name, String fallback) {
        return request.has(name) ? request.string(name) : fallback;
    }

    private char[] chars(String name) {
        return request.string(name).toCharArray();
    }

    private byte[] bytes(String name) {
        return Bytes.fromHex(request.string(name));
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
