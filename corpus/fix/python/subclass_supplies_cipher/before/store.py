import base64

from Crypto.Cipher import Blowfish
from Crypto.Util.Padding import pad, unpad


class BaseCodec(object):
    def make_cipher(self):
        raise NotImplementedError

    def encode(self, text):
        cipher = self.make_cipher()
        return base64.b64encode(cipher.encrypt(pad(text.encode(), cipher.block_size))).decode()

    def decode(self, token):
        cipher = self.make_cipher()
        return unpad(cipher.decrypt(base64.b64decode(token)), cipher.block_size).decode()


class BlowfishCodec(BaseCodec):
    def __init__(self, key):
        self.key = key

    def make_cipher(self):
        return Blowfish.new(self.key, Blowfish.MODE_ECB)


def protect(secret, text):
    return BlowfishCodec(secret).encode(text)


def recover(secret, token):
    return BlowfishCodec(secret).decode(token)
