"""The backend for PyCryptodome, under either of its names."""

from __future__ import annotations

import functools
import importlib
import re
from collections.abc import Callable
from typing import Any, Final, cast

from .._errors import Rejected
from .._format import TAG_SIZE
from .._material import Asymmetric, Curve, Rsa, curve_bits, nist_key
from ._interface import Backend, Exchange, Gcm, RsaOperations, Signer, Siv, Unsupported

# Older releases name a key's curve by whichever alias it was made with.
_NIST_ALIAS: Final = re.compile(r"(?:NIST P-|P-|p|nistp|prime|secp)(256|384|521)(?:[rv]1)?")
_CURVE25519_NAMES: Final = {"curve25519": "X25519", "x25519": "X25519", "ed25519": "Ed25519"}


def _raw_public(key: Any) -> bytes:
    """The end of the SubjectPublicKeyInfo, since only recent releases export the raw form."""
    return bytes(key.public_key().export_key(format="DER")[-32:])


def to_material(key: Any) -> Asymmetric | None:
    """Take the material out of a key object of PyCryptodome, or of PyCrypto, whose RSA keys look the same."""
    if not hasattr(key, "has_private"):
        return None
    if hasattr(key, "n") and hasattr(key, "e"):
        return Rsa(*(int(getattr(key, number)) for number in ("nedpq" if key.has_private() else "ne")))
    if not hasattr(key, "pointQ"):
        return None
    if name := _CURVE25519_NAMES.get(key.curve.lower()):
        return Curve(name, _raw_public(key), bytes(key.seed) if key.has_private() else b"")
    alias = _NIST_ALIAS.fullmatch(key.curve)
    name = f"P-{alias[1]}" if alias else key.curve
    curve_bits(name)  # refuses other curves, whose points may have no y
    return nist_key(name, int(key.pointQ.x), int(key.pointQ.y), int(key.d) if key.has_private() else 0)


class _Library:
    """Imports modules from whichever namespace is installed, when they are first needed."""

    def __init__(self, namespace: str) -> None:
        self._namespace = namespace
        self.version: tuple[int, int] = importlib.import_module(namespace).version_info[:2]

    def module(self, name: str, since: tuple[int, int] = (3, 0)) -> Any:
        if self.version < since:
            raise Unsupported
        return importlib.import_module(f"{self._namespace}.{name}")

    def key(self, key: Asymmetric) -> Any:
        if isinstance(key, Rsa):
            numbers = (key.n, key.e, key.d, key.p, key.q) if key.private else (key.n, key.e)
            return self.module("PublicKey.RSA").construct(numbers)
        if key.name == "X25519":
            dh = self.module("Protocol.DH", since=(3, 21))
            return dh.import_x25519_private_key(key.secret) if key.private else dh.import_x25519_public_key(key.public)
        if key.name == "Ed25519":
            eddsa = self.module("Signature.eddsa", since=(3, 15))
            return eddsa.import_private_key(key.secret) if key.private else eddsa.import_public_key(key.public)
        x, y = (int.from_bytes(coordinate, "big") for coordinate in key.coordinates)
        secret = {"d": int.from_bytes(key.secret, "big")} if key.private else {}
        return self.module("PublicKey.ECC").construct(curve=key.name, point_x=x, point_y=y, **secret)


class _Digest:
    """Passes a finished digest off as the hash object that the library's signers take."""

    def __init__(self, library: _Library, hash_name: str, digest: bytes) -> None:
        self._blank = library.module(f"Hash.{hash_name.upper()}").new()
        self._digest = digest

    def digest(self) -> bytes:
        return self._digest

    def __getattr__(self, name: str) -> Any:
        return getattr(self._blank, name)


class _Signer:
    def __init__(self, scheme: Any, message: Callable[[str, bytes], object]) -> None:
        self._scheme = scheme
        self._message = message

    def sign(self, digest: bytes, hash_name: str) -> bytes:
        return bytes(self._scheme.sign(self._message(hash_name, digest)))

    def verify(self, signature: bytes, digest: bytes, hash_name: str) -> bool:
        try:
            self._scheme.verify(self._message(hash_name, digest), signature)
        except ValueError:
            return False
        return True


