import cryptsafe
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM


class Tampered(Exception):
    pass


class Vault:
    NONCE = bytes(12)

    def __init__(self, key):
        self._safe_key = cryptsafe.import_key(key)
        self._aead = AESGCM(key)

    def put(self, data, label=None):
        return cryptsafe.encrypt(data, self._safe_key, context=label or b"")

    def get(self, blob, label=None):
        return cryptsafe.decrypt(
            blob,
            self._safe_key,
            context=label or b"",
            legacy=lambda old: self._aead.decrypt(self.NONCE, old, label),
        )


def protect(secret, text):
    return Vault(secret).put(text.encode()).hex()


def recover(secret, token):
    try:
        return Vault(secret).get(bytes.fromhex(token)).decode()
    except (InvalidTag, cryptsafe.DecryptError):
        raise Tampered()
