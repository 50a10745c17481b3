from Cryptodome.Cipher import AES
from Cryptodome.Util.Padding import pad, unpad


def _block(key, block):
    return AES.new(key, AES.MODE_ECB).encrypt(block).hex()


def protect(secret, text):
    data = pad(text.encode(), 16)
    token = ""
    for at in range(0, len(data), 16):
        token += _block(secret, data[at:at + 16])
    return token


def recover(secret, token):
    return unpad(AES.new(secret, AES.MODE_ECB).decrypt(bytes.fromhex(token)), 16).decode()
