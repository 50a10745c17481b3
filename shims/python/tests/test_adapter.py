import os

import pytest
from Crypto.Cipher import AES, ARC4, PKCS1_v1_5
from Crypto.PublicKey import RSA
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

import cryptsafe
from cryptsafe import CipherAdapter

RAW, IV = bytes(range(32)), bytes(16)
KEY = cryptsafe.import_key(RAW)
CHUNK = 16 * 1024
OLD_CIPHERS = {
    "pycryptodome": lambda: AES.new(RAW, AES.MODE_CBC, IV),
    "cryptography": lambda: Cipher(algorithms.AES(RAW), modes.CBC(IV)),
}


def old_record(data):
    return AES.new(RAW, AES.MODE_CBC, IV).encrypt(data)


def in_pieces(context, data, size):
    return b"".join(context.update(data[at : at + size]) for at in range(0, len(data), size)) + context.finalize()


@pytest.fixture(params=OLD_CIPHERS)
def make_old(request):
    return OLD_CIPHERS[request.param]


def test_writes_envelopes_without_making_the_old_cipher():
    adapter = CipherAdapter(KEY, legacy=pytest.fail)
    token = adapter.encrypt(b"any length")
    assert cryptsafe.decrypt(token, KEY) == adapter.decrypt(token) == b"any length"
    assert in_pieces(adapter.decryptor(), token, 3) == b"any length"


@pytest.mark.parametrize("length", [0, 1, CHUNK - 1, CHUNK, CHUNK + 1, 3 * CHUNK])
@pytest.mark.parametrize("size", [7, CHUNK + 16, 10 * CHUNK])
def test_pieces_are_one_envelope_however_they_are_cut(length, size):
    adapter, data = CipherAdapter(KEY), os.urandom(length)
    assert cryptsafe.decrypt(in_pieces(adapter.encryptor(), data, size), KEY) == data
    assert in_pieces(adapter.decryptor(), cryptsafe.encrypt(data, KEY), size) == data


@pytest.mark.parametrize("choice", [{"mode": "GCM"}, {"deterministic": True}])
def test_a_key_that_cannot_stream_takes_pieces_too(choice):
    key, data = cryptsafe.rotate(KEY, cryptsafe.keygen(**choice)), os.urandom(2 * CHUNK)
    token = in_pieces(CipherAdapter(key).encryptor(), data, 1000)
    assert cryptsafe.decrypt(token, key.primary()) == in_pieces(CipherAdapter(key).decryptor(), token, 1000) == data


def test_a_long_message_is_not_held_back_until_its_end():
    decryptor = CipherAdapter(KEY).decryptor()
    assert len(decryptor.update(cryptsafe.encrypt(bytes(3 * CHUNK + 5), KEY))) == 3 * CHUNK


@pytest.mark.parametrize("length", [0, 16, 4096])
def test_reads_old_records_whole_and_in_pieces(make_old, length):
    data, reads = os.urandom(length), cryptsafe.legacy_reads()
    assert CipherAdapter(KEY, legacy=make_old).decrypt(old_record(data)) == data
    assert in_pieces(CipherAdapter(KEY, legacy=make_old).decryptor(), old_record(data), 32) == data
    assert cryptsafe.legacy_reads() == reads + 2


def test_an_old_record_shorter_than_the_magic_is_read():
    adapter = CipherAdapter(KEY, legacy=lambda: ARC4.new(RAW))
    assert in_pieces(adapter.decryptor(), ARC4.new(RAW).encrypt(b"abc"), 1) == b"abc"


def test_chained_state_goes_on_between_old_records_and_past_new_ones():
    writer = ARC4.new(RAW)
    records = [writer.encrypt(b"first"), cryptsafe.encrypt(b"new", KEY), writer.encrypt(b"second")]
    adapter = CipherAdapter(KEY, legacy=lambda: ARC4.new(RAW))
    assert [adapter.decrypt(record) for record in records] == [b"first", b"new", b"second"]


