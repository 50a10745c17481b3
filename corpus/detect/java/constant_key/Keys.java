package constant_key;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.security.DigestInputStream;
import java.security.KeyFactory;
import java.security.KeyStore;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.KeySpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Base64;
import javax.crypto.SecretKey;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;
import javax.net.ssl.KeyManagerFactory;

class Keys {
    private static final byte[] TABLE = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, (byte) 0xF0};
    private static final String PRIVATE = "MC4CAQAwBQYDK2VwBCIEIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4f";
    private static final String PUBLIC = "MCowBQYDK2VwAyEAAAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8=";

    SecretKey literal() {
        return new SecretKeySpec("sixteen byte key".getBytes(StandardCharsets.UTF_8), "AES"); // expect: M2K
    }

    SecretKey table() {
        return new SecretKeySpec(TABLE, 0, 16, "AES"); // expect: M2K
    }

    SecretKey neverFilled() {
        return new SecretKeySpec(new byte[32], "AES"); // expect: M2K
    }

    SecretKey hashed() throws Exception {
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        digest.update("sample phrase".getBytes(StandardCharsets.UTF_8));
        return new SecretKeySpec(digest.digest(), "AES"); // expect: M2K
    }

    SecretKey fallback() {
        String text = System.getenv().getOrDefault("APP_KEY", "sixteen byte key");
        return new SecretKeySpec(text.getBytes(StandardCharsets.UTF_8), "AES"); // expect: M2K
    }

    SecretKey fallbackByHand() {
        String text = System.getenv("APP_KEY");
        if (text == null) {
            text = "sixteen byte key";
        }
        return new SecretKeySpec(text.getBytes(StandardCharsets.UTF_8), "AES"); // expect: M2K
    }

    KeySpec password(byte[] salt) {
        return new PBEKeySpec("sample phrase".toCharArray(), salt, 600_000, 256); // expect: M2K
    }

    PrivateKey embedded() throws Exception {
        KeySpec spec = new PKCS8EncodedKeySpec(Base64.getDecoder().decode(PRIVATE)); // expect: M2K
        return KeyFactory.getInstance("Ed25519").generatePrivate(spec);
    }

    void stores(InputStream in, KeyManagerFactory managers) throws Exception {
        char[] password = {'s', 'a', 'm', 'p', 'l', 'e'};
        KeyStore store = KeyStore.getInstance("PKCS12");
        store.load(in, password); // expect: M2K
        store.getKey("main", password); // expect: M2K
        managers.init(store, password); // expect: M2K
    }

    PublicKey publicKey() throws Exception {
        return KeyFactory.getInstance("Ed25519").generatePublic(new X509EncodedKeySpec(Base64.getDecoder().decode(PUBLIC)));
    }

    SecretKey emptyFallback() {
        return new SecretKeySpec(System.getProperty("app.key", "").getBytes(StandardCharsets.UTF_8), "AES");
    }

    SecretKey read(DataInputStream in) throws IOException {
        byte[] raw = new byte[32];
        in.readFully(raw);
        return new SecretKeySpec(raw, "AES");
    }

    SecretKey hashedWithInput(byte[] secret) throws Exception {
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        digest.update("label".getBytes(StandardCharsets.UTF_8));
        return new SecretKeySpec(digest.digest(secret), "AES");
    }

    SecretKey hashedStream(InputStream in) throws Exception {
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        new DigestInputStream(in, digest).readAllBytes();
        return new SecretKeySpec(digest.digest(), "AES");
    }

    KeyStore empty() throws Exception {
        KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
        store.load(null, null);
        return store;
    }
}
