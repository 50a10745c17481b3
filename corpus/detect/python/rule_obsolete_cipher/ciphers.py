import os

from Crypto.Cipher import AES, ARC2, ARC4, CAST, DES, DES3, ChaCha20
from cryptography.hazmat.decrepit.ciphers import algorithms as old
from cryptography.hazmat.primitives.ciphers import algorithms


def obsolete(key):
    yield DES.new(os.urandom(8), DES.MODE_CBC)  # expect: M3S
    yield DES3.new(key, DES3.MODE_CFB)  # expect: M3S
    yield ARC2.new(key, ARC2.MODE_CBC)  # expect: M3S
    yield ARC4.new(key)  # expect: M3S
    yield CAST.new(key, CAST.MODE_ECB)  # expect: M1S, M3S
    yield old.IDEA(key)  # expect: M3S
    yield old.Blowfish(key)  # expect: M3S
    yield algorithms.TripleDES(key)  # expect: M3S


def current(key):
    yield AES.new(key, AES.MODE_GCM)
    yield ChaCha20.new(key=key)
    yield old.Camellia(key)


def only_its_sizes():
    return DES3.block_size, old.ARC4.key_sizes
