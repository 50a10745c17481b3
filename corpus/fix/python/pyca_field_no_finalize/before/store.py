from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes


class Box:
    IV = b"1234567890123456"

    def __init__(self, key):
        self.cipher = Cipher(algorithms.AES(key), modes.CTR(self.IV))

    def seal(self, data):
        return self.cipher.encryptor().update(data)

    def open(self, data):
        d = self.cipher.decryptor()
        return d.update(data)


def protect(secret, text):
    return Box(secret).seal(text.encode()).hex()


def recover(secret, token):
    return Box(secret).open(bytes.fromhex(token)).decode()
