"""Constants that stand beside outside input, and are no key."""
import hashlib
import hmac
import struct

from Crypto.Cipher import AES


def stretched(password, salt):
    state = hashlib.sha512(salt + password)
    for turn in range(100000):
        state = hashlib.sha512(struct.pack("<I", turn) + state.digest())
    return AES.new(state.digest()[:32], AES.MODE_GCM)


def as_bytes(value):
    return value if isinstance(value, bytes) else b""


def placeholder(password, salt):
    return AES.new(hashlib.sha256(as_bytes(password) + as_bytes(salt)).digest(), AES.MODE_GCM)


def labelled(session):
    return AES.new(hashlib.sha256((session or b"") + b"sealing label").digest(), AES.MODE_GCM)


def option(settings, data):
    return hmac.new(settings.get("section-of-the-file", "signing_key").encode(), data, "sha256")


def fallback(settings, data):
    return hmac.new(settings.get("signing_key", "a-value-for-local-runs").encode(), data, "sha256")  # expect: M2K


def only_measured():
    return hashlib.sha1().digest_size


def ignored_iv(key, data):
    return AES.new(key, AES.MODE_ECB, bytes(16)).encrypt(data)  # expect: M1S


def narrowed(old, data):
    name = "md5" if old else "sha256"
    if name == "md5":
        raise ValueError(name)
    return hashlib.new(name, data)
