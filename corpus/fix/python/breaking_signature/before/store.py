import base64

from Crypto.Hash import SHA
from Crypto.PublicKey import RSA
from Crypto.Signature import PKCS1_v1_5


def sign(pem, message):
    key = RSA.importKey(pem)
    digest = SHA.new()
    digest.update(message)
    signer = PKCS1_v1_5.new(key)
    return base64.b64encode(signer.sign(digest))


def is_genuine(pem, message, signature):
    verifier = PKCS1_v1_5.new(RSA.importKey(pem))
    return verifier.verify(SHA.new(message), base64.b64decode(signature))
