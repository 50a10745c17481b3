import base64
import hashlib

from Crypto.Cipher import AES
from Crypto.Util.Padding import pad, unpad


def encrypt(key, data):
    key = hashlib.sha1(key.strip().encode()).hexdigest()[:16].encode()
    data = pad(data, 16)
    return AES.new(key, AES.MODE_ECB).encrypt(data)


def decrypt(key, data):
    key = hashlib.sha1(key.strip().encode()).hexdigest()[:16].encode()
    cipher = AES.new(key, AES.MODE_ECB)
    key = None
    data = cipher.decrypt(data)
    return unpad(data, 16)


def protect(secret, text):
    return base64.b64encode(encrypt(secret.hex(), text.encode())).decode()


def recover(secret, token):
    return decrypt(secret.hex(), base64.b64decode(token)).decode()
