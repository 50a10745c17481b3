import hashlib

from Crypto.Hash import MD5


def cache_key(url):
    return "page:" + hashlib.md5(url.encode()).hexdigest()


def fingerprint(file):
    h = MD5.new()
    for block in iter(lambda: file.read(4096), b""):
        h.update(block)
    return h.digest()
