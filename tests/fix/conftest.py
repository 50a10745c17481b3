"""Fixtures for the fixer: its report, and processes that run the programs before and after it."""

import os
import subprocess
import sys
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import cryptsafe
import pytest

RUNNERS = Path(__file__).parent / "runners"


class Rejected(Exception):
    """The program raised, or does not compile."""


@pytest.fixture
def fixes(cli):
    """`fixes("--write")` is the list of fixes in the JSON report."""
    return lambda *arguments: cli("fix", "--format", "json", *arguments).json["fixes"]


@pytest.fixture(scope="session")
def new_keys():
    """The environment that code needs after --rekey."""
    keys = {"CRYPTSAFE_KEY": cryptsafe.keygen(), "CRYPTSAFE_RSA_KEY": cryptsafe.keygen("RSA", size=2048).private}
    return {name: cryptsafe.export_key(key) for name, key in keys.items()}


@pytest.fixture(scope="session")
def call_store(request, new_keys, tmp_path_factory):
    """`call_store(folder, "protect", secret, text)` runs the folder's `store.py` or `Store.java`."""

    @cache
    def process(is_java, legacy):
        command = [sys.executable, "-B", RUNNERS / "runner.py"]
        if is_java:
            classpath = request.getfixturevalue("java_classpath")
            command = ["java", "-XX:+UseSerialGC", "-cp", classpath, RUNNERS / "Runner.java"]
        environment = {**os.environ, **new_keys, "CRYPTSAFE_LEGACY": legacy}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        folder = tmp_path_factory.mktemp("runner")
        return stack.enter_context(subprocess.Popen(command, env=environment, cwd=folder, text=True, **pipes))

    def call(folder, function, secret=b"", text="", legacy="read"):
        runner = process(any(folder.rglob("*.java")), legacy)
        print(folder, function, secret.hex(), text.encode().hex(), sep="\t", file=runner.stdin, flush=True)
        status, _, value = runner.stdout.readline().rstrip("\n").partition("\t")
        assert status in ("ok", "error"), "the runner died"
        if status == "error":
            raise Rejected(value)
        return bytes.fromhex(value).decode()

    call.Rejected = Rejected
    with ExitStack() as stack:
        yield call


@pytest.fixture
def pair():
    """`pair()` is a Python module with a fixable pair. `writes` or `reads` can leave a half out."""

    def source(key="key", cipher="AES", writes=True, reads=True, head="", suffix=""):
        new = f"{cipher}.new({key}, {cipher}.MODE_ECB)"
        parts = [f"from Crypto.Cipher import {cipher}\n{head}"]
        parts += [f"def seal{suffix}(key, data):\n    return {new}.encrypt(data)\n"] * writes
        parts += [f"def unseal{suffix}(key, data):\n    return {new}.decrypt(data)\n"] * reads
        return "\n\n".join(parts)

    return source
