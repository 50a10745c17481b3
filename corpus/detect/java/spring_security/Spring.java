package spring_security;

import javax.crypto.spec.IvParameterSpec;
import org.springframework.security.crypto.bcrypt.BCrypt;
import org.springframework.security.crypto.bcrypt.BCryptPasswordEncoder;
import org.springframework.security.crypto.encrypt.AesBytesEncryptor;
import org.springframework.security.crypto.encrypt.Encryptors;
import org.springframework.security.crypto.keygen.KeyGenerators;
import org.springframework.security.crypto.password.LdapShaPasswordEncoder;
import org.springframework.security.crypto.password.MessageDigestPasswordEncoder;
import org.springframework.security.crypto.password.Pbkdf2PasswordEncoder;
import org.springframework.util.DigestUtils;

class Spring {
    void weak(String password, String salt, byte[] data) {
        Encryptors.text("sample phrase", salt); // expect: M2K
        Encryptors.stronger(password, "5c0744940b5c369b"); // expect: M1P
        new AesBytesEncryptor(password, salt).encrypt(data); // expect: M2S
        new MessageDigestPasswordEncoder("MD5"); // expect: M1H
        new LdapShaPasswordEncoder(); // expect: M1H
        new Pbkdf2PasswordEncoder("", 16, 500, 256); // expect: M2P
        BCrypt.hashpw(password, "$2a$10$abcdefghijklmnopqrstuu"); // expect: M1P
        DigestUtils.md5DigestAsHex(data); // expect: M1H(warning)
    }

    void safe(String password, String salt) {
        Encryptors.delux(password, KeyGenerators.string().generateKey());
        new AesBytesEncryptor(password, salt, KeyGenerators.secureRandom(16));
        new BCryptPasswordEncoder(4).encode(password);
        BCrypt.hashpw(password, BCrypt.gensalt(12));
        new IvParameterSpec(KeyGenerators.secureRandom(16).generateKey());
    }
}
