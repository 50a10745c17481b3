import cryptsafe
from cryptography.exceptions import InvalidSignature


def sign_licence(private_key, text):
    return cryptsafe.sign(text.encode(), cryptsafe.import_key(private_key))


def licence_is_valid(public_key, text, signature):
    try:
        cryptsafe.verify(text.encode(), cryptsafe.import_key(public_key), signature)
    except (InvalidSignature, cryptsafe.VerifyError):
        return False
    return True
