import functools
import hashlib
from functools import partial

from Crypto.Cipher import AES
from Crypto.PublicKey import RSA

blocks = partial(AES.new, mode=AES.MODE_ECB)
small = functools.partial(RSA.generate, bits=1024)
stretch = partial(partial(hashlib.pbkdf2_hmac, "sha256"), iterations=100)


def uses(key, password, salt):
    yield blocks(key)  # expect: M1S
    yield blocks(key, mode=AES.MODE_GCM)
    yield small(bits=4096)
    yield stretch(password, salt)  # expect: M2P
