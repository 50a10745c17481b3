import os

from Crypto.Cipher import AES
from Crypto.PublicKey import RSA

BITS = 1024
BITS *= 4


def overwritten():
    key = bytes(16)
    key = os.urandom(16)
    return AES.new(key, AES.MODE_GCM)


def wiped_afterwards():
    key = os.urandom(16)
    cipher = AES.new(key, AES.MODE_GCM)
    key = bytes(16)
    return cipher, key


def swapped():
    weak, strong = 4096, 1024
    weak, strong = strong, weak
    yield RSA.generate(strong)
    yield RSA.generate(weak)  # expect: M1K


def module_level():
    return RSA.generate(BITS)


def walrus_and_chain():
    first = second = (bits := 512) * 2
    yield RSA.generate(second)  # expect: M1K
    yield RSA.generate(first * 2 + bits)


def after_a_failure(path):
    try:
        with open(path, "rb") as stream:
            key = stream.read()
    except OSError:
        key = b"0123456789abcdef"
    return AES.new(key, AES.MODE_GCM)  # expect: M2K


def cleaning_up(key, work):
    try:
        return work()
    finally:
        AES.new(key, AES.MODE_ECB)  # expect: M1S
