import base64
import io

import cryptsafe
from cryptography.hazmat.primitives.ciphers import Cipher, modes

try:
    from cryptography.hazmat.decrepit.ciphers.algorithms import Blowfish
except ImportError:  # older installs
    from cryptography.hazmat.primitives.ciphers.algorithms import Blowfish

CHUNK = 1024


def pack_stream(key, src, dst):
    enc = cryptsafe.CipherAdapter(cryptsafe.import_key(key)).encryptor()
    total = 0
    while True:
        chunk = src.read(CHUNK)
        if not chunk:
            break
        total += len(chunk)
        dst.write(enc.update(chunk))
    tail = 8 - total % 8
    dst.write(enc.update(bytes([tail]) * tail))
    dst.write(enc.finalize())


def unpack_stream(key, src):
    dec = cryptsafe.CipherAdapter(
        cryptsafe.import_key(key), legacy=lambda: Cipher(Blowfish(key), modes.CBC(b"backup01"))
    ).decryptor()
    parts = []
    for chunk in iter(lambda: src.read(CHUNK), b""):
        parts.append(dec.update(chunk))
    parts.append(dec.finalize())
    data = b"".join(parts)
    return data[:-data[-1]]


def protect(secret: bytes, text: str) -> str:
    sink = io.BytesIO()
    pack_stream(secret[:8], io.BytesIO(text.encode("utf-8")), sink)
    return base64.b64encode(sink.getvalue()).decode("ascii")


def recover(secret: bytes, token: str) -> str:
    return unpack_stream(secret[:8], io.BytesIO(base64.b64decode(token))).decode("utf-8")
