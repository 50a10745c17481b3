package commons_lang;

import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.apache.commons.lang3.RandomStringUtils;
import org.apache.commons.lang3.RandomUtils;

class Lang {
    void weak() {
        new SecretKeySpec(RandomStringUtils.randomAlphanumeric(32).getBytes(), "AES"); // expect: M1R
        new IvParameterSpec(RandomUtils.insecure().randomBytes(16)); // expect: M2S
    }

    void safe() {
        new SecretKeySpec(RandomStringUtils.secure().nextAlphanumeric(32).getBytes(), "AES");
    }
}
