from Crypto.Cipher import AES
from Crypto.Util.Padding import pad, unpad


def protect(secret, text):
    keys = [secret]
    cipher = AES.new(keys.pop(), AES.MODE_ECB)
    return cipher.encrypt(pad(text.encode(), 16)).hex()


def recover(secret, token):
    keys = [secret]
    try:
        return unpad(AES.new(keys.pop(), AES.MODE_ECB).decrypt(bytes.fromhex(token)), 16).decode()
    except UnicodeDecodeError:
        raise KeyError("wrong key")
