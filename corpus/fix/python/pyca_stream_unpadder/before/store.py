import base64
import io
import os

from cryptography.hazmat.decrepit.ciphers.algorithms import TripleDES
from cryptography.hazmat.primitives import padding
from cryptography.hazmat.primitives.ciphers import Cipher, modes


def encrypt_stream(key, src, dst):
    iv = os.urandom(8)
    dst.write(iv)
    enc = Cipher(TripleDES(key), modes.CBC(iv)).encryptor()
    padder = padding.PKCS7(64).padder()
    for chunk in iter(lambda: src.read(4096), b""):
        dst.write(enc.update(padder.update(chunk)))
    dst.write(enc.update(padder.finalize()) + enc.finalize())


def decrypt_stream(key, src, dst):
    dec = Cipher(TripleDES(key), modes.CBC(src.read(8))).decryptor()
    unpadder = padding.PKCS7(64).unpadder()
    chunk = src.read(4096)
    while chunk:
        dst.write(unpadder.update(dec.update(chunk)))
        chunk = src.read(4096)
    dst.write(unpadder.update(dec.finalize()) + unpadder.finalize())


def protect(secret, text):
    out = io.BytesIO()
    encrypt_stream(secret[:24], io.BytesIO(text.encode()), out)
    return base64.b64encode(out.getvalue()).decode()


def recover(secret, token):
    out = io.BytesIO()
    decrypt_stream(secret[:24], io.BytesIO(base64.b64decode(token)), out)
    return out.getvalue().decode()
