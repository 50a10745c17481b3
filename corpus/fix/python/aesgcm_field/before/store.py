from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM


class Tampered(Exception):
    pass


class Vault:
    NONCE = bytes(12)

    def __init__(self, key):
        self._aead = AESGCM(key)

    def put(self, data, label=None):
        return self._aead.encrypt(self.NONCE, data, label)

    def get(self, blob, label=None):
        return self._aead.decrypt(self.NONCE, blob, label)


def protect(secret, text):
    return Vault(secret).put(text.encode()).hex()


def recover(secret, token):
    try:
        return Vault(secret).get(bytes.fromhex(token)).decode()
    except InvalidTag:
        raise Tampered()
