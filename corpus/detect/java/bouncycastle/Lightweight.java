package bouncycastle;

import java.math.BigInteger;
import java.security.SecureRandom;
import org.bouncycastle.crypto.BlockCipher;
import org.bouncycastle.crypto.BufferedBlockCipher;
import org.bouncycastle.crypto.CipherParameters;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.crypto.Mac;
import org.bouncycastle.crypto.PBEParametersGenerator;
import org.bouncycastle.crypto.digests.MD5Digest;
import org.bouncycastle.crypto.digests.SHA1Digest;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.encodings.OAEPEncoding;
import org.bouncycastle.crypto.encodings.PKCS1Encoding;
import org.bouncycastle.crypto.engines.AESEngine;
import org.bouncycastle.crypto.engines.AESLightEngine;
import org.bouncycastle.crypto.engines.BlowfishEngine;
import org.bouncycastle.crypto.engines.DESedeEngine;
import org.bouncycastle.crypto.engines.RC4Engine;
import org.bouncycastle.crypto.engines.RSAEngine;
import org.bouncycastle.crypto.generators.HKDFBytesGenerator;
import org.bouncycastle.crypto.generators.PKCS12ParametersGenerator;
import org.bouncycastle.crypto.generators.PKCS5S2ParametersGenerator;
import org.bouncycastle.crypto.generators.SCrypt;
import org.bouncycastle.crypto.macs.CMac;
import org.bouncycastle.crypto.macs.HMac;
import org.bouncycastle.crypto.modes.AEADCipher;
import org.bouncycastle.crypto.modes.CBCBlockCipher;
import org.bouncycastle.crypto.modes.GCMBlockCipher;
import org.bouncycastle.crypto.modes.SICBlockCipher;
import org.bouncycastle.crypto.paddings.PaddedBufferedBlockCipher;
import org.bouncycastle.crypto.params.AEADParameters;
import org.bouncycastle.crypto.params.Argon2Parameters;
import org.bouncycastle.crypto.params.HKDFParameters;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.crypto.params.ParametersWithIV;
import org.bouncycastle.crypto.params.RSAKeyGenerationParameters;
import org.bouncycastle.crypto.prng.DigestRandomGenerator;
import org.bouncycastle.crypto.signers.PSSSigner;
import org.bouncycastle.crypto.signers.RSADigestSigner;
import org.bouncycastle.util.encoders.Hex;

class Lightweight {
    private static final byte[] FIXED = Hex.decode("000102030405060708090a0b0c0d0e0f");

    void bareEngine(byte[] key, byte[] block) {
        BlockCipher engine = new AESLightEngine(); // expect: M1S
        engine.init(true, new KeyParameter(key));
        engine.processBlock(block, 0, block, 0);
    }

    void oldEngines() {
        CBCBlockCipher.newInstance(new DESedeEngine()); // expect: M3S
        new PaddedBufferedBlockCipher(new BlowfishEngine()); // expect: M3S, M1S
        new RC4Engine(); // expect: M3S
    }

    void fixedNonce(byte[] key) {
        AEADCipher cipher = GCMBlockCipher.newInstance(AESEngine.newInstance());
        cipher.init(true, new AEADParameters(new KeyParameter(key), 128, FIXED)); // expect: M2S
    }

    void fixedKey(byte[] iv) {
        BufferedBlockCipher cipher = new PaddedBufferedBlockCipher(CBCBlockCipher.newInstance(AESEngine.newInstance()));
        cipher.init(true, new ParametersWithIV(new KeyParameter(FIXED), iv)); // expect: M2K
    }

    void rsa(CipherParameters key, SecureRandom random) {
        new RSAEngine().init(true, key); // expect: M1A
        new PKCS1Encoding(new RSAEngine()).init(true, key); // expect: M1A
        new RSAKeyGenerationParameters(BigInteger.valueOf(65537), random, 1024, 80); // expect: M1K
        ECNamedCurveTable.getByName("prime192v1"); // expect: M1K
    }

    void hashes(byte[] data) {
        new MD5Digest().update(data, 0, data.length); // expect: M1H(warning)
        new RSADigestSigner(new SHA1Digest()); // expect: M1H
    }

    void passwords(byte[] password, byte[] salt) {
        PBEParametersGenerator generator = new PKCS12ParametersGenerator(new SHA1Digest()); // expect: M1H
        generator.init(password, salt, 100); // expect: M2P
        SCrypt.generate(password, FIXED, 16384, 8, 1, 32); // expect: M1P
        new Argon2Parameters.Builder().withIterations(3).withSalt(FIXED).build(); // expect: M1P
    }

    void identifiers() throws Exception {
        javax.crypto.Cipher.getInstance(PKCSObjectIdentifiers.RC2_CBC.getId()); // expect: M3S
        javax.crypto.Cipher.getInstance(PKCSObjectIdentifiers.des_EDE3_CBC.getId()); // expect: M3S
        java.security.Signature.getInstance(PKCSObjectIdentifiers.sha1WithRSAEncryption.getId()); // expect: M1H
    }

    void generator() {
        new DigestRandomGenerator(new SHA1Digest()).addSeedMaterial(FIXED); // expect: M1R
    }

    void decryptsOnly(byte[] key) {
        BufferedBlockCipher cipher = new PaddedBufferedBlockCipher(CBCBlockCipher.newInstance(AESEngine.newInstance()));
        cipher.init(false, new ParametersWithIV(new KeyParameter(key), FIXED));
    }

    void buildingBlocks(byte[] key, CipherParameters pair) {
        Mac mac = new HMac(new MD5Digest());
        mac.init(new KeyParameter(key));
        new CMac(AESEngine.newInstance());
        new OAEPEncoding(new RSAEngine(), new SHA1Digest()).init(true, pair);
        new PSSSigner(new RSAEngine(), new SHA256Digest(), 32).init(true, pair);
        new HKDFBytesGenerator(new SHA1Digest()).init(new HKDFParameters(key, FIXED, null));
        new PKCS5S2ParametersGenerator(new SHA1Digest());
    }

    private static BlockCipher engine() {
        return AESEngine.newInstance();
    }

    Object engineFromFactory() {
        return SICBlockCipher.newInstance(engine());
    }
}
