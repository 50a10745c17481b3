import base64
import os

from cryptography import x509
from cryptography.fernet import Fernet, MultiFernet
from cryptography.hazmat.backends import default_backend
from cryptography.hazmat.primitives import cmac, hashes, hmac, keywrap, serialization
from cryptography.hazmat.primitives.asymmetric import dsa, ec, ed25519, padding, utils
from cryptography.hazmat.primitives.ciphers import Cipher, aead, algorithms, modes
from cryptography.hazmat.primitives.kdf.pbkdf2 import PBKDF2HMAC
from cryptography.hazmat.primitives.serialization import pkcs12

KEY = b"0123456789abcdef0123456789abcdef"


def keys(data):
    yield MultiFernet([Fernet(Fernet.generate_key()), Fernet(base64.urlsafe_b64encode(KEY))])  # expect: M2K
    yield hmac.HMAC(KEY, hashes.SHA256(), backend=default_backend())  # expect: M2K
    yield cmac.CMAC(algorithms.AES(KEY))  # expect: M2K
    yield keywrap.aes_key_wrap(KEY, data)  # expect: M2K
    yield aead.AESSIV(KEY)  # expect: M2K
    yield ed25519.Ed25519PrivateKey.from_private_bytes(KEY)  # expect: M2K
    yield ed25519.Ed25519PublicKey.from_public_bytes(KEY)


def stores(data, typed):
    yield serialization.load_pem_private_key(data, password=b"changeit")  # expect: M2K
    yield serialization.load_pem_private_key(data, password=None)
    yield pkcs12.load_key_and_certificates(data, b"changeit")  # expect: M2K
    yield serialization.BestAvailableEncryption(b"changeit")  # expect: M2K
    yield serialization.BestAvailableEncryption(typed)


def constant_password():
    kdf = PBKDF2HMAC(algorithm=hashes.SHA1(), length=32, salt=os.urandom(16), iterations=1_300_000)
    return kdf.derive(b"a constant password")  # expect: M2K


def constant_salt_only(password):
    kdf = PBKDF2HMAC(algorithm=hashes.SHA256(), length=32, salt=b"salt", iterations=600_000)  # expect: M1P
    return Fernet(base64.urlsafe_b64encode(kdf.derive(password)))


def nonces(key, data):
    yield Cipher(algorithms.ChaCha20(key, bytes(16)), mode=None).encryptor().update(data)  # expect: M2S
    yield Cipher(algorithms.ChaCha20(key, bytes(16)), mode=None).decryptor().update(data)
    yield Cipher(algorithms.AES(key), modes.GCM(b"twelve bytes")).encryptor().update(data)  # expect: M2S
    yield Cipher(algorithms.AES(key), modes.XTS(bytes(16))).encryptor().update(data)
    yield aead.AESCCM(key).encrypt(nonce=bytes(13), data=data, associated_data=None)  # expect: M2S
    yield aead.AESGCM(key).encrypt(os.urandom(12), data, b"constant associated data")


def annotated(cipher: aead.AESGCM, data: bytes) -> bytes:
    return cipher.encrypt(bytes(12), data, None)  # expect: M2S


def sizes():
    yield dsa.generate_private_key(1024)  # expect: M1K
    yield ec.generate_private_key(ec.SECT163K1())  # expect: M1K
    yield ec.generate_private_key(ec.SECP192R1, default_backend())  # expect: M1K
    yield aead.AESGCM.generate_key(128)


def signatures(signer, body):
    yield x509.CertificateBuilder().sign(signer, hashes.SHA1())  # expect: M1H
    yield signer.sign(body, padding.PKCS1v15(), utils.Prehashed(hashes.MD5()))  # expect: M1H
    yield signer.sign(body, padding.PSS(padding.MGF1(hashes.SHA1()), 32), hashes.SHA256())
