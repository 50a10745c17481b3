import hashlib

from Crypto.Cipher import AES

NAME = "sha" + "1"
MODE = "ecb"


def by_name(name, data):
    return getattr(hashlib, name)(data)


def uses(key, data, chosen):
    yield getattr(hashlib, "md5")(data)  # expect: M1H(warning)
    yield getattr(hashlib, "md5", None)(data)  # expect: M1H(warning)
    yield getattr(hashlib, NAME)(data)  # expect: M1H(warning)
    yield getattr(hashlib, chosen)(data)
    yield by_name("md5", data)  # expect: M1H(warning)
    yield by_name("sha256", data)
    yield AES.new(key, getattr(AES, f"MODE_{MODE.upper()}"))  # expect: M1S


class Holder:
    def __init__(self):
        setattr(self, "key", b"0123456789abcdef")

    def cipher(self):
        return AES.new(getattr(self, "key"), AES.MODE_GCM)  # expect: M2K