def test_further_arguments_go_to_the_old_cipher():
    pair = RSA.generate(1024)
    adapter = CipherAdapter(cryptsafe.import_key(pair), legacy=lambda: PKCS1_v1_5.new(pair))
    assert adapter.decrypt(PKCS1_v1_5.new(pair).encrypt(b"old"), None) == b"old"
    assert adapter.decrypt(adapter.encrypt(bytes(500)), None) == bytes(500)


@pytest.mark.parametrize("switch", ["no reader", "off"])
def test_old_records_fail_without_legacy_reading(make_old, switch, monkeypatch):
    monkeypatch.setenv("CRYPTSAFE_LEGACY", "off" if switch == "off" else "read")
    adapter = CipherAdapter(KEY, legacy=make_old if switch == "off" else None)
    with pytest.raises(cryptsafe.DecryptError):
        adapter.decrypt(old_record(bytes(32)))
    with pytest.raises(cryptsafe.DecryptError):
        in_pieces(adapter.decryptor(), old_record(bytes(32)), 16)


@pytest.mark.parametrize("keep", [8, 69, 69 + CHUNK + 16, -1])
def test_a_truncated_message_fails_at_the_end(keep):
    decryptor = CipherAdapter(KEY, legacy=pytest.fail).decryptor()
    decryptor.update(cryptsafe.encrypt(bytes(2 * CHUNK), KEY)[:keep])
    with pytest.raises(cryptsafe.DecryptError):
        decryptor.finalize()


@pytest.mark.parametrize("at", [0, 20, 100])
def test_damage_gives_no_bytes_and_no_clean_end(at):
    token = bytearray(cryptsafe.encrypt(bytes(2 * CHUNK), KEY))
    token[at] ^= 1
    decryptor = CipherAdapter(KEY, legacy=pytest.fail).decryptor()
    with pytest.raises(cryptsafe.DecryptError):
        decryptor.update(token)
    with pytest.raises(cryptsafe.DecryptError):
        decryptor.finalize()


def test_a_finished_message_takes_no_more():
    encryptor = CipherAdapter(KEY).encryptor()
    encryptor.finalize()
    with pytest.raises(ValueError, match="closed"):
        encryptor.update(b"more")
    with pytest.raises(ValueError, match="already finalized"):
        encryptor.finalize()


def test_readers_only_writes_the_old_format_and_reads_both(make_old):
    def adapter():
        return CipherAdapter.readers_only(KEY, make_old())

    assert in_pieces(adapter().encryptor(), bytes(64), 16) == old_record(bytes(64))
    assert adapter().encrypt(bytes(64)) == old_record(bytes(64))
    assert adapter().decrypt(old_record(bytes(64))) == bytes(64)
    assert adapter().decrypt(cryptsafe.encrypt(b"new", KEY)) == b"new"


def test_readers_only_shows_the_iv_that_the_old_cipher_drew():
    adapter = CipherAdapter.readers_only(KEY, AES.new(RAW, AES.MODE_CFB))
    assert AES.new(RAW, AES.MODE_CFB, adapter.iv).decrypt(adapter.encrypt(b"old")) == b"old"


def test_readers_only_writes_nothing_that_it_would_not_read(monkeypatch):
    monkeypatch.setenv("CRYPTSAFE_LEGACY", "off")
    with pytest.raises(cryptsafe.ConfigError, match="still writes"):
        CipherAdapter.readers_only(KEY, ARC4.new(RAW)).encrypt(b"old")


def test_keeps_the_old_block_size():
    assert CipherAdapter(KEY).block_size == 16
    assert CipherAdapter(KEY, block_size=8).block_size == 8
    assert CipherAdapter.readers_only(KEY, ARC4.new(RAW)).block_size == 1


def test_a_cipher_in_place_of_its_maker_is_refused_at_once():
    with pytest.raises(TypeError, match="legacy must be a function"):
        CipherAdapter(KEY, legacy=ARC4.new(RAW))
