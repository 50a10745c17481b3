import hashlib

from Crypto.Cipher import AES
from Crypto.PublicKey import RSA


def same(value):
    return value


def pair(bits=1024):
    return RSA.generate(bits)


def cipher(key, *arguments, **options):
    return AES.new(key, *arguments, **options)


def stretch(password, *, salt, rounds=600_000):
    return _stretch(rounds, salt, password)


def _stretch(rounds, salt, password):
    return hashlib.pbkdf2_hmac("sha256", password, salt, rounds)


def material():
    return b"0123456789abcdef", 4096


def halve(bits, times):
    return bits if times == 0 else halve(bits // 2, times - 1)


def never_called(bits=512):
    return RSA.generate(bits)  # expect: M1K
