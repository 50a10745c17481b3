from Crypto.Cipher import AES
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes


def by_name(key, data):
    return AES.new(key, AES.MODE_ECB).encrypt(data)  # expect: M1S


def by_number(key, data):
    return AES.new(key, 1).encrypt(data)  # expect: M1S


def decrypting(key, data):
    return AES.new(key, mode=AES.MODE_ECB).decrypt(data)  # expect: M1S


def never_used(key):
    AES.new(key, AES.MODE_ECB)  # expect: M1S


def replaced_before_use(key, data):
    cipher = AES.new(key, AES.MODE_ECB)
    cipher = AES.new(key, AES.MODE_GCM)
    return cipher.encrypt_and_digest(data)


def hazmat(key, data):
    mode = modes.ECB()  # expect: M1S
    return Cipher(algorithms.AES(key), mode).encryptor().update(data)


def refused(key, mode):
    if mode == AES.MODE_ECB:
        raise ValueError("ECB is not allowed")
    return AES.new(key, mode)


def only_a_type_test(mode):
    return isinstance(mode, modes.ECB)
