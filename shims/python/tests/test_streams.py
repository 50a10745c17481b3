import gc
import io
import os
import random
import shutil
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest

import cryptsafe

CHUNK = 16384
DATA = random.Random(1).randbytes(2 * CHUNK + 100)


class Trickle(io.RawIOBase):
    """A pipe at its worst: it moves a few bytes at a time, and cannot seek."""

    def __init__(self, content=b"", fail_at=None):
        self.file, self.fail_at = io.BytesIO(content), fail_at

    def read(self, size):
        return self.file.read(min(size, 7 if self.file.tell() < 500 else 5000))

    def write(self, data):
        if self.fail_at is not None and self.file.tell() >= self.fail_at:
            self.fail_at = None
            raise OSError("the disk is full")
        return self.file.write(data[:1000])


@pytest.fixture
def key(frozen):
    return frozen("shared")


@pytest.mark.parametrize("size", [0, 1, CHUNK - 1, CHUNK, len(DATA)])
def test_streams_and_whole_messages_are_one_format(channel, backend, size):
    if not channel.streams:
        for function in (cryptsafe.encrypt_stream, cryptsafe.decrypt_stream):
            with pytest.raises(cryptsafe.KeyUseError, match="cannot stream"):
                function(io.BytesIO(), channel.writer)
        return
    data, sink = DATA[:size], Trickle()
    with cryptsafe.encrypt_stream(sink, channel.writer, context=b"c", **channel.writing) as writer:
        shutil.copyfileobj(io.BytesIO(data), writer, random.Random(size).randrange(1, 2 * CHUNK))
    assert channel.decrypt(sink.file.getvalue(), context=b"c") == data
    source = Trickle(channel.encrypt(data, context=b"c"))
    with cryptsafe.decrypt_stream(source, channel.reader, context=b"c", **channel.reading) as reader:
        assert reader.read(10) + reader.read() == data
        assert reader.read() == b""
    assert not sink.closed
    assert not source.closed


def test_text_can_be_layered_on_top(key):
    file = io.BytesIO()
    with cryptsafe.encrypt_stream(file, key) as writer, io.TextIOWrapper(writer, "utf-8") as text:
        text.write("één\ntwee\n")
    file.seek(0)
    assert list(io.TextIOWrapper(cryptsafe.decrypt_stream(file, key), "utf-8")) == ["één\n", "twee\n"]


def read_until_failure(token, key):
    received = b""
    with pytest.raises(cryptsafe.DecryptError):
        reader = cryptsafe.decrypt_stream(io.BytesIO(token), key)
        while piece := reader.read1(CHUNK):
            received += piece
    return received


