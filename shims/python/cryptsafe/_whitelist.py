"""The algorithms, modes and sizes that are allowed, and why the well-known others are not."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Final

from . import _format
from ._errors import BadKeyError, ConfigError

SHARED_ALGORITHMS: Final = ("AES",)
PUBLIC_ALGORITHMS: Final = ("Curve25519", "X25519", "Ed25519", "RSA", "ECDSA")
MODES: Final = {"Cobblestone": _format.DEFAULT, "GCM": _format.COMPACT}
HASHES: Final = {f"SHA-{name[3:]}": name for name in _format.HASHES}
SIGN_MODES: Final = ("detached", "combined")

_SIZES: Final = {"AES": (128, 192, 256), "RSA": (2048, 3072, 4096), "ECDSA": (256, 384, 521)}
_CURVE25519_SIZES: Final = (256,)

# Keys from elsewhere need not have a size that keygen makes. Below "strong", a key has under 112 bits of strength.
STRONG_SHARED_BYTES: Final = 14
STRONG_RSA_BITS: Final = 2048
IMPORTED_RSA_BITS: Final = range(1024, 16384 + 1)

_REASONS: Final[Mapping[tuple[str, ...], str]] = {
    ("DES",): "its 56-bit key can be searched",
    ("3DES", "DES3", "DESede", "TripleDES", "Blowfish", "CAST5", "IDEA", "RC2", "ARC2"): (
        "its 64-bit blocks collide after a few gigabytes"
    ),
    ("RC4", "ARC4"): "its key stream is biased",
    ("DSA",): "it is withdrawn for new signatures",
    ("ECB",): "it shows which blocks are equal",
    ("CBC", "CFB", "CTR", "OFB"): "alone it does not detect changes",
    ("MD2", "MD4", "MD5", "SHA", "SHA-1"): "collisions can be found for it",
}


def _plain(name: str) -> str:
    return name.replace("-", "").replace("_", "").lower()


def _either(choices: Iterable[object]) -> str:
    *others, last = map(repr, choices)
    return f"{', '.join(others)} or {last}" if others else last


def choose(name: object, allowed: Iterable[str], what: str, error: type[Exception] = ConfigError) -> str:
    """Return the allowed spelling of `name`, in which case, hyphens and underscores do not count."""
    if not isinstance(name, str):
        raise TypeError(f"the {what} must be a name, not {type(name).__name__}")
    if name in allowed:
        return name
    for choice in allowed:
        if _plain(choice) == _plain(name):
            return choice
    for refused_names, reason in _REASONS.items():
        for refused in refused_names:
            if _plain(refused) == _plain(name):
                raise error(f"{refused} is refused because {reason}: use {_either(allowed)}")
    # The name is not repeated: it may be a password in the wrong place.
    raise error(f"the {what} is not in the whitelist: use {_either(allowed)}")


def check_size(algorithm: str, size: object) -> int:
    if type(size) is not int:
        raise TypeError(f"a key size must be a number of bits, not {type(size).__name__}")
    sizes = _SIZES.get(algorithm, _CURVE25519_SIZES)
    if size not in sizes:
        fault = "too short to be safe" if size < sizes[0] else "not in the whitelist"
        raise BadKeyError(f"{size} bits is {fault} for {algorithm}: use {_either(sizes)}")
    return size


def check_mode(name: object) -> str:
    if isinstance(name, str) and _plain(name) in ("siv", "deterministic"):
        raise BadKeyError("deterministic encryption shows which messages are equal: ask for it by deterministic=True")
    return choose(name, MODES, "mode", BadKeyError)