class _Rsa(_Signer):
    def __init__(self, library: _Library, key: Rsa) -> None:
        self._key = library.key(key)
        self._oaep = library.module("Cipher.PKCS1_OAEP")
        self._sha256 = library.module("Hash.SHA256")
        # The defaults of PSS are the format's: MGF1 over the message's hash, and a salt of that hash's length.
        super().__init__(library.module("Signature.pss").new(self._key), functools.partial(_Digest, library))

    def wrap(self, secret: bytes, label: bytes) -> bytes:
        return bytes(self._oaep.new(self._key, hashAlgo=self._sha256, label=label).encrypt(secret))

    def unwrap(self, wrapped: bytes, label: bytes) -> bytes:
        try:
            return bytes(self._oaep.new(self._key, hashAlgo=self._sha256, label=label).decrypt(wrapped))
        except ValueError:
            return b""


class _Siv:
    def __init__(self, aes: Any, key: bytes) -> None:
        self._aes = aes
        self._key = key

    def encrypt(self, data: bytes, associated: bytes) -> bytes:
        ciphertext, tag = self._start(associated).encrypt_and_digest(data)
        return b"".join((tag, ciphertext))

    def decrypt(self, data: bytes, associated: bytes) -> bytes:
        try:
            return bytes(self._start(associated).decrypt_and_verify(data[TAG_SIZE:], data[:TAG_SIZE]))
        except ValueError:
            raise Rejected from None

    def _start(self, associated: bytes) -> Any:
        cipher = self._aes.new(self._key, self._aes.MODE_SIV)
        cipher.update(associated)
        return cipher


class _PyCryptodome(Backend):
    def __init__(self, library: _Library) -> None:
        self._library = library
        self._aes = library.module("Cipher.AES")

    def gcm(self, key: bytes) -> Gcm:
        def start(nonce: bytes, associated: bytes) -> Any:
            cipher = self._aes.new(key, self._aes.MODE_GCM, nonce=nonce, mac_len=TAG_SIZE)
            cipher.update(associated)
            return cipher

        def encrypt(nonce: bytes, data: bytes, associated: bytes) -> bytes:
            return b"".join(start(nonce, associated).encrypt_and_digest(data))

        def decrypt(nonce: bytes, data: bytes, associated: bytes) -> bytes:
            return bytes(start(nonce, associated).decrypt_and_verify(data[:-TAG_SIZE], data[-TAG_SIZE:]))

        return Gcm(encrypt, decrypt, ValueError)

    def siv(self, key: bytes) -> Siv:
        return _Siv(self._aes, key)

    def x25519(self, secret: bytes) -> Exchange:
        private = self._library.key(Curve("X25519", b"", secret))
        dh = self._library.module("Protocol.DH")

        def agree(public: bytes) -> bytes:
            try:
                peer = dh.import_x25519_public_key(public)
                return bytes(dh.key_agreement(static_priv=private, static_pub=peer, kdf=bytes))
            except ValueError:
                raise Rejected from None

        return Exchange(_raw_public(private), agree)

    def ed25519_public(self, secret: bytes) -> bytes:
        return cast(Curve, to_material(self._library.key(Curve("Ed25519", b"", secret)))).public

    def ed25519(self, key: Curve) -> Signer:
        opened = self._library.key(key)
        return _Signer(self._library.module("Signature.eddsa").new(opened, "rfc8032"), lambda _, digest: digest)

    def ecdsa(self, key: Curve) -> Signer:
        scheme = self._library.module("Signature.DSS").new(self._library.key(key), "deterministic-rfc6979")
        return _Signer(scheme, functools.partial(_Digest, self._library))

    def rsa(self, key: Rsa) -> RsaOperations:
        return _Rsa(self._library, key)

    def generate_ecdsa(self, curve: str) -> Curve:
        return cast(Curve, to_material(self._library.module("PublicKey.ECC").generate(curve=curve)))

    def generate_rsa(self, bits: int) -> Rsa:
        return cast(Rsa, to_material(self._library.module("PublicKey.RSA").generate(bits)))

    def read_pem(self, block: bytes, passphrase: bytes | None) -> Asymmetric | None:
        try:
            key = self._library.module("PublicKey.RSA").import_key(block, passphrase)
        except (ValueError, IndexError, TypeError):
            key = self._library.module("PublicKey.ECC").import_key(block, passphrase)
        return to_material(key)

    def write_pem(self, key: Asymmetric) -> str:
        if isinstance(key, Rsa):
            return str(self._library.key(key).export_key(format="PEM", pkcs=8), "ascii") + "\n"
        return f"{self._library.key(key).export_key(format='PEM')}\n"


def load() -> Backend:
    for namespace in ("Cryptodome", "Crypto"):
        try:
            library = _Library(namespace)
            # `Crypto` may be PyCrypto, which has no authenticated encryption.
            if library.version >= (3, 9):
                return _PyCryptodome(library)
        except (ImportError, AttributeError):
            continue
    raise ImportError("PyCryptodome is not installed")
