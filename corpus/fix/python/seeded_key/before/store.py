import random

from Crypto.Cipher import AES
from Crypto.Util.Padding import pad, unpad


def _key(passphrase: bytes):
    rng = random.Random(passphrase)
    return bytes(rng.getrandbits(8) for _ in range(16))


def protect(secret, text):
    return AES.new(_key(secret), AES.MODE_ECB).encrypt(pad(text.encode(), 16)).hex()


def recover(secret, token):
    return unpad(AES.new(_key(secret), AES.MODE_ECB).decrypt(bytes.fromhex(token)), 16).decode()
