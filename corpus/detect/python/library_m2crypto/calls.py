from M2Crypto import DH, EC, EVP, RC4, RSA, Rand

ENCRYPT, DECRYPT = 1, 0


def ciphers(key):
    yield EVP.Cipher("aes_128_ecb", key, b"", ENCRYPT)  # expect: M1S
    yield EVP.Cipher("des_ede3_cbc", key, Rand.rand_bytes(8), ENCRYPT)  # expect: M3S
    yield EVP.Cipher("bf_cbc", key, Rand.rand_bytes(8), ENCRYPT)  # expect: M3S
    yield EVP.Cipher(alg="aes_256_cbc", key=key, iv=b"\0" * 16, op=ENCRYPT)  # expect: M2S
    yield EVP.Cipher(alg="aes_256_cbc", key=key, iv=b"\0" * 16, op=DECRYPT)
    yield EVP.Cipher("aes_256_cbc", key, Rand.rand_bytes(16), ENCRYPT, key_as_bytes=1)  # expect: M1H, M1P, M2P
    yield EVP.Cipher("aes_256_cbc", key, Rand.rand_bytes(16), ENCRYPT, key_as_bytes=0, d="md5", i=1)
    yield RC4.RC4(key)  # expect: M3S


def public_keys(path, data):
    key = RSA.load_key(path)
    yield key.private_decrypt(data, RSA.no_padding)  # expect: M1A
    yield key.public_encrypt(data, RSA.pkcs1_oaep_padding)
    yield key.private_encrypt(data, RSA.pkcs1_padding)
    yield key.sign(data, "md5")  # expect: M1H
    yield key.sign(data, "sha256")


def sizes():
    yield RSA.gen_key(1024, 65537)  # expect: M1K
    yield DH.gen_params(512, 2)  # expect: M1K
    yield EC.gen_params(EC.NID_secp160r1)  # expect: M1K
    yield EC.gen_params(EC.NID_X9_62_prime256v1)


def hashing(password, data):
    yield EVP.MessageDigest("sha1")  # expect: M1H(warning)
    yield EVP.hmac(password, data, "sha1")
    yield EVP.pbkdf2(password, b"saltsalt", 100, 32)  # expect: M1P, M2P
