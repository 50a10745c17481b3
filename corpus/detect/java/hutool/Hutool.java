package hutool;

import cn.hutool.core.util.RandomUtil;
import cn.hutool.crypto.Mode;
import cn.hutool.crypto.Padding;
import cn.hutool.crypto.SecureUtil;
import cn.hutool.crypto.asymmetric.KeyType;
import cn.hutool.crypto.asymmetric.RSA;
import cn.hutool.crypto.asymmetric.SignAlgorithm;
import cn.hutool.crypto.digest.DigestAlgorithm;
import cn.hutool.crypto.digest.DigestUtil;
import cn.hutool.crypto.digest.Digester;
import cn.hutool.crypto.symmetric.AES;
import cn.hutool.crypto.symmetric.SymmetricAlgorithm;
import cn.hutool.crypto.symmetric.SymmetricCrypto;
import java.nio.charset.StandardCharsets;

class Hutool {
    private static final byte[] FIXED = "0123456789abcdef".getBytes(StandardCharsets.UTF_8);

    void weak(byte[] key, byte[] iv, String text, String publicKey) {
        SecureUtil.aes(key).encryptHex(text); // expect: M1S
        SecureUtil.des(key); // expect: M3S, M1S
        new AES(Mode.CBC, Padding.PKCS5Padding, key, FIXED).encryptBase64(text); // expect: M2S
        new AES("CTR", "NoPadding", FIXED, iv).encrypt(text); // expect: M2K
        new AES(Mode.CBC, Padding.PKCS5Padding, key).setIv(FIXED).encrypt(text); // expect: M2S
        new AES(Mode.CBC, Padding.PKCS5Padding, RandomUtil.randomBytes(16), iv); // expect: M1R
        new SymmetricCrypto(SymmetricAlgorithm.DESede, key); // expect: M3S, M1S
        new RSA(null, publicKey).encrypt(text, KeyType.PublicKey); // expect: M1A
        SecureUtil.generateKeyPair("RSA"); // expect: M1K
        SecureUtil.sign(SignAlgorithm.MD5withRSA, null, publicKey); // expect: M1H
        SecureUtil.md5(text); // expect: M1H(warning)
        new Digester(DigestAlgorithm.SHA1).digestHex(text); // expect: M1H(warning)
        SecureUtil.hmacSha256("sample webhook secret"); // expect: M2K
    }

    void safe(byte[] key, byte[] iv, String text, String publicKey) {
        new AES(Mode.CBC, Padding.PKCS5Padding, key, iv).encrypt(text);
        new AES(Mode.CBC, Padding.PKCS5Padding, key, FIXED).decryptStr(text);
        new RSA("RSA/ECB/OAEPWithSHA-1AndMGF1Padding", null, publicKey);
        SecureUtil.generateKeyPair("RSA", 3072);
        SecureUtil.generateKey(SymmetricAlgorithm.AES.getValue());
        SecureUtil.hmacMd5(key).digestHex(text);
        DigestUtil.sha256Hex(text);
    }
}
