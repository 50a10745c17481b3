import base64
from Crypto.Cipher import AES

BS = 16
pad = lambda s: s + (BS - len(s) % BS) * chr(BS - len(s) % BS)
unpad = lambda s: s[:-s[-1]]


class AESCipher:
    def __init__(self, key):
        self.key = key

    def encrypt(self, raw):
        cipher = AES.new(self.key)
        return base64.b64encode(cipher.encrypt(pad(raw)))

    def decrypt(self, enc):
        cipher = AES.new(self.key)
        return unpad(cipher.decrypt(base64.b64decode(enc)))
