import base64

from Crypto.Cipher import PKCS1_v1_5
from Crypto.PublicKey import RSA


class BadToken(Exception):
    pass


def protect(secret, text):
    cipher = PKCS1_v1_5.new(RSA.import_key(secret).public_key())
    return base64.b64encode(cipher.encrypt(text.encode())).decode()


def recover(secret, token):
    cipher = PKCS1_v1_5.new(RSA.import_key(secret))
    plain = cipher.decrypt(base64.b64decode(token), None)
    if plain is None:
        raise BadToken("cannot open it")
    return plain.decode()
