import os
import random
import secrets

from Crypto.Cipher import AES

MASKED = [0x10, 0x21, 0x32, 0x43] * 4


def built():
    yield AES.new(bytes(range(16)), AES.MODE_GCM)  # expect: M2K
    yield AES.new(bytes(byte ^ 0x5A for byte in MASKED), AES.MODE_GCM)  # expect: M2K
    yield AES.new("".join(map(chr, MASKED)).encode(), AES.MODE_GCM)  # expect: M2K
    yield AES.new(bytes(a ^ b for a, b in zip(MASKED, os.urandom(16))), AES.MODE_GCM)


def filled_with_constants():
    key = bytearray(16)
    for index in range(16):
        key[index] = index * 7
    return AES.new(key, AES.MODE_GCM)  # expect: M2K


def filled_at_random():
    key = bytearray(16)
    for index in range(len(key)):
        key[index] = secrets.randbelow(256)
    return AES.new(bytes(key), AES.MODE_GCM)


def grown_weakly():
    key = bytearray()
    while len(key) < 16:
        key.append(random.getrandbits(8))
    return AES.new(bytes(key), AES.MODE_GCM)  # expect: M1R


def filled_by_a_slice():
    key = bytearray(16)
    key[:] = os.urandom(16)
    return AES.new(key, AES.MODE_GCM)


def filled_by_a_file(stream):
    key = bytearray(16)
    stream.readinto(key)
    return AES.new(key, AES.MODE_GCM)
