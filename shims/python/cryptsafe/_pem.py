"""Keys as PEM text. The backends do the encoding inside each block."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Final

from ._config import current_backends
from ._errors import BadKeyError, KeyUseError
from ._jwk import check_protection
from ._keys import Key, assemble
from ._material import Asymmetric, Curve, Rsa

BEGIN: Final = "-----BEGIN "
_OPENING: Final = re.compile(r"-----BEGIN ([A-Z0-9 ]{1,40})-----")
_KEY_LABELS: Final = (
    "PRIVATE KEY",
    "PUBLIC KEY",
    "RSA PRIVATE KEY",
    "RSA PUBLIC KEY",
    "EC PRIVATE KEY",
    "ENCRYPTED PRIVATE KEY",
)


def write(key: Key) -> str:
    parts = [material for material in key._generations[0] if isinstance(material, (Rsa, Curve))]
    if not parts:
        raise KeyUseError("PEM holds only private and public keys: use export_key or save_key for a shared key")
    return "".join(map(_write_block, parts))


def _write_block(material: Asymmetric) -> str:
    return current_backends().run(f"PEM for {material.algorithm}", lambda backend: backend.write_pem(material))


def _blocks(text: str) -> Iterator[str]:
    position = 0
    while opening := _OPENING.search(text, position):
        label = opening[1]
        closing = f"-----END {label}-----"
        position = text.find(closing, opening.end())
        if position < 0:
            raise BadKeyError(f"the PEM block {label} has no end")
        if label in _KEY_LABELS:
            lines = text[opening.end() : position].strip().splitlines()
            yield "\n".join([opening[0], *map(str.strip, lines), closing])
        elif label != "EC PARAMETERS":
            raise BadKeyError(f"the PEM block {label} is not one that cryptsafe reads: use PRIVATE KEY or PUBLIC KEY")


def _read_block(block: str, passphrase: bytes | None) -> Asymmetric:
    check_protection(block.startswith(f"{BEGIN}ENCRYPTED") or "Proc-Type: 4,ENCRYPTED" in block, passphrase)
    try:
        material = current_backends().run("PEM", lambda backend: backend.read_pem(block.encode("ascii"), passphrase))
    except BadKeyError:
        raise
    except (ValueError, TypeError, IndexError):
        cause = "the passphrase is wrong, or " if passphrase else ""
        raise BadKeyError(f"{cause}the PEM block is damaged or holds a kind of key that cannot be read") from None
    if material is None:
        raise BadKeyError("the PEM block's kind of key is not in the whitelist: use RSA, ECDSA, X25519 or Ed25519")
    return material


def read(text: str, passphrase: bytes | None) -> Key:
    blocks = list(_blocks(text))
    if not 1 <= len(blocks) <= 2:
        raise BadKeyError(f"expected one PEM key, or one X25519 and one Ed25519 key, but found {len(blocks)}")
    return assemble([[_read_block(block, passphrase) for block in blocks]])
