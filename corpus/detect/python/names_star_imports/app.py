from hashlib import *

from Crypto.PublicKey.RSA import *

from defaults import *
from settings import *


def uses(password, salt):
    yield md5(salt)  # expect: M1H(warning)
    yield generate(BITS)  # expect: M1K
    yield pbkdf2_hmac("sha256", password, salt, ROUNDS)
