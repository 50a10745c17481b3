"""What cryptsafe asks of a library. Hashes, HMAC and PBKDF2 come from the standard library."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, Protocol

from .._material import Asymmetric, Curve, Rsa


class Unsupported(Exception):
    """This library, or this version of it, cannot do the job."""


class Gcm(NamedTuple):
    """AES-GCM under one key. The functions take nonce, data and associated data; the tag follows the ciphertext."""

    encrypt: Callable[[bytes, bytes, bytes], bytes]
    decrypt: Callable[[bytes, bytes, bytes], bytes]
    # What `decrypt` raises. Translating it in a wrapper would cost a tenth of a small message's time.
    failure: type[Exception]


class Siv(Protocol):
    def encrypt(self, data: bytes, associated: bytes) -> bytes: ...

    def decrypt(self, data: bytes, associated: bytes) -> bytes:
        """Raises Rejected."""


class Cobblestone(Protocol):
    """Whole messages, which follow a `head` that is also the start of their context."""

    def seal(self, key: bytes, head: bytes, context: bytes, data: bytes) -> bytes: ...

    def open(self, key: bytes, head: bytes, context: bytes, token: bytes) -> bytes:
        """Raises Rejected."""


class Exchange(NamedTuple):
    """An X25519 private key. `agree` takes the peer's public key, and raises Rejected if the result is zero."""

    public: bytes
    agree: Callable[[bytes], bytes]


class Signer(Protocol):
    """Signs a digest, given the hashlib name of its hash. Ed25519 takes the digest as its message."""

    def sign(self, digest: bytes, hash_name: str) -> bytes: ...

    def verify(self, signature: bytes, digest: bytes, hash_name: str) -> bool: ...


class RsaOperations(Signer, Protocol):
    """PSS, and OAEP with SHA-256 throughout."""

    def wrap(self, secret: bytes, label: bytes) -> bytes: ...

    def unwrap(self, wrapped: bytes, label: bytes) -> bytes:
        """Returns nothing if the padding is wrong."""


class Backend:
    """A library overrides what it can do. Methods that take a key raise ValueError if the library finds it invalid."""

    def gcm(self, key: bytes) -> Gcm:
        raise Unsupported

    def siv(self, key: bytes) -> Siv:
        raise Unsupported

    def cobblestone(self) -> Cobblestone:
        raise Unsupported

    def x25519(self, secret: bytes) -> Exchange:
        raise Unsupported

    def ed25519_public(self, secret: bytes) -> bytes:
        raise Unsupported

    def ed25519(self, key: Curve) -> Signer:
        raise Unsupported

    def ecdsa(self, key: Curve) -> Signer:
        """Signatures are r and s at full width."""
        raise Unsupported

    def rsa(self, key: Rsa) -> RsaOperations:
        raise Unsupported

    def generate_ecdsa(self, curve: str) -> Curve:
        raise Unsupported

    def generate_rsa(self, bits: int) -> Rsa:
        raise Unsupported

    def read_pem(self, block: bytes, passphrase: bytes | None) -> Asymmetric | None:
        """Returns None for a kind of key that cryptsafe has no use for."""
        raise Unsupported

    def write_pem(self, key: Asymmetric) -> str:
        raise Unsupported
