import base64

import cryptsafe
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
        return cryptsafe.CipherAdapter(
            cryptsafe.import_key(self.key),
            legacy=lambda: Blowfish.new(self.key, Blowfish.MODE_ECB),
            block_size=8,
        )


def protect(secret, text):
    return BlowfishCodec(secret).encode(text)


def recover(secret, token):
    return BlowfishCodec(secret).decode(token)
