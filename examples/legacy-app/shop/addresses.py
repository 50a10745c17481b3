"""Keeps customers' addresses out of plain sight in the database."""

import base64

from Crypto.Cipher import AES
from Crypto.Util.Padding import pad, unpad


def seal(key, address):
    cipher = AES.new(key, AES.MODE_ECB)
    return base64.b64encode(cipher.encrypt(pad(address.encode(), 16))).decode()


def unseal(key, token):
    cipher = AES.new(key, AES.MODE_ECB)
    return unpad(cipher.decrypt(base64.b64decode(token)), 16).decode()
