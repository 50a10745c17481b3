import cryptsafe
from Cryptodome.Cipher import AES


def protect(secret, text):
    aes = cryptsafe.CipherAdapter(cryptsafe.import_key(secret)).encryptor()
    return (aes.update(b"v1:") + aes.update(text.encode()) + aes.finalize()).hex()


def recover(secret, token):
    plaintext = cryptsafe.decrypt(
        bytes.fromhex(token),
        cryptsafe.import_key(secret),
        legacy=lambda old: AES.new(secret, AES.MODE_CFB, b"1" * 16).decrypt(old),
    )
    return plaintext.decode().split(":", 1)[1]
