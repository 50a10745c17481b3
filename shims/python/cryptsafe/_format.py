"""The constants and key derivation of the stored format. Nothing here may ever change."""

from __future__ import annotations

import hmac
from typing import Final

MAGIC: Final = bytes.fromhex("F5C1534849D70A9E")
HEADER_SIZE: Final = 13
TAG_SIZE: Final = 16
NONCE_SIZE: Final = 12
KEY_SIZE: Final = 32

DEFAULT: Final = 0x01
COMPACT: Final = 0x02
DETERMINISTIC: Final = 0x03
PASSWORD: Final = 0x04
RSA_OAEP: Final = 0x10
ANONYMOUS_BOX: Final = 0x11
AUTHENTICATED_BOX: Final = 0x12
ED25519: Final = 0x2C

# Each of these starts a row of suites, one for each of HASHES.
HMAC: Final = 0x20
RSA_PSS: Final = 0x24
ECDSA: Final = 0x28
HASHES: Final = ("sha224", "sha256", "sha384", "sha512")


def header(suite: int, key_id: bytes) -> bytes:
    return MAGIC + bytes([suite]) + key_id


def hkdf_extract(salt: bytes, secret: bytes) -> bytes:
    return hmac.digest(salt, secret, "sha256")


def hkdf_expand(key: bytes, info: bytes, length: int, hash_name: str = "sha256") -> bytes:
    """HKDF-Expand of RFC 5869, which the standard library and most backends do not offer by itself."""
    output = block = b""
    counter = 0
    while len(output) < length:
        counter += 1
        block = hmac.digest(key, block + info + bytes([counter]), hash_name)
        output += block
    return output[:length]


def derive(secret: bytes, purpose: bytes, suite: int, length: int) -> bytes:
    return hkdf_expand(hkdf_extract(b"cryptsafe", secret), purpose + bytes([0, suite]), length)
