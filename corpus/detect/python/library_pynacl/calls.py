import nacl.bindings
import nacl.hash
import nacl.pwhash
import nacl.utils
from nacl.public import Box, PrivateKey, PublicKey, SealedBox
from nacl.secret import Aead, SecretBox
from nacl.signing import SigningKey

FIXED = b"\x07" * 32


def keys(data):
    yield SecretBox(FIXED)  # expect: M2K
    yield SecretBox(nacl.utils.random(SecretBox.KEY_SIZE))
    yield PrivateKey(FIXED)  # expect: M2K
    yield SigningKey(FIXED)  # expect: M2K
    yield SealedBox(PublicKey(FIXED)).encrypt(data)
    yield nacl.hash.blake2b(data, key=FIXED)  # expect: M2K
    yield nacl.hash.blake2b(data)


def nonces(key, mine, theirs, data):
    yield SecretBox(key).encrypt(data, bytes(SecretBox.NONCE_SIZE))  # expect: M2S
    yield SecretBox(key).decrypt(data, bytes(SecretBox.NONCE_SIZE))
    yield SecretBox(key).encrypt(data)
    yield Box(mine, theirs).encrypt(data, nonce=FIXED[:24])  # expect: M2S
    yield Aead(key).encrypt(data, b"associated data")
    yield nacl.bindings.crypto_secretbox(data, FIXED[:24], key)  # expect: M2S
    yield nacl.bindings.crypto_aead_chacha20poly1305_ietf_encrypt(data, None, bytes(12), key)  # expect: M2S


def passwords(password):
    yield nacl.pwhash.argon2id.kdf(32, password, FIXED[:16])  # expect: M1P
    yield nacl.pwhash.argon2id.kdf(32, password, nacl.utils.random(16), opslimit=3)
