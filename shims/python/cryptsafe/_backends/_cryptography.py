"""The backend for pyca/cryptography."""

from __future__ import annotations

import functools
import hmac
import importlib
import io
from collections.abc import Callable
from typing import Any, Final, cast

from cryptography.exceptions import InternalError, InvalidSignature, InvalidTag, UnsupportedAlgorithm
from cryptography.hazmat.primitives import cmac, hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, padding, rsa, utils, x25519
from cryptography.hazmat.primitives.ciphers import CipherAlgorithm, aead, algorithms

from .._cobblestone import CHUNK_SIZE, sealed_size
from .._errors import Rejected
from .._material import Asymmetric, Curve, Rsa, nist_key, width
from ._interface import Backend, Cobblestone, Exchange, Gcm, RsaOperations, Signer, Siv, Unsupported

_HASHES: Final[dict[str, hashes.HashAlgorithm]] = {
    each.name: each for each in (hashes.SHA224(), hashes.SHA256(), hashes.SHA384(), hashes.SHA512())
}
_PREHASHED: Final = {name: utils.Prehashed(each) for name, each in _HASHES.items()}
_PSS: Final = {name: padding.PSS(padding.MGF1(each), each.digest_size) for name, each in _HASHES.items()}
_CURVES: Final[dict[str, ec.EllipticCurve]] = {
    "P-256": ec.SECP256R1(),
    "P-384": ec.SECP384R1(),
    "P-521": ec.SECP521R1(),
}
_CURVE_NAMES: Final = {curve.name: name for name, curve in _CURVES.items()}
_CURVE25519: Final[dict[str, tuple[Any, Any]]] = {
    "X25519": (x25519.X25519PrivateKey, x25519.X25519PublicKey),
    "Ed25519": (ed25519.Ed25519PrivateKey, ed25519.Ed25519PublicKey),
}


def _raw_public(key: Any) -> bytes:
    raw: bytes = key.public_bytes(serialization.Encoding.Raw, serialization.PublicFormat.Raw)
    return raw


def to_material(key: object) -> Asymmetric | bytes | None:
    """Take the material out of one of this library's objects."""
    if isinstance(key, rsa.RSAPrivateKey):
        numbers = key.private_numbers()
        return Rsa(numbers.public_numbers.n, numbers.public_numbers.e, numbers.d, numbers.p, numbers.q)
    if isinstance(key, rsa.RSAPublicKey):
        public = key.public_numbers()
        return Rsa(public.n, public.e)
    if isinstance(key, ec.EllipticCurvePrivateKey):
        point = key.public_key().public_numbers()
        return nist_key(_CURVE_NAMES.get(key.curve.name, ""), point.x, point.y, key.private_numbers().private_value)
    if isinstance(key, ec.EllipticCurvePublicKey):
        point = key.public_numbers()
        return nist_key(_CURVE_NAMES.get(key.curve.name, ""), point.x, point.y)
    for name, (private_class, public_class) in _CURVE25519.items():
        if isinstance(key, private_class):
            secret = key.private_bytes(
                serialization.Encoding.Raw, serialization.PrivateFormat.Raw, serialization.NoEncryption()
            )
            return Curve(name, _raw_public(key.public_key()), secret)
        if isinstance(key, public_class):
            return Curve(name, _raw_public(key))
    if isinstance(key, CipherAlgorithm):
        return bytes(key.key)  # type: ignore[attr-defined]
    return None


