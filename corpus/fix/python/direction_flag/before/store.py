from Crypto.Cipher import ARC4


def _crypt(key, data, decrypt=False):
    rc4 = ARC4.new(key)
    if decrypt:
        return rc4.decrypt(data)
    return rc4.encrypt(data)


def protect(secret, text):
    return _crypt(secret, text.encode("utf-8")).hex()


def recover(secret, token):
    return _crypt(secret, bytes.fromhex(token), decrypt=True).decode("utf-8")
