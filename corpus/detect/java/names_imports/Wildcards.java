package names_imports;

import static java.security.MessageDigest.getInstance;
import static names_imports.settings.Defaults.*;
import static names_imports.settings.Defaults.Inner.STREAM;

import java.security.*;
import javax.crypto.*;
import javax.crypto.spec.*;
import names_imports.settings.*;

class Wildcards {
    void weak() throws GeneralSecurityException {
        Cipher.getInstance(BLOCK); // expect: M1S
        Cipher.getInstance(STREAM); // expect: M3S
        Cipher.getInstance(Defaults.Inner.STREAM); // expect: M3S
        Cipher.getInstance(transformation()); // expect: M1A
        getInstance("MD4"); // expect: M1H(warning)
        new IvParameterSpec(new byte[16]); // expect: M2S
        new KeyStore.PasswordProtection("sample phrase".toCharArray()); // expect: M2K
    }
}
