from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes


class Codec:
    def __init__(self, key):
        cipher = Cipher(algorithms.AES(key), modes.ECB())
        self.enc = cipher.encryptor()
        self.dec = cipher.decryptor()

    def seal(self, data):
        return self.enc.update(data.ljust(64))

    def open(self, data):
        return self.dec.update(data).rstrip()
