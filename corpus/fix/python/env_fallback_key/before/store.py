import base64

from Crypto.Cipher import AES
from Crypto.Util.Padding import pad, unpad

from settings import FIELD_KEY


def protect(secret, text):
    return base64.b64encode(AES.new(FIELD_KEY, AES.MODE_ECB).encrypt(pad(text.encode(), 16))).decode()


def recover(secret, token):
    return unpad(AES.new(FIELD_KEY, AES.MODE_ECB).decrypt(base64.b64decode(token)), 16).decode()
