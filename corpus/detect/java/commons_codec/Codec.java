package commons_codec;

import javax.crypto.spec.SecretKeySpec;
import org.apache.commons.codec.binary.Base64;
import org.apache.commons.codec.binary.Hex;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;
import org.apache.commons.codec.digest.Md5Crypt;
import org.apache.commons.codec.digest.MessageDigestAlgorithms;
import org.apache.commons.codec.digest.Sha2Crypt;

class Codec {
    void weak(String text, String password) throws Exception {
        DigestUtils.md5Hex(text); // expect: M1H(warning)
        DigestUtils.sha1Hex(password); // expect: M1H
        DigestUtils.getMd2Digest(); // expect: M1H(warning)
        new DigestUtils(MessageDigestAlgorithms.SHA_1).digestAsHex(text); // expect: M1H(warning)
        new HmacUtils(HmacAlgorithms.HMAC_SHA_256, "sample webhook secret").hmacHex(text); // expect: M2K
        Sha2Crypt.sha512Crypt(password.getBytes(), "$6$fixed"); // expect: M1P
        Md5Crypt.apr1Crypt(password); // expect: M1H
        new SecretKeySpec(Hex.decodeHex("000102030405060708090a0b0c0d0e0f"), "AES"); // expect: M2K
        new SecretKeySpec(Base64.decodeBase64("AAECAwQFBgcICQoLDA0ODw=="), "AES"); // expect: M2K
    }

    void safe(String text, byte[] key) {
        DigestUtils.sha256Hex(text);
        new HmacUtils(HmacAlgorithms.HMAC_MD5, key).hmacHex("constant message");
        Sha2Crypt.sha512Crypt(key);
        new SecretKeySpec(Base64.decodeBase64(text), "AES");
    }
}
