import base64

import cryptsafe
from Crypto.PublicKey import RSA


def _verifies(data, key, signature):
    try:
        cryptsafe.verify(data, key, signature)
    except cryptsafe.VerifyError:
        return False
    return True


def sign(pem, message):
    key = RSA.importKey(pem)
    return base64.b64encode(cryptsafe.sign(message, cryptsafe.import_key(key)))


def is_genuine(pem, message, signature):
    return _verifies(message, cryptsafe.import_key(RSA.importKey(pem)), base64.b64decode(signature))
