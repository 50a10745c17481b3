package org.cryptsafe;

import static org.cryptsafe.Fixtures.utf8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What compiles against the library, and what must not. */
class CallersTest {
    private static final String OLD_CODE = "old -> { Cipher c = Cipher.getInstance(\"AES\");"
            + " c.init(Cipher.DECRYPT_MODE, secret%s); return c.doFinal(old); }";
    private static final String OLD_HANDLERS = " catch (BadPaddingException | IllegalBlockSizeException e) {}"
            + " catch (NoSuchAlgorithmException | NoSuchPaddingException | InvalidKeyException e) {}";

    @TempDir
    Path folder;

    /** Returns the compiler's complaints about a method, in a file that imports everything by wildcard. */
    private String compile(String method) throws Exception {
        String source = "import java.security.*; import java.security.spec.*; import javax.crypto.*;"
                + " import javax.crypto.spec.*; import org.cryptsafe.*;"
                + " class Caller { byte[] data; Key any; SecretKey secret; PublicKey pub; PrivateKey priv; "
                + "KeyPair pair; SafeKey key; " + method + " }";
        Path file = Files.write(folder.resolve("Caller.java"), utf8(source));
        ByteArrayOutputStream complaints = new ByteArrayOutputStream();
        ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        complaints,
                        complaints,
                        "-proc:none",
                        "-Xlint:all",
                        "-cp",
                        Fixtures.location(CryptSafe.class),
                        file.toString());
        return complaints.toString("UTF-8");
    }

    @Test
    void everyKindOfJcaKeyIsUsableWithoutACast() throws Exception {
        StringBuilder calls = new StringBuilder("CryptSafe.encrypt(data, CryptSafe.importKey(pub));");
        for (String name : new String[] {"data", "any", "secret", "priv", "pair"}) {
            calls.append(String.format(
                    "CryptSafe.decrypt(CryptSafe.encrypt(data, CryptSafe.importKey(%1$s)),"
                            + " CryptSafe.importKey(%1$s), old -> old);",
                    name));
        }
        assertEquals("", compile("void f() throws BadPaddingException {" + calls + "}"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"decrypt", "sign", "upgrade"})
    void aPublicKeyDoesNotCompileWhereASecretIsNeeded(String call) throws Exception {
        assertTrue(compile("void f() throws Exception { CryptSafe." + call + "(data, key.publicKey()); }")
                .contains("SafePublicKey"));
    }

    @Test
    void aPlainLambdaThrowsWhatItsBodyDoes() throws Exception {
        assertEquals(
                "",
                compile("void f() throws GeneralSecurityException { CryptSafe.decrypt(data, key, "
                        + String.format(OLD_CODE, "") + "); }"
                        + " byte[] old(byte[] in) throws java.io.IOException { return in; }"
                        + " void g() throws java.io.IOException, DecryptException {"
                        + " CryptSafe.decrypt(data, key, this::old); }"));
    }

    @Test
    void aCipherReaderKeepsTheOldHandlersAsTheyAre() throws Exception {
        String call = "try { CryptSafe.decryptLikeCipher(data, key, " + OLD_CODE + "); }" + OLD_HANDLERS;
        assertEquals("", compile("void f() {" + String.format(call, "") + "}"));
        assertEquals(
                "",
                compile("void f() throws InvalidAlgorithmParameterException {"
                        + String.format(call, ", new IvParameterSpec(data)") + "}"));
    }
}
