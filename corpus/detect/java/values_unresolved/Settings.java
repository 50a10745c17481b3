package values_unresolved;

import java.security.MessageDigest;
import java.util.Optional;
import javax.crypto.spec.SecretKeySpec;

/** One object that is set in one place and read in another. */
class Settings {
    private static final Settings SHARED = new Settings();
    private String phrase;

    static Settings shared() {
        return SHARED;
    }

    void setPhrase(String phrase) {
        this.phrase = phrase;
    }

    String phrase() {
        return phrase;
    }
}

class Starter {
    void start() {
        Settings.shared().setPhrase("sixteen byte key");
    }
}

class Signer {
    Object key() {
        return new SecretKeySpec(Settings.shared().phrase().getBytes(), "AES"); // expect: M2K
    }

    MessageDigest digest() throws Exception {
        return MessageDigest.getInstance(Optional.of("md5").map(String::toUpperCase).get()); // expect: M1H(warning)
    }
}
