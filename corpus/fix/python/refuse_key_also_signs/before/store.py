import hashlib
import hmac
import os

from Crypto.Cipher import AES


class Session:
    def __init__(self, password):
        self.key = hashlib.md5(password).digest()

    def seal(self, data):
        iv = os.urandom(16)
        return iv + AES.new(self.key, AES.MODE_CFB, iv).encrypt(data)

    def open(self, blob):
        return AES.new(self.key, AES.MODE_CFB, blob[:16]).decrypt(blob[16:])

    def cookie(self, user):
        return hmac.new(self.key, user, "sha256").hexdigest()
