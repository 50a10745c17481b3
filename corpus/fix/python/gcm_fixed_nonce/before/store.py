import base64

from Crypto.Cipher import AES

NONCE = b"invoice-2016"
HEADER = b"v1"


def protect(secret, text):
    cipher = AES.new(secret, AES.MODE_GCM, nonce=NONCE)
    cipher.update(HEADER)
    body, tag = cipher.encrypt_and_digest(text.encode())
    return base64.b64encode(tag + body).decode()


def recover(secret, token):
    raw = base64.b64decode(token)
    tag, body = raw[:16], raw[16:]
    cipher = AES.new(secret, AES.MODE_GCM, nonce=NONCE)
    cipher.update(HEADER)
    return cipher.decrypt_and_verify(body, tag).decode()
