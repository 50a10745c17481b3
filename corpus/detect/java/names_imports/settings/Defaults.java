package names_imports.settings;

public class Defaults {
    public static final String BLOCK = "AES";

    public interface Inner {
        String STREAM = "RC4";
    }

    public static String transformation() {
        return "RSA";
    }
}
