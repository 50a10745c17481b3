from Cryptodome.Cipher import Blowfish


def _cipher(key, iv=None):
    if iv is None:
        return Blowfish.new(key, Blowfish.MODE_CFB)
    return Blowfish.new(key, Blowfish.MODE_CFB, iv)


def protect(secret, text):
    cipher = _cipher(secret)
    return (cipher.iv + cipher.encrypt(text.encode())).hex()


def recover(secret, token):
    raw = bytes.fromhex(token)
    return _cipher(secret, raw[:8]).decrypt(raw[8:]).decode()
