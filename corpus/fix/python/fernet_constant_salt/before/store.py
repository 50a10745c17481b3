import base64

from cryptography.fernet import Fernet, InvalidToken
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.kdf.pbkdf2 import PBKDF2HMAC


def _fernet(password):
    kdf = PBKDF2HMAC(algorithm=hashes.SHA256(), length=32, salt=b'salt_', iterations=10000)
    key = base64.urlsafe_b64encode(kdf.derive(password.encode()))
    return Fernet(key)


def protect(secret, text):
    f = _fernet(secret.hex())
    return f.encrypt(text.encode()).decode()


def recover(secret, token):
    try:
        return _fernet(secret.hex()).decrypt(token.encode()).decode()
    except InvalidToken:
        raise KeyError("wrong password")
