import hashlib
import os
import random

import ecdsa
from ecdsa import NIST256p, SigningKey, VerifyingKey


def curves():
    yield SigningKey.generate()  # expect: M1K
    yield SigningKey.generate(curve=ecdsa.SECP160r1)  # expect: M1K
    yield SigningKey.generate(curve=ecdsa.curves.SECP256k1)


def hashes(data):
    yield SigningKey.generate(NIST256p).sign(data)  # expect: M1H
    yield SigningKey.generate(NIST256p).sign(data, hashfunc=hashlib.sha256)
    yield SigningKey.generate(NIST256p, hashfunc=hashlib.sha256).sign(data)
    yield SigningKey.generate(NIST256p, hashfunc=hashlib.sha256).sign_deterministic(data, hashlib.md5)  # expect: M1H
    yield SigningKey.generate(ecdsa.Ed25519).sign(data)
    yield SigningKey.generate(NIST256p).sign_digest(hashlib.sha256(data).digest())


def entropy():
    yield SigningKey.generate(NIST256p, entropy=random.randbytes)  # expect: M1R
    yield SigningKey.generate(NIST256p, entropy=os.urandom)
    yield SigningKey.generate(NIST256p, entropy=ecdsa.util.PRNG(b"seed"))  # expect: M1R


def embedded():
    yield SigningKey.from_string(b"\x07" * 32, NIST256p, hashlib.sha256)  # expect: M2K
    yield VerifyingKey.from_string(b"\x07" * 64, NIST256p, hashlib.sha256)
