import shutil

import pytest

ORIGINAL = """
    import hmac

    def tag(data):
        return hmac.new(b"0123456789abcdef", data, "sha256")
"""


@pytest.fixture
def fingerprints(check):
    return lambda *arguments: [finding["fingerprint"] for finding in check(*arguments)["findings"]]


def test_frozen_value(write, fingerprints):
    """Users store fingerprints, so the recipe must not change."""
    write({"src/a.py": ORIGINAL})
    assert fingerprints() == ["936ba194fc7c36ba"]


def test_survives_moves_reformatting_and_another_secret(write, fingerprints):
    write({"a.py": ORIGINAL})
    before = fingerprints()
    edited = """
        import hmac, os

        def other(): pass

        def tag(data):
          print(data)
          return hmac . new(  # a comment
            (b'another secret, '
             b'in two parts'),
            data,
            'sha256',
          )
    """
    write({"a.py": edited})
    assert fingerprints() == before != []


def test_independent_of_the_current_directory_and_the_selection(write, plant, fingerprints, monkeypatch):
    write({"one/.git": "", "one/src/a.py": ORIGINAL})
    before = fingerprints("one")
    plant("one/src/0.py")
    shutil.move("one", "two")
    monkeypatch.chdir("two/src")
    assert fingerprints("a.py") == fingerprints("..", "--select", "M2K") == before


def test_copies_differ(write, fingerprints):
    twice = "import hashlib\nhashlib.md5(x)\nhashlib.md5(x)\n"
    write({"one/a.py": twice, "one/b.py": twice, "two/a.py": twice})
    assert len(set(fingerprints("one", "two"))) == 6


def test_suppressing_one_copy_leaves_the_other_its_own(write, fingerprints):
    write({"a.py": "import hashlib\nhashlib.md5(x)\nhashlib.md5(x)\n"})
    before = fingerprints()
    write({"a.py": "import hashlib\nhashlib.md5(x)  # cipherfix: ignore[M1H] a cache key\nhashlib.md5(x)\n"})
    assert fingerprints() == before[1:]
