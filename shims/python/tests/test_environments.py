"""Other sets of installed libraries, a copied package, threads and fork."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import cryptsafe

LIBRARIES = {"cryptography", "Crypto", "Cryptodome", "nacl"}

EVERYTHING = """
    import json, cryptsafe
    for case in json.load(open("envelopes.json"))["valid"]:
        if "with a context" in case["name"] and "key" in case:
            key, token = cryptsafe.load_key("keys/" + case["key"]), bytes.fromhex(case["envelope"])
            options = {"sender": cryptsafe.load_key("keys/" + case["sender"])} if "sender" in case else {}
            assert cryptsafe.decrypt(token, key, context=b"row 7", **options).hex() == case["message"]
            assert cryptsafe.decrypt(cryptsafe.encrypt(bytes(40_000), key), key) == bytes(40_000)
    for key in (cryptsafe.keygen("public")[0], cryptsafe.keygen("ECDSA")[0], cryptsafe.load_key("keys/rsa.pem")):
        public = cryptsafe.parse_key(cryptsafe.export_pem(key.public_key()))
        print(cryptsafe.verify(cryptsafe.sign(b"ok", key, mode="combined"), public).decode())
"""


@pytest.mark.parametrize("library", ["cryptography", "Crypto", "Cryptodome"])
def test_one_library_is_enough(run_python, library):
    pytest.importorskip(library)
    without = [*LIBRARIES - {library}, "cryptography.cobblestone"]
    assert run_python(EVERYTHING, without=without).split() == ["ok"] * 3


def test_what_is_missing_names_the_package_to_add(run_python):
    script = """
        import cryptsafe
        for job in (
            lambda: cryptsafe.sign(b"", cryptsafe.keygen()),
            lambda: cryptsafe.keygen("public"),
            lambda: cryptsafe.keygen("RSA"),
            lambda: cryptsafe.encrypt(b"", cryptsafe.keygen(deterministic=True)),
            lambda: cryptsafe.configure(backend_library="pycryptodome"),
            lambda: cryptsafe.decrypt(b"old", cryptsafe.keygen(), legacy=bytes),
        ):
            try:
                job()
                print("done")
            except cryptsafe.BackendError as error:
                print(error)
    """
    mac, curve, rsa, siv, chosen, _ = run_python(script, without=LIBRARIES - {"nacl"}).splitlines()
    assert (mac, curve) == ("done", "done")
    assert rsa.startswith("no installed library provides RSA: pip install --upgrade cryptography")
    assert "AES-SIV" in siv
    assert chosen.endswith("pip install pycryptodome")
    mac, curve, *_, gcm = run_python(script, without=LIBRARIES).splitlines()
    assert (mac, "X25519" in curve, "AES-GCM" in gcm) == ("done", True, True)


@pytest.mark.parametrize(
    ("name", "modules"), [("auto", "cryptography"), ("pycryptodome", "Crypto"), ("pynacl", "nacl")]
)
def test_only_the_preferred_library_is_loaded_for_what_it_can_do(run_python, name, modules):
    loaded = run_python(
        f"""
        import cryptsafe
        cryptsafe.configure(backend_library="{name}")
        cryptsafe.sign(b"", cryptsafe.keygen("public").private)
        print(*(name for name in {LIBRARIES} if sys.modules.get(name)))
        """,
        without=["Cryptodome"],
    )
    assert loaded.split() == [modules]


def test_a_copy_works_inside_another_package(run_python, tmp_path):
    shutil.copytree(Path(cryptsafe.__file__).parent, tmp_path / "app" / "vendor" / "cryptsafe")
    script = """
        from app.vendor import cryptsafe
        from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey
        key = cryptsafe.import_key(X25519PrivateKey.generate())
        print(cryptsafe.decrypt(cryptsafe.encrypt(b"ok", key), key).decode())
    """
    assert run_python(script, without=["cryptsafe"], path=tmp_path) == "ok\n"


def test_threads_share_a_key(channel, backend):
    messages = [bytes([number]) * number for number in range(24)]
    with ThreadPoolExecutor(4) as pool:

        def round_trip(message):
            with cryptsafe.configure(backend_library=backend):
                return channel.decrypt(channel.encrypt(message))

        assert list(pool.map(round_trip, messages)) == messages


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_forked_child_repeats_no_nonce(run_python):
    lines = run_python("""
        import io, os, cryptsafe
        keys = [cryptsafe.keygen(), cryptsafe.keygen(mode="GCM"), cryptsafe.keygen("public").public]
        for key in keys:
            cryptsafe.encrypt(b"", key)
        writer = cryptsafe.encrypt_stream(io.BytesIO(), keys[0])
        child = os.fork()
        if child:
            os.waitpid(child, 0)
        print(*(cryptsafe.encrypt(b"", key)[13:25].hex() for key in keys))
        try:
            writer.close()
            print("closed")
        except OSError:
            print("refused")
    """).splitlines()
    assert len({*lines[0].split(), *lines[2].split()}) == 6
    assert (lines[1], lines[3]) == ("refused", "closed")


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_fork_amid_another_threads_first_use_of_a_key_does_not_hang(run_python):
    output = run_python("""
        import hmac, os, signal, threading, cryptsafe
        real, inside, forked = hmac.digest, threading.Event(), threading.Event()
        def paused(*arguments):
            hmac.digest = real
            inside.set()
            forked.wait()
            return real(*arguments)
        hmac.digest = paused
        threading.Thread(target=lambda: cryptsafe.keygen().id).start()
        inside.wait()
        if os.fork() == 0:
            signal.alarm(5)
            os._exit(len(cryptsafe.keygen().id))
        forked.set()
        print(os.waitstatus_to_exitcode(os.wait()[1]))
    """)
    assert output.strip() == "8"
