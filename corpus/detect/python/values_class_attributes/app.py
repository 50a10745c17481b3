import hashlib

from Crypto.PublicKey import RSA

BITS = 512


class Policy:
    BITS = BITS * 2
    STRONG = BITS * 4

    class Hashing:
        NAME = "md5"

    @classmethod
    def weak(cls):
        return RSA.generate(cls.BITS)  # expect: M1K

    @staticmethod
    def strong():
        return RSA.generate(Policy.STRONG)

    def by_type(self):
        return RSA.generate(type(self).BITS)  # expect: M1K

    def by_class(self):
        return RSA.generate(self.__class__.BITS)  # expect: M1K


def nested_class():
    return hashlib.new(Policy.Hashing.NAME)  # expect: M1H(warning)


class Sized:
    def __init__(self, bits):
        self.bits = bits

    @classmethod
    def small(cls):
        return cls(1024)


def from_a_factory():
    return RSA.generate(Sized.small().bits)  # expect: M1K


class Tuned:
    bits = 4096

    def economise(self):
        type(self).bits = 1024


def after_tuning():
    return RSA.generate(Tuned.bits)  # expect: M1K
