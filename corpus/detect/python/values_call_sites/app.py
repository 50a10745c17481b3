import os

from Crypto.Cipher import AES
from Crypto.PublicKey import RSA

from wrappers import cipher, halve, material, pair, same, stretch


def uses(key, password):
    yield RSA.generate(same(4096)), same(512)
    yield RSA.generate(same(same(512)))  # expect: M1K
    yield pair(4096)
    yield pair(bits=768)  # expect: M1K
    yield cipher(key, AES.MODE_ECB)  # expect: M1S
    yield cipher(key, AES.MODE_GCM, nonce=bytes(12))  # expect: M2S
    yield cipher(key, AES.MODE_GCM, nonce=os.urandom(12))
    yield stretch(password, salt=b"salt")  # expect: M1P
    yield stretch(password, salt=os.urandom(16), rounds=5)  # expect: M2P
    yield RSA.generate(halve(4096, 0))


def returned_together():
    key, bits = material()
    yield RSA.generate(bits)
    yield AES.new(key, AES.MODE_GCM)  # expect: M2K


async def fetch_size():
    return 1024


async def awaited():
    return RSA.generate(await fetch_size())  # expect: M1K
