import cryptsafe
from Cryptodome.Cipher import Blowfish


def _cipher(key, iv=None):
    if iv is None:
        return cryptsafe.CipherAdapter(
            cryptsafe.import_key(key), legacy=lambda: Blowfish.new(key, Blowfish.MODE_CFB)
        )
    return cryptsafe.CipherAdapter(
        cryptsafe.import_key(key), legacy=lambda: Blowfish.new(key, Blowfish.MODE_CFB, iv)
    )


def protect(secret, text):
    cipher = _cipher(secret)
    # bytes(8) holds the place of the IV, which only old records use.
    return (bytes(8) + cipher.encrypt(text.encode())).hex()


def recover(secret, token):
    raw = bytes.fromhex(token)
    return _cipher(secret, raw[:8]).decrypt(raw[8:]).decode()
