import os

import pyaes


def modes(key, data):
    yield pyaes.AESModeOfOperationECB(key).encrypt(data)  # expect: M1S
    yield pyaes.AESModeOfOperationCBC(key).encrypt(data)  # expect: M2S
    yield pyaes.AESModeOfOperationCBC(key, iv=os.urandom(16)).encrypt(data)
    yield pyaes.AESModeOfOperationCTR(key, pyaes.Counter(100)).encrypt(data)  # expect: M2S
    yield pyaes.AESModeOfOperationCTR(key, pyaes.Counter(int.from_bytes(os.urandom(16), "big"))).encrypt(data)


def feeders(key, source, target):
    yield pyaes.Encrypter(pyaes.AESModeOfOperationOFB(key, bytes(16)))  # expect: M2S
    yield pyaes.Decrypter(pyaes.AESModeOfOperationOFB(key, bytes(16)))
    pyaes.decrypt_stream(pyaes.AESModeOfOperationCTR(key), source, target)
