import compat
from compat import AES, new_digest


def uses(key, data):
    yield new_digest(data)  # expect: M1H(warning)
    if AES is not None:
        yield AES.new(key, compat.sizes.MODE)  # expect: M1S
