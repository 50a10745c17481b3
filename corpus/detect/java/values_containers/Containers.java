package values_containers;

import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.crypto.Cipher;
import javax.crypto.spec.PBEParameterSpec;

class Containers {
    private static final String[] NAMES = {"ChaCha20", "RC4"};
    private static final Map<String, String> SUITES = Map.of("old", "RC4", "new", "ChaCha20");

    void arrays() throws Exception {
        Cipher.getInstance(NAMES[0]);
        Cipher.getInstance(NAMES[NAMES.length - 1]); // expect: M3S
        for (String name : NAMES) {
            Cipher.getInstance(name); // expect: M3S
        }
        String[] slots = new String[2];
        slots[0] = "RC4";
        slots[1] = "ChaCha20";
        Cipher.getInstance(slots[1]);
    }

    void maps() throws Exception {
        Cipher.getInstance(SUITES.get("new"));
        Cipher.getInstance(SUITES.get("old")); // expect: M3S
        for (Map.Entry<String, String> entry : SUITES.entrySet()) {
            Cipher.getInstance(entry.getValue()); // expect: M3S
        }
        Map<String, Integer> rounds = new HashMap<>() {
            {
                put("quick", 10);
                put("slow", 600_000);
            }
        };
        new PBEParameterSpec(SecureRandom.getSeed(16), rounds.get("quick")); // expect: M2P
        new PBEParameterSpec(SecureRandom.getSeed(16), rounds.get("slow"));
    }

    void lists() throws Exception {
        List<String> names = new ArrayList<>();
        names.add("RC4");
        names.add("ChaCha20");
        Cipher.getInstance(names.get(0)); // expect: M3S
        Cipher.getInstance(names.get(1));
        Cipher.getInstance(Optional.ofNullable(System.getenv("SUITE")).orElse("AES")); // expect: M1S
    }
}
