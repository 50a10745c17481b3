import contextlib
import functools
import hmac
import os

from Crypto.PublicKey import RSA

_key = None
_bits = 4096


def captured():
    bits = 1024

    def generate():
        return RSA.generate(bits)  # expect: M1K

    return generate


def rebound():
    bits = 4096

    def weaken():
        nonlocal bits
        bits = 1024

    weaken()
    return RSA.generate(bits)  # expect: M1K


def load():
    global _key
    if _key is None:
        _key = os.urandom(32)
    return _key


def sign(data):
    return hmac.new(load(), data, "sha256")


def economise():
    global _bits
    _bits = 1024


def generate():
    return RSA.generate(_bits)  # expect: M1K


def signed(key):
    def decorate(function):
        @functools.wraps(function)
        def wrapper():
            return hmac.new(key, function(), "sha256")

        return wrapper

    return decorate


@signed(b"0123456789abcdef")  # expect: M2K
def report():
    return b"report"


def sizes():
    yield 4096
    yield from (2048, 1024)


def all_sizes():
    return [RSA.generate(bits) for bits in sizes()]  # expect: M1K


@contextlib.contextmanager
def borrowed():
    yield b"0123456789abcdef"


def with_a_manager(data):
    with borrowed() as key:
        return hmac.new(key, data, "sha256")  # expect: M2K
