import os
from dataclasses import dataclass, field

from Crypto.Cipher import AES
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.ciphers.aead import AESGCM


class DrawnWithTheClass:
    IV = os.urandom(16)

    def protect(self, key, data):
        return AES.new(key, AES.MODE_CBC, self.IV).encrypt(data)  # expect: M2S


class Restarted:
    def __init__(self, key):
        self.cipher = Cipher(algorithms.AES(key), modes.CBC(os.urandom(16)))  # expect: M2S

    def protect(self, data):
        return self.cipher.encryptor().update(data)


@dataclass
class DrawnWithTheObject:
    key: bytes
    nonce: bytes = field(default_factory=lambda: os.urandom(12))

    def protect(self, data):
        return AESGCM(self.key).encrypt(self.nonce, data, None)  # expect: M2S


class Refreshed:
    def __init__(self, key):
        self.key = key
        self.iv = bytes(16)

    def refresh(self):
        self.iv = os.urandom(16)

    def protect(self, data):
        self.refresh()
        return AES.new(self.key, AES.MODE_CBC, self.iv).encrypt(data)


class DrawnOnEachRead:
    @property
    def nonce(self):
        return os.urandom(12)

    def protect(self, key, data):
        return AESGCM(key).encrypt(self.nonce, data, None)


class OneStream:
    def __init__(self, key):
        self.iv = os.urandom(16)
        self.cipher = AES.new(key, AES.MODE_CFB, self.iv)

    def protect(self, data):
        return self.cipher.encrypt(data)


def with_a_key_of_its_own(passphrase, data):
    from hashlib import pbkdf2_hmac

    material = pbkdf2_hmac("sha256", passphrase, os.urandom(16), 600_000, 48)
    return AES.new(material[:32], AES.MODE_CBC, material[32:]).encrypt(data)
