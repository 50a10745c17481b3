import random

from Crypto.Cipher import AES

from . import random as own


def ciphers():
    yield AES.new(random.randbytes(16), AES.MODE_GCM)  # expect: M1R
    yield AES.new(own.randbytes(16), AES.MODE_GCM)
