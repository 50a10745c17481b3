package values_builders;

import javax.crypto.Cipher;

class Chains {
    static final class Config {
        final String transformation;

        private Config(Builder builder) {
            transformation = builder.cipher + "/" + builder.mode + "/NoPadding";
        }
    }

    static final class Builder {
        private String cipher = "AES";
        private String mode = "ECB";

        Builder cipher(String cipher) {
            this.cipher = cipher;
            return this;
        }

        Builder mode(String mode) {
            this.mode = mode;
            return this;
        }

        Config build() {
            return new Config(this);
        }
    }

    void use() throws Exception {
        Cipher.getInstance(new Builder().build().transformation); // expect: M1S
        Cipher.getInstance(new Builder().mode("GCM").build().transformation);
        Cipher.getInstance(new Builder().mode("CBC").cipher("DES").build().transformation); // expect: M3S
        Cipher.getInstance(new Builder().cipher("DES").mode("CTR").cipher("AES").build().transformation);
    }
}
