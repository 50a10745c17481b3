import hashlib

from compat import *


def seal(key, data):
    return Block.new(key, Block.MODE_CBC).encrypt(hashlib.sha256(data).digest())  # expect: M3S
