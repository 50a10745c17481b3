import module java.base;

sealed interface Choice {}

record Named(String name, int version) implements Choice {}

record Automatic() implements Choice {}

class Base {
    Base(String name) throws Exception {
        Cipher.getInstance(name);
    }
}

class Early extends Base {
    Early() throws Exception {
        String name = "RC" + 4;
        super(name); // expect: M3S
    }
}

String preferred = "AES";

String nameOf(Choice choice) {
    return switch (choice) {
        case Named(var name, int version) when version > 1 -> name;
        case Named _, Automatic _ -> "ChaCha20";
    };
}

void main() throws Exception {
    Cipher.getInstance(preferred); // expect: M1S
    Cipher.getInstance(nameOf(new Named("RC4", 2))); // expect: M3S
    Cipher.getInstance(nameOf(new Named("RC4", 1)));
}
