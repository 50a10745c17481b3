import hashlib
import os

from Crypto.Protocol.KDF import PBKDF2, scrypt
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.kdf.scrypt import Scrypt

SALT = bytes.fromhex("00ff" * 8)


def constant(password):
    yield hashlib.pbkdf2_hmac("sha256", password, SALT, 600_000)  # expect: M1P
    yield hashlib.scrypt(password, salt=b"", n=2**17, r=8, p=1)  # expect: M1P
    yield scrypt(password, "pepper", 32, 2**17, 8, 1)  # expect: M1P
    yield Scrypt(SALT[:8], 32, 2**17, 8, 1).derive(password)  # expect: M1P


def fresh(password):
    return PBKDF2(password, os.urandom(16), count=600_000)


def stored(password, record):
    return PBKDF2(password, record["salt"], count=600_000)


def prefixed(password):
    return PBKDF2(password, b"v2:" + os.urandom(16), count=600_000)


def from_a_key(master):
    return HKDF(hashes.SHA256(), 32, SALT, b"files").derive(master)
