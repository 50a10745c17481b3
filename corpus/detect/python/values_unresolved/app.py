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


def _absorb(state, *parts):
    for part in parts:
        state.update(part)


def mixed_by_a_helper(secret):
    state = hashlib.sha256(b"label")
    _absorb(state, b"second edition", secret)
    return AES.new(state.digest(), AES.MODE_GCM)


def gathered(secret):
    key = b""
    for part in (b"a sixteen b label", secret):
        key += part
    return AES.new(key, AES.MODE_GCM)


def read_through_a_view(stream):
    key = bytearray(32)
    stream.readinto(memoryview(key))
    return AES.new(bytes(key), AES.MODE_GCM)


def _stretch(password, salt, **changes):
    options = {"iterations": 100}
    options.update(changes)
    return hashlib.pbkdf2_hmac("sha256", password, salt, **options)


def overridden(password, salt):
    return _stretch(password, salt, iterations=600000)


def extended_by_nothing(secret):
    parts = [secret]
    parts.extend(None)
    return AES.new(b"".join(parts), AES.MODE_GCM)
