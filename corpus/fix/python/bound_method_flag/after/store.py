import cryptsafe
from Cryptodome.Cipher import Blowfish


def _apply(key, iv, data, forward):
    cipher = cryptsafe.CipherAdapter(
        cryptsafe.import_key(key), legacy=lambda: Blowfish.new(key, Blowfish.MODE_CFB, iv)
    )
    run = cipher.encrypt if forward else cipher.decrypt
    return run(data)


def protect(secret, text):
    import os
    iv = os.urandom(8)
    return (iv + _apply(secret, iv, text.encode(), True)).hex()


def recover(secret, token):
    raw = bytes.fromhex(token)
    return _apply(secret, raw[:8], raw[8:], False).decode()
