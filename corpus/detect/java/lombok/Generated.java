package annotated;

import javax.crypto.Cipher;
import lombok.AllArgsConstructor;
import lombok.Builder;
import lombok.Data;
import lombok.Getter;
import lombok.RequiredArgsConstructor;
import lombok.Value;

class Generated {
    @Data
    static class Settings {
        private String transformation = "AES/GCM/NoPadding";
    }

    @Getter
    @AllArgsConstructor
    enum Suite {
        OLD("RC4"),
        NEW("ChaCha20");

        private final String jcaName;
    }

    @Value
    @Builder
    static class Request {
        String label;
        @Builder.Default String transformation = "AES";
    }

    @RequiredArgsConstructor(staticName = "of")
    static class Holder {
        private final int version = 1;
        private final String transformation;
    }

    void weak() throws Exception {
        Settings settings = new Settings();
        settings.setTransformation("AES/ECB/NoPadding");
        Cipher.getInstance(settings.getTransformation()); // expect: M1S
        Cipher.getInstance(Suite.OLD.getJcaName()); // expect: M3S
        Cipher.getInstance(Request.builder().label("x").build().getTransformation()); // expect: M1S
        Cipher.getInstance(Holder.of("RC4").transformation); // expect: M3S
    }

    void safe() throws Exception {
        Cipher.getInstance(new Settings().getTransformation());
        Cipher.getInstance(Suite.NEW.getJcaName());
        Cipher.getInstance(Request.builder().label("DES").transformation("ChaCha20").build().getTransformation());
    }
}
