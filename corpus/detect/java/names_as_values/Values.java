package names_as_values;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;

class Values {
    interface Opener {
        Cipher open(String name) throws Exception;
    }

    interface Namer {
        String name();
    }

    static String old() {
        return "RC4";
    }

    void references() throws Exception {
        Opener opener = Cipher::getInstance;
        opener.open("RC4"); // expect: M3S
        opener.open("ChaCha20");
        Supplier<String> name = Values::old;
        Cipher.getInstance(name.get()); // expect: M3S
        Function<byte[], IvParameterSpec> wrap = IvParameterSpec::new;
        wrap.apply(new byte[16]); // expect: M2S
    }

    void lambdas() throws Exception {
        String captured = "AES";
        UnaryOperator<String> withMode = mode -> captured + "/" + mode + "/NoPadding";
        Cipher.getInstance(withMode.apply("ECB")); // expect: M1S
        Cipher.getInstance(withMode.apply("GCM"));
        Callable<Cipher> later = () -> Cipher.getInstance(captured); // expect: M1S
    }

    void classes() throws Exception {
        String captured = "RC4";
        Namer anonymous = new Namer() {
            @Override
            public String name() {
                return captured;
            }
        };
        Cipher.getInstance(anonymous.name()); // expect: M3S
        class Local implements Namer {
            @Override
            public String name() {
                return "ChaCha20";
            }
        }
        Cipher.getInstance(new Local().name());
    }

    private final String field = "MD5";

    final ThreadLocal<MessageDigest> digests = new ThreadLocal<>() {
        @Override
        protected MessageDigest initialValue() {
            try {
                return MessageDigest.getInstance(field); // expect: M1H(warning)
            } catch (NoSuchAlgorithmException e) {
                throw new IllegalStateException(e);
            }
        }
    };

    class Inner {
        Object digest() throws Exception {
            return MessageDigest.getInstance(Values.this.field); // expect: M1H(warning)
        }
    }
}
