import hashlib

from Crypto.Cipher import AES
from Crypto.PublicKey import RSA


class Keys:
    bits = 3072

    def generate(self):
        return RSA.generate(self.bits)  # expect: M1K


class Digests:
    def name(self):
        raise NotImplementedError

    def start(self):
        return hashlib.new(self.name())  # expect: M1H(warning)


class Box:
    def __init__(self, key, mode):
        self.cipher = AES.new(key, mode)


class Stretcher:
    rounds = 10

    def stretch(self, password, salt):
        return hashlib.pbkdf2_hmac("sha256", password, salt, self.rounds)
