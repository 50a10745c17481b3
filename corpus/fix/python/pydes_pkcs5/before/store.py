import binascii

from pyDes import CBC, PAD_PKCS5, triple_des


def _des(key):
    return triple_des(key[:24], CBC, b"\0\0\0\0\0\0\0\0", pad=None, padmode=PAD_PKCS5)


def protect(secret: bytes, text: str):
    return binascii.b2a_hex(_des(secret).encrypt(text.encode(), padmode=PAD_PKCS5)).decode()


def recover(secret: bytes, token: str):
    return _des(secret).decrypt(binascii.a2b_hex(token), padmode=PAD_PKCS5).decode()