def test_only_authentic_bytes_come_before_the_error(key):
    token = cryptsafe.encrypt(DATA, key)
    edges = [edge + step for edge in (69 + CHUNK + 16, 69 + 2 * (CHUNK + 16)) for step in range(-17, 18)]
    for position in [*range(90), *edges, len(token) - 1]:
        intact = DATA[: max(0, position - 69) // (CHUNK + 16) * CHUNK]
        assert read_until_failure(token[:position], key) == intact
        assert (
            read_until_failure(token[:position] + bytes([token[position] ^ 1]) + token[position + 1 :], key) == intact
        )
    assert read_until_failure(token + b"\0", key) == DATA[: 2 * CHUNK]


def test_a_failed_reader_stays_failed(key):
    token = bytearray(cryptsafe.encrypt(DATA, key))
    token[100] ^= 1
    reader = cryptsafe.decrypt_stream(io.BytesIO(token), key)
    for _ in range(4):
        with pytest.raises(cryptsafe.DecryptError):
            reader.read(1)


def test_an_exception_leaves_the_message_unfinished(key):
    file = io.BytesIO()
    with pytest.raises(ZeroDivisionError), cryptsafe.encrypt_stream(file, key) as writer:
        writer.write(DATA)
        raise ZeroDivisionError
    writer.close()
    assert read_until_failure(file.getvalue(), key) == DATA[: 2 * CHUNK]


def test_a_wrapper_does_not_finish_the_message_when_the_block_raises(key):
    file = io.BytesIO()
    with pytest.raises(KeyError), cryptsafe.encrypt_stream(file, key) as writer, io.TextIOWrapper(writer) as text:
        text.write("half")
        raise KeyError
    assert read_until_failure(file.getvalue(), key) == b""


def test_an_exception_that_is_handled_does_not_lose_the_message(key):
    file = io.BytesIO()
    with cryptsafe.encrypt_stream(file, key) as writer:
        try:
            writer.write(b"whole")
            raise EOFError
        except EOFError:
            writer.close()
    assert cryptsafe.decrypt(file.getvalue(), key) == b"whole"


def test_a_forgotten_writer_warns_and_leaves_the_message_unfinished(key):
    file = io.BytesIO()
    with pytest.warns(RuntimeWarning, match="never closed"):
        cryptsafe.encrypt_stream(file, key).write(b"half")
        gc.collect()
    assert read_until_failure(file.getvalue(), key) == b""


def test_a_failed_write_cannot_be_papered_over(key):
    writer = cryptsafe.encrypt_stream(Trickle(fail_at=5000), key)
    with pytest.raises(OSError, match="disk is full"):
        writer.write(DATA)
    for retry in (lambda: writer.write(DATA), writer.close):
        with pytest.raises(OSError, match="earlier write failed"):
            retry()
    assert writer.closed


def test_closing_twice_ends_the_message_once(key):
    file = io.BytesIO()
    writer = cryptsafe.encrypt_stream(file, key)
    writer.close()
    writer.close()
    assert cryptsafe.decrypt(file.getvalue(), key) == b""
    with pytest.raises(ValueError, match="closed"):
        writer.write(b"more")


def test_closing_flushes_the_file(key, tmp_path):
    with open(tmp_path / "out", "wb") as file:
        with cryptsafe.encrypt_stream(file, key) as writer:
            writer.write(b"data")
        assert cryptsafe.decrypt((tmp_path / "out").read_bytes(), key) == b"data"


def test_threads_may_share_a_writer(key):
    file, records = io.BytesIO(), [bytes([number]) * 20_000 for number in range(64)]
    with cryptsafe.encrypt_stream(file, key) as writer, ThreadPoolExecutor(4) as pool:
        list(pool.map(writer.write, records))
    data = cryptsafe.decrypt(file.getvalue(), key)
    assert sorted(data[start : start + 20_000] for start in range(0, len(data), 20_000)) == records


def test_a_legacy_file_reaches_its_reader_whole(key, monkeypatch):
    for stored in (b"", b"short", DATA):
        assert cryptsafe.decrypt_stream(Trickle(stored), key, legacy=lambda old: old).read() == stored
    monkeypatch.setenv("CRYPTSAFE_LEGACY", "off")
    with pytest.raises(cryptsafe.DecryptError):
        cryptsafe.decrypt_stream(Trickle(DATA), key, legacy=lambda old: old)


@pytest.mark.parametrize("file", ["path.bin", b"bytes", io.StringIO()])
@pytest.mark.parametrize("function", [cryptsafe.encrypt_stream, cryptsafe.decrypt_stream])
def test_only_binary_files_will_do(key, function, file):
    with pytest.raises(TypeError, match="binary file object"):
        function(file, key)


def test_memory_does_not_grow_with_the_stream(key, tmp_path):
    block = os.urandom(100_000)
    tracemalloc.start()
    try:
        with open(tmp_path / "big", "wb") as file, cryptsafe.encrypt_stream(file, key) as writer:
            for _ in range(200):
                writer.write(block)
        with open(tmp_path / "big", "rb") as file, cryptsafe.decrypt_stream(file, key) as reader:
            blocks = sum(piece == block for piece in iter(lambda: reader.read(len(block)), b""))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert blocks == 200
    assert peak < 4_000_000


def test_closing_inside_an_unrelated_exception_handler_ends_the_message():
    key, file = cryptsafe.keygen(), io.BytesIO()
    try:
        raise LookupError
    except LookupError:
        with cryptsafe.encrypt_stream(file, key) as writer:
            writer.write(b"report")
            writer.close()
            token = file.getvalue()
    assert cryptsafe.decrypt(token, key) == b"report"
