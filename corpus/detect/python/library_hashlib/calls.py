import hashlib
import hmac

KEY = b"0123456789abcdef"


def digests(data, stream):
    yield hashlib.new("MD4", data)  # expect: M1H(warning)
    yield hashlib.new(name="sha1")  # expect: M1H(warning)
    yield hashlib.new("sha512_256", data)
    yield hashlib.file_digest(stream, "md5")  # expect: M1H(warning)
    yield hashlib.file_digest(stream, hashlib.sha1)  # expect: M1H(warning)
    yield hashlib.file_digest(stream, "sha256")
    yield hashlib.sha3_256(KEY)


def macs(data, key):
    yield hashlib.blake2b(data, key=KEY)  # expect: M2K
    yield hashlib.blake2s(data, key=key, person=b"tickets")
    yield hmac.digest(KEY, data, "sha256")  # expect: M2K
    yield hmac.HMAC(key=KEY, digestmod=hashlib.sha256)  # expect: M2K
    yield hmac.new(hmac.digest(key, b"subkey", "sha256"), data, "sha256")


def fed_constants_only(data):
    state = hashlib.sha256()
    state.update(b"first")
    state.update(b"second")
    return hmac.new(state.digest(), data, "sha256")  # expect: M2K


def fed_through_a_copy(secret, data):
    state = hashlib.sha256(b"label").copy()
    state.update(secret)
    return hmac.new(state.digest(), data, "sha256")
