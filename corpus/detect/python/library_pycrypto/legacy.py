# -*- coding: utf-8 -*-
import md5
import sha

from Crypto import Random
from Crypto.Cipher import AES, DES, XOR
from Crypto.Hash import SHA
from Crypto.PublicKey import RSA


def default_mode(key, text):
    print "encrypting", len(text)
    return AES.new(key).encrypt(text)  # expect: M1S


def everything_wrong(text):
    try:
        return DES.new("8bytekey").encrypt(text)  # expect: M1S, M2K, M3S
    except ValueError, error:
        raise RuntimeError, `error`


def hex_codec(key, text):
    return AES.new(key, AES.MODE_CBC, IV=("00" * 16).decode("hex")).encrypt(text)  # expect: M2S


def fresh_iv(key, text):
    iv = Random.new().read(AES.block_size)
    return iv + AES.new(key, AES.MODE_CBC, iv).encrypt(text)


def textbook(pem, text):
    return RSA.importKey(pem).publickey().encrypt(text, 32)[0]  # expect: M1A


def old_numbers():
    exec "pass" + "" in {}
    return RSA.generate(02000L, Random.new().read)  # expect: M1K


def exclusive_or(key, (head, tail)):
    return XOR.new(key).encrypt(head + tail)  # expect: M3S


def checksums(text):
    yield md5.new(text).hexdigest()  # expect: M1H(warning)
    yield sha.sha(text).hexdigest()  # expect: M1H(warning)
    yield SHA.new(text).hexdigest()  # expect: M1H(warning)
