import base64

import cryptsafe
from Crypto.Cipher import AES
from Crypto.Util.Padding import pad, unpad

from settings import FIELD_KEY, SAFE_KEY


def protect(secret, text):
    return base64.b64encode(cryptsafe.encrypt(pad(text.encode(), 16), SAFE_KEY)).decode()


def recover(secret, token):
    plaintext = cryptsafe.decrypt(
        base64.b64decode(token), SAFE_KEY, legacy=lambda old: AES.new(FIELD_KEY, AES.MODE_ECB).decrypt(old)
    )
    return unpad(plaintext, 16).decode()
