import base64
import contextlib
import json
import os
import random
import re
import stat

import pytest

import cryptsafe

NAMES = ["shared", "compact", "deterministic", "shared-rotated", "alice-rotated", "alice-public", "rsa", "p521"]
posix = pytest.mark.skipif(os.name != "posix", reason="file modes and links are POSIX")


@pytest.mark.parametrize("name", NAMES)
def test_a_saved_key_is_the_frozen_file_again(frozen, key_folder, tmp_path, name):
    cryptsafe.save_key(frozen(name), tmp_path / "schlüssel 1.json")
    assert json.loads((tmp_path / "schlüssel 1.json").read_text()) == json.loads(
        (key_folder / f"{name}.json").read_text()
    )


@pytest.mark.parametrize("name", ["alice", "alice-public", "rsa", "rsa-public", "p256", "p521-public"])
def test_pem_passes_between_backends(frozen, tmp_path, backend, name):
    cryptsafe.save_key(frozen(name), tmp_path / "key.pem", pem=True)
    with cryptsafe.configure(backend_library="auto"):
        assert cryptsafe.load_key(tmp_path / "key.pem") == frozen(name)


def test_the_parts_of_a_pair_may_come_in_either_order(frozen):
    lines = cryptsafe.export_pem(frozen("alice")).splitlines(keepends=True)
    assert cryptsafe.parse_key("".join(lines[3:] + lines[:3])) == frozen("alice")


def test_a_passphrase_hides_the_key(frozen, tmp_path):
    path = tmp_path / "key.json"
    cryptsafe.save_key(frozen("alice"), path, passphrase="pass phrase")
    assert set(json.loads(path.read_text())) == {"cryptsafe", "encrypted"}
    assert cryptsafe.load_key(path, passphrase=b"pass phrase") == frozen("alice")
    for passphrase, message in [(None, "pass its passphrase"), ("other", "passphrase is wrong"), ("", "is empty")]:
        with pytest.raises(cryptsafe.BadKeyError, match=message):
            cryptsafe.load_key(path, passphrase=passphrase)


@posix
@pytest.mark.parametrize(("name", "mode"), [("shared", 0o600), ("alice", 0o600), ("alice-public", 0o644)])
@pytest.mark.parametrize("overwrite", [False, True])
def test_only_a_public_key_is_readable_by_others(frozen, tmp_path, name, mode, overwrite):
    path = tmp_path / "key.json"
    before = os.umask(0)
    try:
        if overwrite:
            path.write_text("open to all")
        cryptsafe.save_key(frozen(name), path, overwrite=overwrite)
    finally:
        os.umask(before)
    assert stat.S_IMODE(path.stat().st_mode) == mode
    assert list(tmp_path.iterdir()) == [path]


def test_a_file_is_replaced_only_on_request(frozen, tmp_path):
    path = tmp_path / "key.json"
    cryptsafe.save_key(frozen("shared"), path)
    with pytest.raises(FileExistsError, match="overwrite=True"):
        cryptsafe.save_key(frozen("compact"), path)
    assert cryptsafe.load_key(path) == frozen("shared")
    cryptsafe.save_key(frozen("compact"), path, overwrite=True)
    assert cryptsafe.load_key(path) == frozen("compact")


@posix
def test_a_link_is_followed_only_on_request(frozen, tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "target")
    with pytest.raises(FileExistsError):
        cryptsafe.save_key(frozen("shared"), tmp_path / "link")
    cryptsafe.save_key(frozen("shared"), tmp_path / "link", overwrite=True)
    assert cryptsafe.load_key(tmp_path / "target") == frozen("shared")


@posix
def test_a_full_disk_loses_nothing(frozen, tmp_path, run_python):
    cryptsafe.save_key(frozen("shared"), tmp_path / "old")
    failures = run_python(f"""
        import resource, cryptsafe
        key = cryptsafe.load_key("keys/rsa.json")
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
        for name in ("old", "new"):
            try:
                cryptsafe.save_key(key, {str(tmp_path)!r} + "/" + name, overwrite=name == "old")
            except OSError:
                print(name)
    """)
    assert failures.split() == ["old", "new"]
    assert os.listdir(tmp_path) == ["old"]
    assert cryptsafe.load_key(tmp_path / "old") == frozen("shared")


def test_a_missing_folder_is_named(frozen, tmp_path):
    for overwrite in (False, True):
        with pytest.raises(FileNotFoundError, match="absent"):
            cryptsafe.save_key(frozen("shared"), tmp_path / "absent" / "key.json", overwrite=overwrite)


