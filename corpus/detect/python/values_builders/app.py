import hashlib
import os


class Builder:
    def __init__(self):
        self._rounds = 1
        self._salt = b"default"

    def rounds(self, count):
        self._rounds = count
        return self

    def salt(self, salt):
        self._salt = salt
        return self

    def settings(self):
        return self._salt, self._rounds


def complete(password):
    return hashlib.pbkdf2_hmac("sha256", password, *Builder().rounds(600_000).salt(os.urandom(16)).settings())


def salt_left_out(password):
    return hashlib.pbkdf2_hmac("sha256", password, *Builder().rounds(600_000).settings())  # expect: M1P


def last_call_wins(password):
    builder = Builder().salt(os.urandom(16))
    builder.rounds(600_000)
    builder.rounds(10)
    return hashlib.pbkdf2_hmac("sha256", password, *builder.settings())  # expect: M2P
