import hashlib
import hmac

from Crypto.Cipher import AES, DES3
from cryptography.hazmat.primitives.ciphers import algorithms

DIGESTS = {"old": hashlib.md5, "new": hashlib.sha256}


def apply(function, data):
    return function(data).hexdigest()


def tag(key, data, function):
    return hmac.new(key, data, function).digest()


def make(module, key):
    return module.new(key, module.MODE_CBC)


def uses(key, data):
    yield apply(hashlib.sha1, data)  # expect: M1H(warning)
    yield apply(hashlib.sha256, data)
    yield tag(key, data, hashlib.md5)
    yield make(DES3, key)  # expect: M3S
    yield make(AES, key)
    yield DIGESTS["new"](data)
    yield DIGESTS["old"](data)  # expect: M1H(warning)
    yield (lambda: hashlib.md5)()(data)  # expect: M1H(warning)


class Suite:
    algorithm = algorithms.Blowfish

    def start(self, key):
        return self.algorithm(key)  # expect: M3S


class Signer:
    def __call__(self, key, data):
        return hmac.new(key, data, "sha256")


def called_object(data):
    return Signer()(b"0123456789abcdef", data)  # expect: M2K
