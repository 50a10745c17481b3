"""Cobblestone-256 (c2sp.org/chunked-encryption), for streams and for libraries that do not have it built in."""

from __future__ import annotations

import hmac
import io
import os
from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from ._errors import Rejected
from ._format import KEY_SIZE, NONCE_SIZE, TAG_SIZE, hkdf_expand

if TYPE_CHECKING:
    from ._backends._interface import Gcm

CHUNK_SIZE: Final = 16 * 1024
SEALED_CHUNK_SIZE: Final = CHUNK_SIZE + TAG_SIZE
_SALT_SIZE: Final = 24
_COMMITMENT_SIZE: Final = 32
PREAMBLE_SIZE: Final = _SALT_SIZE + _COMMITMENT_SIZE
_MOST_CHUNKS: Final = 2**38
_LABEL: Final = b"c2sp.org/chunked-encryption@v1+AEAD_AES_256_GCM\x00"


def sealed_size(size: int) -> int:
    return PREAMBLE_SIZE + size + TAG_SIZE * (size // CHUNK_SIZE + 1)


class Chunks:
    """Seals or opens the chunks of one message, in order. A chunk that is not full is the last."""

    def __init__(self, gcm: Callable[[bytes], Gcm], key: bytes, context: bytes, salt: bytes) -> None:
        derived = hkdf_expand(key, _LABEL + salt + context, KEY_SIZE + NONCE_SIZE + _COMMITMENT_SIZE, "sha512")
        self._gcm = gcm(derived[:KEY_SIZE])
        self._base_nonce = int.from_bytes(derived[KEY_SIZE:-_COMMITMENT_SIZE], "big")
        self._count = 0
        self.preamble = salt + derived[-_COMMITMENT_SIZE:]

    @classmethod
    def for_sealing(cls, gcm: Callable[[bytes], Gcm], key: bytes, context: bytes) -> Chunks:
        return cls(gcm, key, context, os.urandom(_SALT_SIZE))

    @classmethod
    def for_opening(cls, gcm: Callable[[bytes], Gcm], key: bytes, context: bytes, preamble: bytes) -> Chunks:
        chunks = cls(gcm, key, context, preamble[:_SALT_SIZE])
        if not hmac.compare_digest(chunks.preamble, preamble):
            raise Rejected
        return chunks

    def seal(self, chunk: bytes) -> bytes:
        return self._gcm.encrypt(self._next_nonce(), chunk, b"")

    def open(self, sealed: bytes) -> bytes:
        if len(sealed) < TAG_SIZE:
            raise Rejected
        try:
            return self._gcm.decrypt(self._next_nonce(), sealed, b"")
        except self._gcm.failure:
            raise Rejected from None

    def _next_nonce(self) -> bytes:
        index = self._count
        if index >= _MOST_CHUNKS:
            raise OverflowError("a message holds less than 4 PiB")
        self._count += 1
        return (self._base_nonce ^ index).to_bytes(NONCE_SIZE, "big")


class Composed:
    """Whole messages over any library's AES-GCM."""

    def __init__(self, gcm: Callable[[bytes], Gcm]) -> None:
        self._gcm = gcm

    def seal(self, key: bytes, head: bytes, context: bytes, data: bytes) -> bytes:
        chunks = Chunks.for_sealing(self._gcm, key, head + context)
        output = io.BytesIO(bytes(len(head) + sealed_size(len(data))))
        output.write(head + chunks.preamble)
        for start in range(0, len(data) + 1, CHUNK_SIZE):
            output.write(chunks.seal(data[start : start + CHUNK_SIZE]))
        return output.getvalue()

    def open(self, key: bytes, head: bytes, context: bytes, token: bytes) -> bytes:
        body = len(head) + PREAMBLE_SIZE
        chunks = Chunks.for_opening(self._gcm, key, head + context, token[len(head) : body])
        starts = range(body, len(token) + 1, SEALED_CHUNK_SIZE)
        return b"".join([chunks.open(token[start : start + SEALED_CHUNK_SIZE]) for start in starts])
