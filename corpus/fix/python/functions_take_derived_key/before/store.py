import base64
from hashlib import md5

from Cryptodome.Cipher import AES
from Cryptodome.Util.Padding import pad, unpad


def aes_encrypt(data, key):
    return AES.new(key, AES.MODE_ECB).encrypt(pad(data, 16))


def aes_decrypt(data, key):
    return unpad(AES.new(key, AES.MODE_ECB).decrypt(data), 16)


def protect(secret, text):
    key = md5(secret).digest()
    return base64.b64encode(aes_encrypt(text.encode(), key)).decode()


def recover(secret, token):
    key = md5(secret).digest()
    return aes_decrypt(base64.b64decode(token), key).decode()
