import hashlib
import hmac
import random
import secrets
import string
import time
import uuid

import numpy as np
from Crypto.Cipher import AES
from Crypto.PublicKey import RSA
from nacl.utils import randombytes_deterministic


def weak_key():
    return AES.new(random.randbytes(32), AES.MODE_GCM)  # expect: M1R


def weak_key_of_its_own_generator():
    generator = random.Random(7)
    return AES.new(generator.getrandbits(128).to_bytes(16, "big"), AES.MODE_GCM)  # expect: M1R


def hashing_does_not_help(body):
    return hmac.new(hashlib.sha256(str(random.random()).encode()).digest(), body, "sha256")  # expect: M1R


def weak_salt(password):
    salt = "".join(random.choices(string.ascii_letters, k=16))
    return hashlib.pbkdf2_hmac("sha256", password, salt.encode(), 600_000)  # expect: M1R


def from_numpy():
    return AES.new(np.random.default_rng().bytes(32), AES.MODE_GCM)  # expect: M1R


def weak_source_of_primes():
    return RSA.generate(3072, randfunc=random.Random(7).randbytes)  # expect: M1R


def seeded():
    yield randombytes_deterministic(32, b"\x01" * 32)  # expect: M1R
    yield randombytes_deterministic(32, int(time.time()).to_bytes(32, "big"))  # expect: M1R
    yield randombytes_deterministic(32, secrets.token_bytes(32))


def strong():
    yield AES.new(random.SystemRandom(7).randbytes(32), AES.MODE_GCM)
    yield AES.new(uuid.uuid4().bytes, AES.MODE_GCM)
    yield AES.new("".join(secrets.choice(string.ascii_letters) for _ in range(32)).encode(), AES.MODE_GCM)


def jitter():
    random.seed(0)
    time.sleep(random.random())


def choice_among_secrets(keys):
    return AES.new(random.choice(keys), AES.MODE_GCM)
