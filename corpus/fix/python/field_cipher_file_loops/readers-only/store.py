import io

import cryptsafe
from Cryptodome.Cipher import ARC4


class Archive:
    def __init__(self, key):
        self.rc4 = cryptsafe.CipherAdapter.readers_only(cryptsafe.import_key(key), ARC4.new(key))

    def pack(self, src, dst):
        for block in iter(lambda: src.read(1000), b""):
            dst.write(self.rc4.encrypt(block))

    def unpack(self, src):
        parts = []
        decryptor = self.rc4.decryptor()
        while block := src.read(1000):
            parts.append(decryptor.update(block))
        parts.append(decryptor.finalize())
        return b"".join(parts)


def protect(secret, text):
    out = io.BytesIO()
    Archive(secret).pack(io.BytesIO(text.encode()), out)
    return out.getvalue().hex()


def recover(secret, token):
    return Archive(secret).unpack(io.BytesIO(bytes.fromhex(token))).decode()
