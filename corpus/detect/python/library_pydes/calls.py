import os

from pyDes import *


def ciphers(key, data):
    yield des(key).encrypt(data)  # expect: M1S, M3S
    yield des(b"DESCRYPT", CBC, b"\0" * 8, padmode=PAD_PKCS5).encrypt(data)  # expect: M2K, M2S, M3S
    yield triple_des(key, CBC, os.urandom(8)).encrypt(data)  # expect: M3S
