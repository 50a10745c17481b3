import hashlib
from hashlib import md5, sha1

from Crypto.Cipher import AES

KEY = b"0123456789abcdef"


def sha1(data):
    return hashlib.sha256(data)


def redefined(data):
    return sha1(data)


def parameter(md5, data):
    return md5(data)


def local(data):
    md5 = hashlib.sha256
    return md5(data)


def loop_variable(keys):
    return [AES.new(KEY, AES.MODE_GCM) for KEY in keys]


def after_the_comprehension(keys):
    sizes = [len(KEY) for KEY in keys]
    return sizes, AES.new(KEY, AES.MODE_GCM)  # expect: M2K


class Shadow:
    md5 = hashlib.sha256
    empty = md5(b"")

    def method_sees_the_global(self, data):
        return md5(data)  # expect: M1H(warning)

    def attribute(self, data):
        return self.md5(data)
