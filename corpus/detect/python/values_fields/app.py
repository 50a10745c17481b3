import os

from Crypto.Cipher import AES
from Crypto.PublicKey import RSA


class Holder:
    def __init__(self, value):
        self.__value = value

    @property
    def value(self):
        return self.__value


class Pair:
    def __init__(self, left, right):
        self.left, self.right = Holder(left), Holder(right)


def kept_apart():
    fixed, fresh = Holder(b"0123456789abcdef"), Holder(os.urandom(16))
    yield AES.new(fresh.value, AES.MODE_GCM)
    yield AES.new(fixed.value, AES.MODE_GCM)  # expect: M2K


def nested():
    sizes = Pair(1024, 4096)
    yield RSA.generate(sizes.right.value)
    yield RSA.generate(sizes.left.value)  # expect: M1K


class Options:
    pass


def through_an_alias():
    options = Options()
    options.bits = 1024
    alias = options
    alias.bits = 4096
    return RSA.generate(options.bits)


def weaken(options):
    options.bits = 1024


def changed_by_a_callee():
    options = Options()
    options.bits = 4096
    weaken(options)
    return RSA.generate(options.bits)  # expect: M1K


class Vault:
    def __init__(self):
        self.key = None

    def unlock(self, key):
        self.key = key

    def cipher(self):
        return AES.new(self.key, AES.MODE_GCM)


class Guarded:
    @property
    def bits(self):
        return self._bits

    @bits.setter
    def bits(self, value):
        self._bits = value


def through_a_setter():
    guarded = Guarded()
    guarded.bits = 1024
    return RSA.generate(guarded.bits)  # expect: M1K
