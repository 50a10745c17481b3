package guava;

import com.google.common.collect.ImmutableMap;
import com.google.common.hash.Hashing;
import com.google.common.io.BaseEncoding;
import java.nio.charset.StandardCharsets;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;

class Guava {
    void weak(byte[] data, String password) {
        Hashing.md5().hashBytes(data); // expect: M1H(warning)
        Hashing.sha1().newHasher().putString(password, StandardCharsets.UTF_8).hash(); // expect: M1H
        Hashing.hmacSha256(BaseEncoding.base16().lowerCase().decode("000102030405060708090a0b0c0d0e0f")); // expect: M2K
        new SecretKeySpec(Hashing.sha256().hashUnencodedChars("sample phrase").asBytes(), "AES"); // expect: M2K
    }

    void collections() throws Exception {
        javax.crypto.Cipher.getInstance(ImmutableMap.of("old", "RC4").get("old")); // expect: M3S
    }

    void safe(byte[] data, SecretKey key) {
        Hashing.murmur3_128().hashBytes(data);
        Hashing.hmacMd5(key).hashBytes(data);
        new SecretKeySpec(Hashing.sha256().hashBytes(data).asBytes(), "AES");
        new SecretKeySpec(Hashing.hmacSha256(key).hashUnencodedChars("label").asBytes(), "AES");
    }
}
