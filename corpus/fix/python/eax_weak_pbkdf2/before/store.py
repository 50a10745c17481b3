import base64

from Crypto.Cipher import AES
from Crypto.Protocol.KDF import PBKDF2
from Crypto.Random import get_random_bytes


def get_key(password, salt):
    return PBKDF2(password, salt, dkLen=32, count=50)


def protect(secret, text):
    salt = get_random_bytes(16)
    cipher = AES.new(get_key(secret, salt), AES.MODE_EAX)
    ciphertext = cipher.encrypt(text.encode())
    tag = cipher.digest()
    return base64.b64encode(salt + cipher.nonce + tag + ciphertext).decode()


def recover(secret, token):
    raw = base64.b64decode(token)
    salt, nonce, tag, ciphertext = raw[:16], raw[16:32], raw[32:48], raw[48:]
    cipher = AES.new(get_key(secret, salt), AES.MODE_EAX, nonce=nonce)
    data = cipher.decrypt(ciphertext)
    cipher.verify(tag)
    return data.decode()
