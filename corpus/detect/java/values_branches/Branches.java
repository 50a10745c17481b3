package values_branches;

import java.security.NoSuchAlgorithmException;
import javax.crypto.Cipher;

class Branches {
    private static final boolean DEBUG = false;

    void either(boolean old) throws Exception {
        Cipher.getInstance(old ? "RC4" : "ChaCha20"); // expect: M3S
        String name = "RC4";
        if (!old) {
            name = "ChaCha20";
        }
        Cipher.getInstance(name); // expect: M3S
    }

    void folded(boolean old) throws Exception {
        int choice = 2;
        String name = "RC4";
        if (choice > 1) {
            name = "ChaCha20";
        }
        Cipher.getInstance(name);
        Cipher.getInstance((7 * 42) - choice > 200 ? "ChaCha20" : "RC4");
        if (DEBUG && old) {
            Cipher.getInstance("RC4");
        }
        while (choice < 0) {
            Cipher.getInstance("RC4");
        }
    }

    void switches() throws Exception {
        String name;
        switch ("ABC".charAt(1)) {
            case 'A':
                name = "RC4";
                break;
            case 'B':
                name = "RC4";
            default:
                name = "ChaCha20";
        }
        Cipher.getInstance(name);
        String other = switch ("old") {
            case "new" -> "ChaCha20";
            default -> {
                yield "AES";
            }
        };
        Cipher.getInstance(other); // expect: M1S
    }

    void labels(boolean old) throws Exception {
        String name = "RC4";
        search:
        {
            if (old) {
                break search;
            }
            name = "ChaCha20";
        }
        Cipher.getInstance(name); // expect: M3S
    }

    Cipher fallback() throws Exception {
        try {
            return Cipher.getInstance("ChaCha20");
        } catch (NoSuchAlgorithmException e) {
            return Cipher.getInstance("RC4"); // expect: M3S
        }
    }

    private static Cipher open(boolean old) throws Exception {
        return Cipher.getInstance(old ? "RC4" : "ChaCha20");
    }

    Cipher onlyCaller() throws Exception {
        return open(false);
    }
}
