package values_calls;

import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;

class Callers {
    void arguments() throws Exception {
        Wrappers.openLogged("RC4"); // expect: M3S
        Wrappers.openLogged("ChaCha20");
        Wrappers.pair("EC", 256);
        Wrappers.pair("RSA", 3072);
        Wrappers.pair("RSA", 512); // expect: M1K
    }

    void returns(int depth) throws Exception {
        String weak = Wrappers.same("RC4");
        String strong = Wrappers.same("ChaCha20");
        Cipher.getInstance(strong);
        Cipher.getInstance(weak); // expect: M3S
        Cipher.getInstance(Wrappers.countDown("RC4", depth)); // expect: M3S
    }

    void buffers() {
        byte[] filled = new byte[16];
        byte[] blank = new byte[16];
        Wrappers.fill(filled);
        Wrappers.ignore(blank);
        new IvParameterSpec(filled);
        new IvParameterSpec(blank); // expect: M2S
    }
}