def _to_library(key: Asymmetric) -> Any:
    try:
        if isinstance(key, Rsa):
            public = rsa.RSAPublicNumbers(key.e, key.n)
            if key.private:
                return rsa.RSAPrivateNumbers(key.p, key.q, key.d, *key.crt, public).private_key()
            return public.public_key()
        if key.name in _CURVES:
            point = ec.EllipticCurvePublicKey.from_encoded_point(_CURVES[key.name], key.public)
            if not key.private:
                return point
            private = ec.derive_private_key(int.from_bytes(key.secret, "big"), _CURVES[key.name])
            if private.public_key().public_numbers() != point.public_numbers():
                raise ValueError("the halves do not match")
            return private
        private_class, public_class = _CURVE25519[key.name]
        return (
            private_class.from_private_bytes(key.secret) if key.private else public_class.from_public_bytes(key.public)
        )
    except UnsupportedAlgorithm:
        raise Unsupported from None


@functools.lru_cache(maxsize=64)
def _oaep(label: bytes) -> padding.OAEP:
    return padding.OAEP(padding.MGF1(_HASHES["sha256"]), _HASHES["sha256"], label)


def _holds(verify: Callable[..., None], *arguments: object) -> bool:
    try:
        verify(*arguments)
    except (InvalidSignature, ValueError):
        return False
    return True


class _Pair:
    def __init__(self, key: Asymmetric) -> None:
        self._key = _to_library(key)
        self._public = self._key.public_key() if key.private else self._key
        self._width = width(key.bits)


class _Rsa(_Pair):
    def wrap(self, secret: bytes, label: bytes) -> bytes:
        return bytes(self._public.encrypt(secret, _oaep(label)))

    def unwrap(self, wrapped: bytes, label: bytes) -> bytes:
        try:
            return bytes(self._key.decrypt(wrapped, _oaep(label)))
        except ValueError:
            return b""

    def sign(self, digest: bytes, hash_name: str) -> bytes:
        return bytes(self._key.sign(digest, _PSS[hash_name], _PREHASHED[hash_name]))

    def verify(self, signature: bytes, digest: bytes, hash_name: str) -> bool:
        return _holds(self._public.verify, signature, digest, _PSS[hash_name], _PREHASHED[hash_name])


class _Ecdsa(_Pair):
    def sign(self, digest: bytes, hash_name: str) -> bytes:
        r, s = utils.decode_dss_signature(self._key.sign(digest, ec.ECDSA(_PREHASHED[hash_name])))
        return r.to_bytes(self._width, "big") + s.to_bytes(self._width, "big")

    def verify(self, signature: bytes, digest: bytes, hash_name: str) -> bool:
        r, s = int.from_bytes(signature[: self._width], "big"), int.from_bytes(signature[self._width :], "big")
        return _holds(self._public.verify, utils.encode_dss_signature(r, s), digest, ec.ECDSA(_PREHASHED[hash_name]))


class _Ed25519(_Pair):
    def sign(self, digest: bytes, hash_name: str) -> bytes:
        return bytes(self._key.sign(digest))

    def verify(self, signature: bytes, digest: bytes, hash_name: str) -> bool:
        return _holds(self._public.verify, signature, digest)


