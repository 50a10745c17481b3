import enum
import hashlib

from Crypto.PublicKey import RSA


class Digest(enum.Enum):
    MD5 = hashlib.md5
    SHA256 = hashlib.sha256


class Name(str, enum.Enum):
    OLD = "sha1"
    NEW = "sha256"


class Level(enum.Enum):
    LOW = ("low", 1024)
    HIGH = ("high", 4096)

    def __init__(self, label, bits):
        self.label = label
        self.bits = bits


class Era(enum.Enum):
    OLD = enum.auto()
    NEW = enum.auto()


def size_for(era):
    return 1024 if era is Era.OLD else 4096


def uses(data):
    yield Digest.MD5.value(data)  # expect: M1H(warning)
    yield Digest.SHA256.value(data)
    yield hashlib.new(Digest.MD5.name)  # expect: M1H(warning)
    yield hashlib.new(Name.OLD)  # expect: M1H(warning)
    yield hashlib.new(Name.NEW.value)
    yield RSA.generate(Level.LOW.bits)  # expect: M1K
    yield RSA.generate(Level.HIGH.value[1])
    yield RSA.generate(size_for(Era.OLD))  # expect: M1K
    yield RSA.generate(size_for(Era.NEW))
