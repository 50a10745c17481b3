import os
import subprocess
import sys

import pytest

MISUSES = {
    ".py": "import hashlib\nhashlib.md5(input())\n",
    ".java": 'class A { Object f() throws Exception { return java.security.MessageDigest.getInstance("MD5"); } }\n',
}


@pytest.fixture
def plant(write):
    """`plant("a.py", "b/C.java")` writes files that each hold one M1H warning."""
    return lambda *names: write({name: MISUSES[os.path.splitext(name)[1].lower()] for name in names})


@pytest.fixture
def mixed(write):
    """An M1S error in ecb.py, and an M1H warning in md5.py."""
    ecb = """
        from Crypto.Cipher import AES

        def protect(key, data):
            return AES.new(key, AES.MODE_ECB).encrypt(data)
    """
    return write({"ecb.py": ecb, "md5.py": MISUSES[".py"]})


@pytest.fixture
def reported(check):
    """The path of each finding."""
    return lambda *arguments: [finding["path"] for finding in check(*arguments)["findings"]]


@pytest.fixture
def rules(check):
    """The rule of each finding."""
    return lambda *arguments: [finding["rule"] for finding in check(*arguments)["findings"]]


@pytest.fixture
def spawn():
    """Starts the command as a process of its own."""

    def start(*arguments, env=None, **options):
        steering = ("NO_COLOR", "FORCE_COLOR", "CIPHERFIX_DEBUG", "PYTHONUNBUFFERED")
        inherited = {name: value for name, value in os.environ.items() if name not in steering}
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        command = [sys.executable, "-m", "cipherfix", *arguments]
        return subprocess.Popen(command, env={**inherited, "TERM": "xterm", **(env or {})}, **options)

    return start
