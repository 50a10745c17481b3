import hashlib

from Crypto.Cipher import AES

MARK = b"OK:"


class WrongPassword(Exception):
    pass


class Locker:
    def __init__(self, password: str):
        self._password = password

    @property
    def key(self):
        return hashlib.md5(self._password.encode("utf-8")).hexdigest().encode()

    def lock(self, data):
        return AES.new(self.key, AES.MODE_CFB, iv=self.key[:16]).encrypt(MARK + data)

    def unlock(self, blob):
        plain = AES.new(self.key, AES.MODE_CFB, iv=self.key[:16]).decrypt(blob)
        if not plain.startswith(MARK):
            raise WrongPassword()
        return plain[len(MARK):]


def protect(secret, text):
    return Locker(secret.hex()).lock(text.encode()).hex()


def recover(secret, token):
    return Locker(secret.hex()).unlock(bytes.fromhex(token)).decode()
