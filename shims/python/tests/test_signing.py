import hashlib
import io
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cryptsafe

SIGNERS = {"shared": 0x20, "rsa": 0x24, "p256": 0x28, "p384": 0x28, "p521": 0x28, "alice": 0x2C}
HASHES = ["SHA-224", "SHA-256", "SHA-384", "SHA-512"]


@pytest.fixture(scope="module", params=SIGNERS)
def pair(request, frozen):
    signer = frozen(request.param)
    return signer, signer if signer.part == "shared" else signer.public_key()


@settings(derandomize=True, database=None, deadline=None, max_examples=15)
@given(data=st.binary(max_size=200), context=st.binary(max_size=40))
def test_both_forms_round_trip(pair, data, context):
    signer, verifier = pair
    assert cryptsafe.verify(data, verifier, cryptsafe.sign(data, signer, context=context), context=context) == data
    combined = cryptsafe.sign(data, signer, context=context, mode="combined")
    assert cryptsafe.verify(combined, verifier, context=context) == data
    with pytest.raises(cryptsafe.VerifyError):
        cryptsafe.verify(combined, verifier, context=context + b"\0")


@pytest.mark.parametrize("name", [name for name in SIGNERS if name != "alice"])
@pytest.mark.parametrize("hash_name", HASHES)
def test_the_signer_picks_the_hash(frozen, backend, name, hash_name):
    signature = cryptsafe.sign(b"data", frozen(name), hash=hash_name)
    assert signature[8] == SIGNERS[name] + HASHES.index(hash_name)
    with cryptsafe.configure(backend_library="auto"):
        assert cryptsafe.verify(b"data", frozen(name), signature) == b"data"


def test_ed25519_has_one_hash(frozen):
    with cryptsafe.configure(sign_hash="SHA-384"):
        assert cryptsafe.sign(b"data", frozen("alice")) == cryptsafe.sign(b"data", frozen("alice"), hash="SHA-512")
    with pytest.raises(cryptsafe.ConfigError, match="always signs with SHA-512"):
        cryptsafe.sign(b"data", frozen("alice"), hash="SHA-384")


def test_every_flipped_bit_and_truncation_is_refused(pair):
    signer, verifier = pair
    signed = cryptsafe.sign(b"data", signer, mode="combined")
    number = int.from_bytes(signed, "big")
    flipped = [(number ^ 1 << bit).to_bytes(len(signed), "big") for bit in range(8 * len(signed))]
    for damaged in flipped + [signed[:length] for length in range(len(signed))]:
        with pytest.raises(cryptsafe.VerifyError):
            cryptsafe.verify(damaged, verifier)


def test_no_other_key_verifies_even_with_its_own_header(pair, frozen):
    signature = cryptsafe.sign(b"data", pair[0])
    for other in map(frozen, [*SIGNERS, "bob", "shared-128"]):
        if other != pair[0]:
            for disguised in (signature, cryptsafe.sign(b"", other)[:13] + signature[13:]):
                with pytest.raises(cryptsafe.VerifyError):
                    cryptsafe.verify(b"data", other, disguised)


def test_a_file_signs_as_its_bytes_do(pair):
    signer, verifier = pair
    data = random.Random(1).randbytes(600_000)
    assert cryptsafe.verify(data, verifier, cryptsafe.sign(io.BytesIO(data), signer)) == data
    file = io.BytesIO(data)
    assert cryptsafe.verify(file, verifier, cryptsafe.sign(data, signer)) is file
    with pytest.raises(cryptsafe.VerifyError):
        cryptsafe.verify(io.BytesIO(data[:-1]), verifier, cryptsafe.sign(data, signer))


def test_a_file_is_checked_against_every_key_with_the_id(read_vectors, frozen):
    vector = next(case for case in read_vectors("signatures")["valid"] if case["key"] == "same-id.json")
    file = io.BytesIO(bytes.fromhex(vector["message"]))
    assert cryptsafe.verify(file, frozen("same-id"), bytes.fromhex(vector["signature"])) is file


def test_without_a_key_sign_is_the_plain_hash():
    assert cryptsafe.sign(b"data") == cryptsafe.sign(io.BytesIO(b"data")) == hashlib.sha256(b"data").digest()
    assert cryptsafe.sign(b"data", hash="sha512") == hashlib.sha512(b"data").digest()


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda keys: cryptsafe.sign(b"data", None), TypeError, "key must be a cryptsafe key"),
        (lambda keys: cryptsafe.verify(b"data", None), TypeError, "key must be a cryptsafe key"),
        (lambda keys: cryptsafe.verify(b"data", keys("shared"), None), TypeError, "signature must be bytes"),
        (lambda keys: cryptsafe.sign("text", keys("shared")), TypeError, "not text"),
        (lambda keys: cryptsafe.sign(io.StringIO("text"), keys("shared")), TypeError, 'open it with "rb"'),
        (lambda keys: cryptsafe.sign(io.BytesIO(), keys("shared"), mode="combined"), TypeError, "combined form"),
        (lambda keys: cryptsafe.sign(b"data", context=b"row"), TypeError, "need a key"),
        (lambda keys: cryptsafe.sign(b"data", hash="MD5"), cryptsafe.ConfigError, "MD5 is refused.*SHA-256"),
        (lambda keys: cryptsafe.sign(b"data", keys("shared"), mode="inline"), cryptsafe.ConfigError, "combined"),
        (lambda keys: cryptsafe.sign(b"data", keys("alice-public")), cryptsafe.KeyUseError, "public key cannot sign"),
        (lambda keys: cryptsafe.sign(b"data", keys("x25519")), cryptsafe.KeyUseError, "only encrypts"),
        (lambda keys: cryptsafe.sign(b"data", cryptsafe.keygen(password="p")), cryptsafe.KeyUseError, "password"),
        (lambda keys: cryptsafe.verify(b"data", cryptsafe.keygen(password="p")), cryptsafe.KeyUseError, "password"),
    ],
)
def test_misuse_is_an_error(frozen, call, error, message):
    with pytest.raises(error, match=message):
        call(frozen)
