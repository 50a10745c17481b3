from Crypto.Cipher import PKCS1_OAEP, PKCS1_v1_5
from Crypto.Hash import SHA256
from Crypto.Signature import PKCS1_v1_5 as signatures
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import padding


def version_1_5(key, data):
    return PKCS1_v1_5.new(key).encrypt(data)  # expect: M1A


def signature_of_the_same_name(key, data):
    return signatures.new(key).sign(SHA256.new(data))


def oaep(key, data):
    return PKCS1_OAEP.new(key).encrypt(data)


def callers_key(key, data):
    return key.decrypt(data, padding.PKCS1v15())  # expect: M1A


def certificates_key(pem, data):
    key = x509.load_pem_x509_certificate(pem).public_key()
    return key.encrypt(plaintext=data, padding=padding.PKCS1v15())  # expect: M1A


def signs(key, data):
    return key.sign(data, padding.PKCS1v15(), hashes.SHA256())


def unrelated_method(vault, data):
    return vault.encrypt(data, "backups")
