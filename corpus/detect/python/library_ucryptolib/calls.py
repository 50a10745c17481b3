import uos
from ucryptolib import aes

MODE_ECB = const(1)
MODE_CBC = 2


def ciphers(key, data):
    yield aes(key, MODE_ECB).encrypt(data)  # expect: M1S
    yield aes(key, MODE_CBC, b"0123456789abcdef").encrypt(data)  # expect: M2S
    yield aes(key, MODE_CBC, uos.urandom(16)).encrypt(data)
