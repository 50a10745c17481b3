"""A path selects what is reported; values are followed through its whole project."""

import os

import pytest

KEYS = 'KEY = b"0123456789abcdef"\n'
USE = """
    import hmac
    from {} import KEY

    def tag(data):
        return hmac.new(KEY, data, "sha256")
"""


@pytest.mark.parametrize("marker", ["cipherfix.toml", "pyproject.toml", ".git", ".git/HEAD"])
def test_marker_makes_the_project(write, plant, reported, marker):
    write({"lib/keys.py": KEYS, "app/use.py": USE.format("lib.keys")})
    plant("lib/other.py")
    assert reported("app") == []
    write({marker: ""})
    assert reported("app") == reported("app/use.py") == ["app/use.py"]


def test_nearest_marker_wins(write, reported):
    write({".git": "", "lib/keys.py": KEYS, "app/pyproject.toml": "", "app/use.py": USE.format("lib.keys")})
    assert reported("app") == []
    assert reported() == ["app/use.py"]


def test_lone_file_takes_the_sources_beside_it(write, reported):
    write({"keys.py": KEYS, "near.py": USE.format("keys"), "lib/deep.py": KEYS, "far.py": USE.format("lib.deep")})
    assert reported("near.py", "far.py") == ["near.py"]


def test_excluded_files_still_lend_their_values(write, reported):
    write({"keys.py": KEYS, "use.py": USE.format("keys")})
    assert reported("--exclude", "keys.py") == ["use.py"]


def test_properties_belong_to_the_project(write, rules):
    source = """
        import java.io.FileInputStream;
        import java.util.Properties;
        import javax.crypto.Cipher;

        class App {
            Cipher cipher() throws Exception {
                Properties settings = new Properties();
                settings.load(new FileInputStream("app.properties"));
                return Cipher.getInstance(settings.getProperty("cipher"));
            }
        }
    """
    write({".git": "", "java/App.java": source, "resources/app.properties": "cipher = RC4\n"})
    assert rules("java/App.java") == ["M3S"]


def test_paths_in_different_projects(write, plant, cli, reported):
    write(
        {
            "a/keys.py": KEYS,
            "b/keys.py": "KEY = input()",
            "a/use.py": USE.format("keys"),
            "b/use.py": USE.format("keys"),
        }
    )
    write({"a/cipherfix.toml": "ignore = ['M1H']\nfail-on = 'never'", "b/cipherfix.toml": ""})
    plant("a/md5.py", "b/md5.py")
    assert reported("b", "a") == ["a/use.py", "b/md5.py"]
    assert (cli("check", "a").code, cli("check", "a", "b").code) == (0, 1)


@pytest.mark.parametrize("marker", ["none", "cipherfix.toml", "src/cipherfix.toml"])
def test_overlapping_paths_report_once(write, plant, check, marker):
    plant("a.py", "src/b.py")
    write({marker: ""})
    os.symlink("src", "link")
    report = check(".", "src", "src/b.py", "./src/../a.py", "link")
    assert [finding["path"] for finding in report["findings"]] == ["a.py", "src/b.py"]
    assert report["stats"]["files"] == 2


def test_unreadable_file_outside_the_path_does_not_fail(write, cli):
    write({".git": "", "app/a.py": "", "other/b.py": b"\0"})
    assert cli("check", "app") == (0, "No findings in 1 file.\n", "")


def test_paths_are_relative_to_the_current_directory(plant, reported, monkeypatch):
    root = plant("a.py", "src/b.py")
    monkeypatch.chdir("src")
    assert reported(root) == ["../a.py", "b.py"]
