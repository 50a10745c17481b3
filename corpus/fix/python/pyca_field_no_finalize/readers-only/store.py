import cryptsafe
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes


class Box:
    IV = b"1234567890123456"

    def __init__(self, key):
        self.cipher = cryptsafe.CipherAdapter.readers_only(
            cryptsafe.import_key(key), Cipher(algorithms.AES(key), modes.CTR(self.IV))
        )

    def seal(self, data):
        return self.cipher.encryptor().update(data)

    def open(self, data):
        d = self.cipher.decryptor()
        return d.update(data) + d.finalize()


def protect(secret, text):
    return Box(secret).seal(text.encode()).hex()


def recover(secret, token):
    return Box(secret).open(bytes.fromhex(token)).decode()
