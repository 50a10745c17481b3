import functools
import os

from Crypto.Cipher import AES


class Box:
    _iv = None

    def seal(self, key, data):
        if self._iv is None:
            self._iv = os.urandom(16)
        return AES.new(key, AES.MODE_CFB, self._iv).encrypt(data)  # expect: M2S


@functools.lru_cache(maxsize=None)
def _cached():
    return os.urandom(16)


def seal(key, data):
    return AES.new(key, AES.MODE_CFB, _cached()).encrypt(data)  # expect: M2S
