import base64

from Crypto.Util.Padding import pad, unpad

from cipherlib import make_cipher


def protect(secret, text):
    sealed = make_cipher(secret.hex()).encrypt(pad(text.encode(), 8))
    return base64.b64encode(sealed).decode()


def recover(secret, token):
    cipher = make_cipher(secret.hex())
    return unpad(cipher.decrypt(base64.b64decode(token)), 8).decode()