@pytest.mark.parametrize("name", ["alice.json", "alice.pem"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_from_windows_load(frozen, key_folder, tmp_path, name, encoding):
    (tmp_path / name).write_bytes((key_folder / name).read_text().replace("\n", "\r\n").encode(encoding))
    assert cryptsafe.load_key(tmp_path / name) == frozen("alice")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "it is empty"),
        (b"\xff\x00 junk", "neither a cryptsafe key file nor PEM"),
        (b'{"cryptsafe": 1,\n "keys": [', "damaged at line 2"),
        (b'{"cryptsafe": 1, "keys": [{"age": 0, "kty": "oct"}]}', 'key 1: "alg" is missing'),
        (b'{"keys": []}', "not a cryptsafe key file"),
        (b'{"cryptsafe": ' + b"[" * 500_000, "nested too deeply"),
        (b" " * (2**20 + 1), "over 1 MiB"),
        (b"-----BEGIN CERTIFICATE-----\nAA==\n-----END CERTIFICATE-----", "CERTIFICATE is not one"),
        (b"-----BEGIN PRIVATE KEY-----\nAA==\n-----END PRIVATE KEY-----", "PEM block is damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_named_with_the_cause(tmp_path, backend, content, cause):
    path = tmp_path / "key"
    path.write_bytes(content)
    with pytest.raises(cryptsafe.BadKeyError, match=f"^{re.escape(str(path))}: .*{cause}"):
        cryptsafe.load_key(path)


@pytest.mark.parametrize("name", ["shared.json", "alice.json", "p256.json", "rsa-public.json"])
def test_damage_to_a_key_file_never_changes_the_key(frozen, key_folder, name):
    text, seeded = (key_folder / name).read_text(), random.Random(name)
    survivors = set()
    for position in range(len(text)):
        with contextlib.suppress(cryptsafe.BadKeyError):
            key = cryptsafe.parse_key(text[:position] + seeded.choice('AZ5"{],') + text[position + 1 :])
            survivors.add(key.id)
    assert survivors <= {frozen(name).id}


@pytest.mark.parametrize("name", ["p256.pem", "ed25519.pem", "x25519-public.pem", "rsa-public.pem"])
def test_damaged_pem_gives_a_key_or_the_one_error(key_folder, backend, name):
    text, seeded = (key_folder / name).read_text(), random.Random(name)
    refused = 0
    for position in range(0, len(text), 2):
        try:
            cryptsafe.parse_key(text[:position] + seeded.choice("AZ5/\n\u00e9") + text[position + 1 :])
        except cryptsafe.BadKeyError:
            refused += 1
    assert refused > 20


def test_pem_that_names_the_wrong_curve_is_refused(key_folder, backend):
    """cryptography raises its InternalError for an X448 key of 32 bytes."""
    with pytest.raises(cryptsafe.BadKeyError, match="damaged"):
        cryptsafe.parse_key((key_folder / "x25519.pem").read_text().replace("K2Vu", "K2Vv"))


def test_key_text_passed_as_a_path_is_not_echoed(frozen):
    for text in (cryptsafe.export_key(frozen("shared")), cryptsafe.export_pem(frozen("ed25519"))):
        with pytest.raises(
            cryptsafe.BadKeyError, match=r"^load_key takes a path: use parse_key for the text of a key$"
        ):
            cryptsafe.load_key(text)


def test_a_variables_value_passed_as_its_name_is_not_echoed(frozen):
    for text in (cryptsafe.export_key(frozen("shared")), os.urandom(32).hex()):
        with pytest.raises(
            cryptsafe.BadKeyError, match=r"^key_from_env takes the name of a variable that is set, not its value$"
        ):
            cryptsafe.key_from_env(text)


def test_what_cannot_be_stored_says_so(frozen, tmp_path):
    with pytest.raises(cryptsafe.KeyUseError, match="never stored"):
        cryptsafe.save_key(cryptsafe.keygen(password="p"), tmp_path / "key")
    with pytest.raises(cryptsafe.KeyUseError, match="PEM holds only"):
        cryptsafe.save_key(frozen("shared"), tmp_path / "key", pem=True)
    with pytest.raises(TypeError, match="without a passphrase"):
        cryptsafe.save_key(frozen("alice"), tmp_path / "key", pem=True, passphrase="p")
    crowded = frozen("shared")
    for _ in range(256):
        crowded = cryptsafe.rotate(crowded)
    with pytest.raises(cryptsafe.BadKeyError, match="at most 256"):
        cryptsafe.save_key(crowded, tmp_path / "key")
    assert not os.listdir(tmp_path)


def test_keys_come_from_the_environment(frozen, monkeypatch):
    raw = b"\xfb\xff" * 16
    for value, key in [
        (cryptsafe.export_key(frozen("shared-rotated")), frozen("shared-rotated")),
        (cryptsafe.export_pem(frozen("alice")), frozen("alice")),
        (raw.hex().upper(), cryptsafe.import_key(raw)),
        (base64.b64encode(raw).decode() + "\n", cryptsafe.import_key(raw)),
        (base64.urlsafe_b64encode(raw).decode().rstrip("="), cryptsafe.import_key(raw)),
    ]:
        monkeypatch.setenv("APP_KEY", value)
        assert cryptsafe.key_from_env("APP_KEY") == key


@pytest.mark.parametrize(("value", "cause"), [("", "not set"), ("hunter2", "32 random bytes"), ("{", "damaged")])
def test_a_bad_variable_is_named_but_not_shown(monkeypatch, value, cause):
    monkeypatch.setenv("APP_KEY", value)
    with pytest.raises(cryptsafe.BadKeyError, match=f"^environment variable APP_KEY: .*{cause}") as caught:
        cryptsafe.key_from_env("APP_KEY")
    assert "hunter2" not in str(caught.value)
