import hashlib as digests
import importlib

import Crypto.Cipher.DES3 as triple
import Crypto.PublicKey.RSA
from Crypto.Cipher import AES as DES
from Crypto.Cipher import ARC4 as AES
from hashlib import md5 as checksum

make = digests.sha1
loaded = importlib.import_module("Crypto.Cipher.Blowfish")


def uses(key, data):
    yield checksum(data)  # expect: M1H(warning)
    yield make(data)  # expect: M1H(warning)
    yield triple.new(key, triple.MODE_CBC)  # expect: M3S
    yield Crypto.PublicKey.RSA.generate(1024)  # expect: M1K
    yield DES.new(key, DES.MODE_GCM)
    yield AES.new(key)  # expect: M3S
    yield loaded.new(key, loaded.MODE_CBC)  # expect: M3S
    yield __import__("hashlib").md5(data)  # expect: M1H(warning)


def local_import(data):
    from hashlib import sha1 as fingerprint

    return fingerprint(data)  # expect: M1H(warning)
