import hashlib
import hmac
import os
from getpass import getpass

from Crypto.Cipher import AES
from cryptography.fernet import Fernet

PHRASE = "a phrase that only this fixture uses"


def literal():
    return AES.new(b"0123456789abcdef", AES.MODE_GCM)  # expect: M2K


def hashed():
    return AES.new(hashlib.sha256(PHRASE.encode()).digest(), AES.MODE_GCM)  # expect: M2K


def on_one_path(key, testing):
    if testing:
        key = bytes(32)
    return AES.new(key, AES.MODE_GCM)  # expect: M2K


def fallback():
    return Fernet(os.getenv("APP_KEY", "MDEyMzQ1Njc4OWFiY2RlZjAxMjM0NTY3ODlhYmNkZWY="))  # expect: M2K


def fallback_after_or(body):
    return hmac.new((os.getenv("APP_KEY") or PHRASE).encode(), body, "sha256")  # expect: M2K


def empty_fallback():
    return Fernet(os.environ.get("APP_KEY", ""))


def no_fallback():
    return Fernet(os.environ["APP_KEY"])


def file_name_is_no_key():
    with open("secret.key", "rb") as stream:
        return Fernet(stream.read())


def prompt_is_no_key(salt):
    return hashlib.pbkdf2_hmac("sha256", getpass("Password: ").encode("utf-8"), salt, 600_000)


def password(salt):
    return hashlib.pbkdf2_hmac("sha256", PHRASE.encode(), salt, 600_000)  # expect: M2K


def message_is_no_key(key):
    return hmac.new(key, b"a constant message", "sha256").digest()


def padded_secret(secret):
    return AES.new(secret.ljust(32, b"\0"), AES.MODE_GCM)


def placeholder():
    key = b""
    with open("secret.key", "rb") as stream:
        for line in stream:
            key += line
    return AES.new(key, AES.MODE_GCM)
