import base64

import cryptsafe
from Crypto.Cipher import PKCS1_v1_5
from Crypto.PublicKey import RSA


class BadToken(Exception):
    pass


def protect(secret, text):
    key = cryptsafe.import_key(RSA.import_key(secret).public_key())
    return base64.b64encode(cryptsafe.encrypt(text.encode(), key)).decode()


def recover(secret, token):
    key = cryptsafe.import_key(RSA.import_key(secret))

    def read_legacy(old):
        cipher = PKCS1_v1_5.new(RSA.import_key(secret))
        return cipher.decrypt(old, None)

    try:
        plain = cryptsafe.decrypt(base64.b64decode(token), key, legacy=read_legacy)
    except cryptsafe.DecryptError:
        raise BadToken("cannot open it")
    if plain is None:
        raise BadToken("cannot open it")
    return plain.decode()
