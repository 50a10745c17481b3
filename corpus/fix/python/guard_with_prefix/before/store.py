import os

from Crypto.Cipher import CAST
from Crypto.Util.Padding import pad, unpad


def _open(key, raw):
    if len(raw) < 16 or len(raw) % 8 != 0:
        return None
    iv = raw[:8]
    raw = raw[8:]
    cipher = CAST.new(key, CAST.MODE_CBC, iv)
    padded = cipher.decrypt(raw)
    try:
        return unpad(padded, 8)
    except ValueError:
        return None


def protect(secret, text):
    iv = os.urandom(8)
    return (iv + CAST.new(secret[:16], CAST.MODE_CBC, iv).encrypt(pad(text.encode(), 8))).hex()


def recover(secret, token):
    return _open(secret[:16], bytes.fromhex(token)).decode()
