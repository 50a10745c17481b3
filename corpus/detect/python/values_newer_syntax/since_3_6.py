import hashlib
import os

from Crypto.Cipher import AES


def formatted(user):
    AES.new(f"{user.secret}-{1:04d}".encode(), AES.MODE_GCM)
    return hashlib.new(f"{'md'}{2 + 3}")  # expect: M1H(warning)


def starred(*, names=("sha256", "sha512", "md5")):
    first, *_, last = names
    hashlib.new(first)
    return hashlib.new(last)  # expect: M1H(warning)


def counted():
    rounds = 100000

    def lower():
        nonlocal rounds
        rounds = 10

    lower()
    return lambda password: hashlib.pbkdf2_hmac("sha256", password, os.urandom(16), rounds)  # expect: M2P


async def fetch_key():
    return b"0123456789abcdef"


async def awaited(session):
    async with session as opened:
        async for message in opened:
            AES.new(await fetch_key(), AES.MODE_GCM).encrypt(message)  # expect: M2K
    return [hashlib.md5(one) async for one in session]  # expect: M1H(warning)