class _Siv:
    def __init__(self, key: bytes) -> None:
        self._cipher = aead.AESSIV(key)
        self._mac_key = key[: len(key) // 2]

    def encrypt(self, data: bytes, associated: bytes) -> bytes:
        return self._cipher.encrypt(data, [associated]) if data else self._seal_empty(associated)

    def decrypt(self, data: bytes, associated: bytes) -> bytes:
        if len(data) == 16:
            if hmac.compare_digest(data, self._seal_empty(associated)):
                return b""
            raise Rejected
        try:
            return self._cipher.decrypt(data, [associated])
        except InvalidTag:
            raise Rejected from None

    def _seal_empty(self, associated: bytes) -> bytes:
        """S2V of RFC 5297, section 2.4. Older releases of the library refuse the empty message."""

        def mac(message: bytes) -> int:
            state = cmac.CMAC(algorithms.AES(self._mac_key))
            state.update(message)
            return int.from_bytes(state.finalize(), "big")

        def double(block: int) -> int:
            return (block << 1) ^ (block >> 127) * (1 << 128 | 0x87)

        last = double(double(mac(bytes(16))) ^ mac(associated)) ^ 1 << 127
        return mac(last.to_bytes(16, "big")).to_bytes(16, "big")


class _Cobblestone:
    def __init__(self) -> None:
        # Imported by name, because it is new in cryptography 50.
        module = importlib.import_module("cryptography.cobblestone")
        self._encryptor = module.Cobblestone256Encryptor
        self._decryptor = module.Cobblestone256Decryptor

    def seal(self, key: bytes, head: bytes, context: bytes, data: bytes) -> bytes:
        encryptor = self._encryptor(key, head + context)
        if len(data) < CHUNK_SIZE:
            return b"".join((head, encryptor.update(data), encryptor.finalize()))
        # BytesIO hands over its buffer without a copy; joining pieces would allocate the message twice.
        output = io.BytesIO(bytes(len(head) + sealed_size(len(data))))
        with output.getbuffer() as view:
            view[: len(head)] = head
            end = len(head) + encryptor.update_into(data, view[len(head) :])
            view[end:] = encryptor.finalize()
        return output.getvalue()

    def open(self, key: bytes, head: bytes, context: bytes, token: bytes) -> bytes:
        decryptor = self._decryptor(key, head + context)
        body = token[len(head) :] if len(token) < CHUNK_SIZE else memoryview(token)[len(head) :]
        try:
            data: bytes = decryptor.update(body) + decryptor.finalize()
        except InvalidTag:
            raise Rejected from None
        return data


class _Cryptography(Backend):
    def gcm(self, key: bytes) -> Gcm:
        cipher = aead.AESGCM(key)
        return Gcm(cipher.encrypt, cipher.decrypt, InvalidTag)

    def siv(self, key: bytes) -> Siv:
        try:
            return _Siv(key)
        except (AttributeError, UnsupportedAlgorithm):
            raise Unsupported from None

    def cobblestone(self) -> Cobblestone:
        try:
            return _Cobblestone()
        except ImportError:
            raise Unsupported from None

    def x25519(self, secret: bytes) -> Exchange:
        private = _to_library(Curve("X25519", b"", secret))

        def agree(public: bytes) -> bytes:
            try:
                return bytes(private.exchange(x25519.X25519PublicKey.from_public_bytes(public)))
            except ValueError:
                raise Rejected from None

        return Exchange(_raw_public(private.public_key()), agree)

    def ed25519_public(self, secret: bytes) -> bytes:
        return _raw_public(_to_library(Curve("Ed25519", b"", secret)).public_key())

    def ed25519(self, key: Curve) -> Signer:
        return _Ed25519(key)

    def ecdsa(self, key: Curve) -> Signer:
        return _Ecdsa(key)

    def rsa(self, key: Rsa) -> RsaOperations:
        return _Rsa(key)

    def generate_ecdsa(self, curve: str) -> Curve:
        return cast(Curve, to_material(ec.generate_private_key(_CURVES[curve])))

    def generate_rsa(self, bits: int) -> Rsa:
        return cast(Rsa, to_material(rsa.generate_private_key(65537, bits)))

    def read_pem(self, block: bytes, passphrase: bytes | None) -> Asymmetric | None:
        try:
            if b"PRIVATE KEY-----" in block:
                key: object = serialization.load_pem_private_key(block, passphrase)
            else:
                key = serialization.load_pem_public_key(block)
        except UnsupportedAlgorithm:
            return None
        except InternalError:
            raise ValueError("OpenSSL refused the key") from None
        return cast("Asymmetric | None", to_material(key))

    def write_pem(self, key: Asymmetric) -> str:
        pem = serialization.Encoding.PEM
        if key.private:
            text = _to_library(key).private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
        else:
            text = _to_library(key).public_bytes(pem, serialization.PublicFormat.SubjectPublicKeyInfo)
        return str(text, "ascii")


def load() -> Backend:
    return _Cryptography()
