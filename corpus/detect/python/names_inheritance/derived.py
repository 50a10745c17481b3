from cryptography.fernet import Fernet

from base import Box, Digests, Keys, Stretcher


class QuickKeys(Keys):
    bits = 1024


class OldDigests(Digests):
    def name(self):
        return "md5"


class BlockBox(Box):
    def __init__(self, key):
        super().__init__(key, 1)  # expect: M1S


class OldStyleBox(Box):
    def __init__(self):
        super(OldStyleBox, self).__init__(b"0123456789abcdef", 11)  # expect: M2K


class ExplicitBox(Box):
    def __init__(self, key):
        Box.__init__(self, key, mode=1)  # expect: M1S


class Slow:
    rounds = 600_000


class SlowStretcher(Slow, Stretcher):
    pass


def stretch(password, salt):
    return SlowStretcher().stretch(password, salt)


class Tokens(Fernet):
    pass


tokens = Tokens(b"MDEyMzQ1Njc4OWFiY2RlZjAxMjM0NTY3ODlhYmNkZWY=")  # expect: M2K
