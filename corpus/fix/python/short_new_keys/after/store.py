from Crypto.PublicKey import RSA
from cryptography.hazmat.primitives.asymmetric import ec, rsa

KEY_BITS = 3072


def new_pair():
    key = RSA.generate(KEY_BITS)
    return key.export_key(), key.publickey().export_key()


def new_server_key():
    return rsa.generate_private_key(public_exponent=65537, key_size=3072)


def new_device_key():
    return ec.generate_private_key(ec.SECP256R1())
