from Cryptodome.Cipher import AES


def protect(secret, text):
    aes = AES.new(secret, AES.MODE_CFB, b"1" * 16)
    return (aes.encrypt(b"v1:") + aes.encrypt(text.encode())).hex()


def recover(secret, token):
    return AES.new(secret, AES.MODE_CFB, b"1" * 16).decrypt(bytes.fromhex(token)).decode().split(":", 1)[1]
