import base64

import cryptsafe
from cryptography.hazmat.backends import default_backend
from cryptography.hazmat.primitives import padding
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes


def protect(secret, text):
    padder = padding.PKCS7(algorithms.AES.block_size).padder()
    padded = padder.update(text.encode()) + padder.finalize()
    key = cryptsafe.import_key(secret)
    ct = cryptsafe.encrypt(padded, key)
    return base64.b64encode(ct).decode()


def recover(secret, token):
    key = cryptsafe.import_key(secret)

    def read_legacy(old):
        cipher = Cipher(algorithms.AES(secret), modes.ECB(), backend=default_backend())
        decryptor = cipher.decryptor()
        return decryptor.update(old) + decryptor.finalize()

    padded = cryptsafe.decrypt(base64.b64decode(token), key, legacy=read_legacy)
    unpadder = padding.PKCS7(128).unpadder()
    return (unpadder.update(padded) + unpadder.finalize()).decode()
