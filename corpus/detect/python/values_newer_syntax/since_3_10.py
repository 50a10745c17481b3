import hashlib
import os

from Crypto.Cipher import AES


def named_in_a_test(data):
    if (name := os.environ.get("DIGEST", "md5")) and data:
        return hashlib.new(name, data)  # expect: M1H(warning)


def matched(request, key):
    match request:
        case {"mode": "old", **rest}:
            return AES.new(key, AES.MODE_ECB), rest  # expect: M1S
        case [first, *_] | Request(first):
            return hashlib.md5(first)  # expect: M1H(warning)
        case _:
            return hashlib.sha1(request)  # expect: M1H(warning)


def decided(data):
    match "new":
        case "old":
            return hashlib.md5(data)
        case "new":
            return hashlib.sha256(data)
