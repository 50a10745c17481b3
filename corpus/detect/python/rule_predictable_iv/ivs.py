import hashlib
import os
import random
import struct
import time

from Crypto.Cipher import AES
from Crypto.Util import Counter
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

DRAWN_AT_IMPORT = os.urandom(12)


def zeros(key, data):
    return AES.new(key, AES.MODE_CBC, b"\0" * AES.block_size).encrypt(data)  # expect: M2S


def zeros_to_decrypt(key, data):
    return AES.new(key, AES.MODE_CBC, b"\0" * AES.block_size).decrypt(data)


def direction_unseen(key):
    return AES.new(key, AES.MODE_CFB, iv=bytes(16))  # expect: M2S


def from_the_key(key, data):
    return AES.new(key, AES.MODE_CBC, hashlib.sha256(key).digest()[:16]).encrypt(data)  # expect: M2S


def from_the_key_and_message(key, data):
    return AES.new(key, AES.MODE_CBC, hashlib.sha256(key + data).digest()[:16]).encrypt(data)


def from_the_clock(key, data):
    return AESGCM(key).encrypt(struct.pack(">Id", 0, time.time()), data, None)  # expect: M2S


def from_a_weak_generator(key, data):
    iv = bytes(random.randint(0, 255) for _ in range(16))
    return Cipher(algorithms.AES(key), modes.CBC(iv)).encryptor().update(data)  # expect: M2S


def drawn_at_import(key, data):
    return AESGCM(key).encrypt(DRAWN_AT_IMPORT, data, None)  # expect: M2S


def drawn_as_a_default(key, data, nonce=os.urandom(12)):
    return AESGCM(key).encrypt(nonce, data, None)  # expect: M2S


def drawn_before_the_loop(key, messages):
    nonce = os.urandom(12)
    return [AESGCM(key).encrypt(nonce, message, None) for message in messages]  # expect: M2S


def drawn_in_the_loop(key, messages):
    for message in messages:
        nonce = os.urandom(12)
        yield nonce + AESGCM(key).encrypt(nonce, message, None)


def used_twice(key, first, second):
    aead, nonce = AESGCM(key), os.urandom(12)
    head = aead.encrypt(nonce, first, None)
    return head, aead.encrypt(nonce, second, None)  # expect: M2S


def round_trip(key, data):
    aead, nonce = AESGCM(key), os.urandom(12)
    return aead.decrypt(nonce, aead.encrypt(nonce, data, None), None)


def one_stream_in_pieces(key, pieces):
    iv = os.urandom(16)
    encryptor = Cipher(algorithms.AES(key), modes.CTR(iv)).encryptor()
    return iv + b"".join(encryptor.update(piece) for piece in pieces)


def counter_from_one(key, data):
    return AES.new(key, AES.MODE_CTR, counter=Counter.new(128)).encrypt(data)  # expect: M2S


def counter_with_a_random_prefix(key, data):
    return AES.new(key, AES.MODE_CTR, counter=Counter.new(64, prefix=os.urandom(8))).encrypt(data)


def empty_nonce_with_a_random_start(key, data):
    return AES.new(key, AES.MODE_CTR, nonce=b"", initial_value=os.urandom(16)).encrypt(data)


def nonce_left_to_the_library(key, data):
    return AES.new(key, AES.MODE_CTR, initial_value=0).encrypt(data)


def numbered(key, messages):
    aead = AESGCM(key)
    return [aead.encrypt(number.to_bytes(12, "big"), message, None) for number, message in enumerate(messages)]


class Channel:
    def __init__(self, key):
        self.aead = AESGCM(key)
        self.sent = 0

    def send(self, data):
        self.sent += 1
        return self.aead.encrypt(self.sent.to_bytes(12, "big"), data, None)
