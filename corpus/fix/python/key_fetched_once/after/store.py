import cryptsafe
from Crypto.Cipher import AES
from Crypto.Util.Padding import pad, unpad


def protect(secret, text):
    keys = [secret]
    key = cryptsafe.import_key(keys.pop())
    return cryptsafe.encrypt(pad(text.encode(), 16), key).hex()


def recover(secret, token):
    keys = [secret]
    try:
        raw_key = keys.pop()
        plaintext = cryptsafe.decrypt(
            bytes.fromhex(token),
            cryptsafe.import_key(raw_key),
            legacy=lambda old: AES.new(raw_key, AES.MODE_ECB).decrypt(old),
        )
        return unpad(plaintext, 16).decode()
    except (UnicodeDecodeError, cryptsafe.DecryptError):
        raise KeyError("wrong key")
