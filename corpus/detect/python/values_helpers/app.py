import array
import configparser
import datetime
import hashlib
import itertools
import json
import random
import string
import textwrap
import uuid
from base64 import b64decode

from Crypto.Cipher import AES

MASKED = b"0123456789abcdef"


def constants():
    yield AES.new(bytes.fromhex(json.loads('{"k": "00112233445566778899aabbccddeeff"}')["k"]), AES.MODE_GCM)  # expect: M2K
    yield AES.new(bytes(a ^ b for a, b in zip(MASKED, itertools.cycle(b"xy"))), AES.MODE_GCM)  # expect: M2K
    yield AES.new(textwrap.dedent("  0123456789abcdef").encode(), AES.MODE_GCM)  # expect: M2K
    yield AES.new(array.array("B", [1] * 16).tobytes(), AES.MODE_GCM)  # expect: M2K
    yield AES.new(str.encode("0123456789abcdef"), AES.MODE_GCM)  # expect: M2K
    yield AES.new(uuid.UUID("12345678123456781234567812345678").bytes, AES.MODE_GCM)  # expect: M2K
    yield hashlib.new(f"md{5:d}")  # expect: M1H(warning)


def predictable(key, data):
    yield AES.new(f"{random.getrandbits(128):032x}".encode(), AES.MODE_GCM)  # expect: M1R
    yield AES.new("".join(random.sample(string.printable, 16)).encode(), AES.MODE_GCM)  # expect: M1R
    yield AES.new(key, AES.MODE_CBC, uuid.uuid1().bytes).encrypt(data)  # expect: M2S
    yield AES.new(key, AES.MODE_GCM, datetime.datetime.now().isoformat().encode()).encrypt(data)  # expect: M2S


def an_option_is_no_default(path):
    settings = configparser.ConfigParser()
    settings.read(path)
    return AES.new(settings.get("encryption", "key-for-the-archive").encode(), AES.MODE_GCM)


def key_and_iv_from_one_message(text, data):
    fields = json.loads(text)
    yield AES.new(b64decode(fields["key"]), AES.MODE_CBC, b64decode(fields["iv"])).encrypt(data)
    key, _, iv = text.partition(b":")
    yield AES.new(key, AES.MODE_CBC, iv).encrypt(data)
