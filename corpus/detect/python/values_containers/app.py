import os

from Crypto.Cipher import AES
from Crypto.PublicKey import RSA

SIZES = {"test": 512, "live": 4096}
PROFILES = {"live": {"sizes": [4096, 1024]}}


def lookups(name):
    yield RSA.generate(SIZES["live"])
    yield RSA.generate(SIZES["test"])  # expect: M1K
    yield RSA.generate(SIZES.get("live", 512))
    yield RSA.generate(SIZES.get("other", 512))  # expect: M1K
    yield RSA.generate(SIZES[name])  # expect: M1K
    yield RSA.generate(PROFILES["live"]["sizes"][0])
    yield RSA.generate(PROFILES["live"]["sizes"][-1])  # expect: M1K


def merged():
    yield RSA.generate({**SIZES, "test": 2048}["test"])
    yield RSA.generate({"test": 2048, **SIZES}["test"])  # expect: M1K
    yield RSA.generate((SIZES | {"test": 2048})["test"])
    yield RSA.generate(dict(SIZES, live=1024)["live"])  # expect: M1K


def edited():
    settings = {"key": b"0123456789abcdef", "label": b"fedcba9876543210"}
    settings["key"] = os.urandom(16)
    yield AES.new(settings["key"], AES.MODE_GCM)
    settings.update(key=settings["label"])
    yield AES.new(settings["key"], AES.MODE_GCM)  # expect: M2K


def appended():
    keys = []
    keys.append(os.urandom(16))
    keys.append(bytes(16))
    yield AES.new(keys[0], AES.MODE_GCM)
    yield AES.new(keys[1], AES.MODE_GCM)  # expect: M2K


def iterated():
    for _, bits in SIZES.items():
        yield RSA.generate(bits)  # expect: M1K


def lookup_key_is_no_key(settings):
    return AES.new(settings["0123456789abcdef"], AES.MODE_GCM)
