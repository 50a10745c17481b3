from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import padding


def sign_licence(private_key, text):
    return private_key.sign(text.encode(), padding.PKCS1v15(), hashes.SHA1())


def licence_is_valid(public_key, text, signature):
    try:
        public_key.verify(signature, text.encode(), padding.PKCS1v15(), hashes.SHA1())
    except InvalidSignature:
        return False
    return True
