import os

from Crypto.Cipher import AES, Blowfish
from Crypto.PublicKey import DSA, ECC, RSA
from cryptography.hazmat.primitives.asymmetric import dh, ec, rsa


def just_short():
    return RSA.generate(2047)  # expect: M1K


def just_enough():
    return RSA.generate(2048)


def exponent_is_no_size():
    return rsa.generate_private_key(3, 3072)


def keywords_in_any_order():
    return rsa.generate_private_key(key_size=2**10, public_exponent=65537)  # expect: M1K


def discrete_logarithms():
    yield DSA.generate(1024)  # expect: M1K
    yield dh.generate_parameters(generator=2, key_size=1536)  # expect: M1K
    yield dh.generate_parameters(generator=2, key_size=2048)


def curves():
    yield ECC.generate(curve="P-192")  # expect: M1K
    yield ECC.generate(curve="P-224")
    yield ECC.generate(curve="Ed25519")
    yield ec.generate_private_key(ec.SECP192R1())  # expect: M1K
    yield ec.generate_private_key(ec.SECP256R1())


def symmetric():
    yield Blowfish.new(os.urandom(8), Blowfish.MODE_EAX)  # expect: M1K, M3S
    yield AES.new(os.urandom(16), AES.MODE_GCM)


def size_from_outside():
    return RSA.generate(int(os.environ["KEY_BITS"]))


def raised_to_a_floor():
    return RSA.generate(max(1024, 2048))
