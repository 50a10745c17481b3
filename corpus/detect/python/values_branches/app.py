import hashlib
import sys
from typing import TYPE_CHECKING

from Crypto.PublicKey import RSA

LEGACY = False
VERSION = 3


def folded(data):
    if LEGACY or VERSION < 2:
        return hashlib.md5(data)
    elif VERSION in (3, 4) and not LEGACY:
        return hashlib.sha256(data)
    return hashlib.sha1(data)


def undecided(data):
    if sys.argv[1:]:
        return hashlib.md5(data)  # expect: M1H(warning)
    return hashlib.sha256(data)


def size(quick):
    return RSA.generate(1024 if quick else 4096)


def only_slow_callers():
    return size(False), size(quick=False)


def defaulted(bits=None):
    if bits is None:
        bits = 1024
    return RSA.generate(bits)


def always_passes_a_size():
    return defaulted(4096)


def matched(profile):
    match profile:
        case "test" | "demo":
            return 512
        case ("custom", bits):
            return bits
        case {"bits": bits}:
            return bits
        case _:
            return 4096


def matches():
    yield RSA.generate(matched("live"))
    yield RSA.generate(matched("demo"))  # expect: M1K


def searched(wanted):
    for bits in (2048, 4096):
        if bits == wanted:
            break
    else:
        bits = 1024
    return RSA.generate(bits)  # expect: M1K


def never_loops(data):
    while LEGACY:
        data = hashlib.md5(data).digest()
    return data


if not TYPE_CHECKING and __name__ == "__main__":
    RSA.generate(1024)  # expect: M1K
