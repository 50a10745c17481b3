package org.cryptsafe;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.function.Supplier;

/** Tells the textual forms of a key apart. A null passphrase stands for none. */
final class KeyText {
    static final int MAX_LENGTH = 1 << 20;

    private static final String BYTE_ORDER_MARK = "\ufeff";

    private KeyText() {}

    static SafeKey parse(String text, char[] passphrase) {
        checkLength(text.length());
        String content = content(text);
        if (content.startsWith("{")) {
            return Whitelist.strongPrimary(JwkSet.read(content, passphrase));
        }
        if (content.contains(Pem.BEGIN)) {
            SafeKey key = Pem.read(content);
            refusePassphrase(passphrase);
            return Whitelist.strongPrimary(key);
        }
        throw new BadKeyException(content.isEmpty() ? "it is empty" : "it is neither a key file nor PEM text");
    }

    static SafeKey fromEnvironment(String name, char[] passphrase) {
        String value = System.getenv(name);
        if (value == null) {
            // The name is quoted only if it looks like one, in case the key itself was passed.
            throw new BadKeyException("the environment variable "
                    + (name.matches("[A-Za-z_][A-Za-z0-9_.]{0,39}|[A-Z][A-Z0-9]*_[A-Z0-9_]*") ? name + " " : "")
                    + "is not set");
        }
        return from("the environment variable " + name, () -> parseVariable(content(value), passphrase));
    }

    private static SafeKey parseVariable(String value, char[] passphrase) {
        if (value.isEmpty() || value.startsWith("{") || value.contains(Pem.BEGIN)) {
            return parse(value, passphrase);
        }
        byte[] raw;
        if (value.matches("[0-9a-fA-F]{64}")) {
            raw = Bytes.fromHex(value);
        } else if (value.matches("[A-Za-z0-9+/_-]{43}=?")) {
            raw = Base64.getUrlDecoder().decode(value.replace('+', '-').replace('/', '_'));
        } else {
            throw new BadKeyException("expected a key file's text, PEM text, or 32 bytes in hexadecimal or Base64;"
                    + " for a password, use passwordKey");
        }
        refusePassphrase(passphrase);
        return SafeKey.of(new SharedPart(raw, SharedMode.COBBLESTONE));
    }

    /** Names the source in any refusal. */
    static SafeKey from(String source, Supplier<SafeKey> reader) {
        try {
            return reader.get();
        } catch (BadKeyException e) {
            throw new BadKeyException("cannot load a key from " + source + ": " + e.getMessage());
        }
    }

    static String decode(byte[] bytes) {
        checkLength(bytes.length);
        // Windows PowerShell redirects output as UTF-16, with a byte order mark.
        boolean wide = Bytes.startsWith(bytes, Bytes.fromHex("fffe")) || Bytes.startsWith(bytes, Bytes.fromHex("feff"));
        Charset charset = wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
        try {
            return charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            throw new BadKeyException("it is not UTF-8 text");
        }
    }

    static void checkLength(int length) {
        if (length > MAX_LENGTH) {
            throw new BadKeyException("a key file has at most " + MAX_LENGTH + " bytes");
        }
    }

    static void refusePassphrase(char[] passphrase) {
        if (passphrase != null) {
            throw new BadKeyException("a passphrase was given but the key has none, so anyone could have put it there");
        }
    }

    private static String content(String text) {
        return (text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text).trim();
    }
}
