import hashlib

import cryptsafe
from Cryptodome.Cipher import AES
from Cryptodome.Util.Padding import pad, unpad


class Codec:
    __slots__ = ("_key", "_safe_key",)

    def __init__(self, password):
        self._safe_key = cryptsafe.keygen(password=password)
        self._key = hashlib.md5(password).digest()

    def dump(self, text):
        return cryptsafe.encrypt(pad(text.encode(), 16), self._safe_key).hex()

    def load(self, token):
        plaintext = cryptsafe.decrypt(
            bytes.fromhex(token),
            self._safe_key,
            legacy=lambda old: AES.new(self._key, AES.MODE_ECB).decrypt(old),
        )
        return unpad(plaintext, 16).decode()


def protect(secret, text):
    return Codec(secret).dump(text)


def recover(secret, token):
    return Codec(secret).load(token)
