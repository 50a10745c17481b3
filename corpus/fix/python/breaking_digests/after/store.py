import hashlib

import cryptsafe


def cache_key(url):
    return "page:" + cryptsafe.sign(url.encode()).hex()


def fingerprint(file):
    h = hashlib.sha256()
    for block in iter(lambda: file.read(4096), b""):
        h.update(block)
    return h.digest()
