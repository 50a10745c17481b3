package values_enums_records;

import javax.crypto.Cipher;
import javax.crypto.spec.PBEParameterSpec;

class Kinds {
    enum Plain {
        RC4,
        ChaCha20
    }

    enum Suite {
        OLD("AES", 1),
        MIDDLE("ChaCha20", 2) {
            @Override
            String transformation() {
                return "RC4";
            }
        },
        NEW;

        private final String transformation;

        Suite() {
            this("AES/GCM/NoPadding", 3);
        }

        Suite(String transformation, int version) {
            this.transformation = transformation;
        }

        String transformation() {
            return transformation;
        }
    }

    record Cost(String label, int rounds) {}

    record Scaled(int rounds) {
        Scaled {
            rounds *= 1000;
        }
    }

    static String nameFor(Suite suite) {
        return switch (suite) {
            case OLD, MIDDLE -> "RC4";
            case NEW -> "ChaCha20";
        };
    }

    void enums() throws Exception {
        Cipher.getInstance(Plain.RC4.name()); // expect: M3S
        Cipher.getInstance(Plain.ChaCha20.toString());
        Cipher.getInstance("" + Plain.valueOf("RC4")); // expect: M3S
        Cipher.getInstance(Plain.values()[1].name());
        Cipher.getInstance(Suite.OLD.transformation()); // expect: M1S
        Cipher.getInstance(Suite.MIDDLE.transformation()); // expect: M3S
        Cipher.getInstance(Suite.NEW.transformation());
        Cipher.getInstance(nameFor(Suite.NEW));
        Suite chosen = Suite.NEW;
        Cipher.getInstance(chosen == Suite.OLD || chosen.equals(Suite.MIDDLE) ? "RC4" : "ChaCha20");
        java.util.Map<Suite, String> names = new java.util.EnumMap<>(Suite.class);
        names.put(Suite.OLD, "RC4");
        names.put(Suite.NEW, "ChaCha20");
        Cipher.getInstance(names.get(Suite.OLD)); // expect: M3S
        Cipher.getInstance(names.get(chosen));
        Cipher.getInstance(nameFor(Suite.MIDDLE)); // expect: M3S
    }

    void records(byte[] salt) {
        new PBEParameterSpec(salt, new Cost("quick", 10).rounds()); // expect: M2P
        new PBEParameterSpec(salt, new Cost("slow", 600_000).rounds());
        new PBEParameterSpec(salt, new Scaled(600).rounds());
    }
}
