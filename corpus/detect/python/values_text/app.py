import base64
import binascii
import codecs
import hashlib
import struct

from Crypto.Cipher import AES

VERSION = 5


def names():
    yield hashlib.new(f"md{VERSION}")  # expect: M1H(warning)
    yield hashlib.new("sha%d" % 1)  # expect: M1H(warning)
    yield hashlib.new("sha{}".format(256))
    yield hashlib.new("5dm"[::-1])  # expect: M1H(warning)
    yield hashlib.new("sha1".replace("1", "512"))
    yield hashlib.new("\x6d" "\144" "\N{DIGIT FIVE}")  # expect: M1H(warning)
    yield hashlib.new("".join(["s", "h", "a", "1"]))  # expect: M1H(warning)
    yield hashlib.new("rsa-sha1".split("-")[1])  # expect: M1H(warning)
    yield hashlib.new(base64.b64decode("bWQ1").decode())  # expect: M1H(warning)


def keys(secret):
    yield AES.new(binascii.unhexlify("00" * 16), AES.MODE_GCM)  # expect: M2K
    yield AES.new(codecs.decode("00" * 16, "hex"), AES.MODE_GCM)  # expect: M2K
    yield AES.new(struct.pack(">4I", 1, 2, 3, 4), AES.MODE_GCM)  # expect: M2K
    yield AES.new(bytes("sixteen byte key", "utf-8"), AES.MODE_GCM)  # expect: M2K
    yield AES.new(bytes(secret, "utf-8"), AES.MODE_GCM)
    yield AES.new("short".zfill(16).encode(), AES.MODE_GCM)  # expect: M2K
    yield AES.new(f"{secret:<16}".encode("ascii"), AES.MODE_GCM)
    yield AES.new(b"prefix--" + secret, AES.MODE_GCM)
    yield AES.new(b"-".join([b"prefix", secret]), AES.MODE_GCM)
