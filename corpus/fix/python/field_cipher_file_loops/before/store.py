import io

from Cryptodome.Cipher import ARC4


class Archive:
    def __init__(self, key):
        self.rc4 = ARC4.new(key)

    def pack(self, src, dst):
        for block in iter(lambda: src.read(1000), b""):
            dst.write(self.rc4.encrypt(block))

    def unpack(self, src):
        parts = []
        while block := src.read(1000):
            parts.append(self.rc4.decrypt(block))
        return b"".join(parts)


def protect(secret, text):
    out = io.BytesIO()
    Archive(secret).pack(io.BytesIO(text.encode()), out)
    return out.getvalue().hex()


def recover(secret, token):
    return Archive(secret).unpack(io.BytesIO(bytes.fromhex(token))).decode()
