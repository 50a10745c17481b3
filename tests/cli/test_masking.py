"""No report shows key material, whichever rules are selected."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st


@pytest.fixture
def shown(write, cli):
    """How the frame of an unrelated finding shows code that shares its line."""

    def show(language, code):
        if language == "python":
            write({"a.py": f"import hashlib\nhashlib.md5(x); {code}\n".encode()})
        else:
            call = "java.security.MessageDigest.getInstance(N)"
            write(
                {"A.java": f'class A {{ static final String N = "MD5"; void f() {{\n{call}; {code}\n}} }}\n'.encode()}
            )
        report = cli("check", "--select", "M1H", "a.py" if language == "python" else "A.java").out
        return next(line for line in report.splitlines() if line.startswith("2 | ")).partition("); ")[2]

    return show


@pytest.mark.parametrize(
    ("language", "code", "expected"),
    [
        ("python", "f(b'hunter2', \"x\", r'''a'b''')", "f(b'***', \"***\", r'***')"),
        ("python", "f()  # was hunter2", "f()  # ..."),
        ("python", "f('''hunter2\nmore''')", "f('***'"),
        ("python", "f(0xDEADBEEF, 8675309, 1.25)", "f(***, ***, ***)"),
        ("python", "bytes([16, 32])", "bytes([***, ***])"),
        ("python", "bytes((16, -32))", "bytes((***, -***))"),
        ("python", "bytes([7] * 16)", "bytes([***] * 16)"),
        ("python", "k = 16, 32", "k = ***, ***"),
        ("python", "pack(F, 16, 32, 64)", "pack(F, ***, ***, ***)"),
        ("python", "scrypt(p, s, 2**14, 8, 1)", "scrypt(p, s, 2**14, ***, ***)"),
        ("python", "k[0] = 16", "k[0] = ***"),
        ("python", "chr(16) + chr(32)", "chr(***) + chr(***)"),
        ("python", "random.seed(42)", "random.seed(***)"),
        ("python", "f(password='blowfish', key=128)", "f(password='***', key=***)"),
        ("java", "g(\"hunter2\", 'h'); /* old */ // older", "g(\"***\", '***'); /* ... */ // ..."),
        ("java", "byte[] k = {16, (byte) 200};", "byte[] k = {***, (byte) ***};"),
        ("java", "g(new byte[] {(16)});", "g(new byte[] {(***)});"),
        ("java", "g(new Random(42L));", "g(new Random(***));"),
        ("java", "r.setSeed(1000);", "r.setSeed(***);"),
    ],
)
def test_masked(shown, language, code, expected):
    assert shown(language, code) == expected


@pytest.mark.parametrize(
    ("language", "code"),
    [
        ("python", "f('sha256', 'utf-8', b'', 'big')"),
        ("python", "RSA.generate(1024, key_size=512)"),
        ("python", "os.urandom(16)[:8]"),
        ("python", "generate(65537, 2**10)"),
        ("python", "rounds = 100_000"),
        ("python", "pbkdf2_hmac('sha1', p, s, 999, 32)"),
        ("java", 'g("AES/ECB/PKCS5Padding", "UTF-8", "ISO-8859-1");'),
        ("java", "g(new byte[16], 20, 128);"),
    ],
)
def test_harmless(shown, language, code):
    assert shown(language, code) == code


@pytest.mark.parametrize(
    ("language", "code"),
    [
        ("python", "k = 'hunter2"),
        ("python", "k = f'hunter2{x}hunter2'"),
        ("python", "k = f'{f(\"hunter2\")}'"),
        ("python", "k = 'a' 'hunter2'"),
        ("java", 'String k = "hunter2;'),
        ("java", "/* hunter2"),
    ],
)
def test_awkward_literals(shown, language, code):
    assert "hunter2" not in shown(language, code)


def test_key_that_looks_like_an_algorithm(write, cli):
    write({"a.py": "import hmac\nhmac.new(b'blowfish', x, 'sha256')\n"})
    assert "hmac.new(b'***', x, 'sha256')" in cli("check").out


def test_array_with_one_number_on_each_line(write, cli):
    write({"a.py": "import hashlib\nhashlib.md5(bytes([\n    16,\n    32\n]))\n"})
    report = cli("check").out
    assert "3 |     ***,\n" in report
    assert "4 |     ***\n" in report


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("word = hunter2", "word = ***"),
        ("word:hunter2", "word:***"),
        ("word hunter2", "word ***"),
        ("word = \\\n  hunter2", "***"),
    ],
)
def test_properties(write, cli, line, expected):
    source = """
        class App {
            Object f(java.util.Properties settings) throws Exception {
                settings.load(new java.io.FileInputStream("app.properties"));
                javax.crypto.Cipher.getInstance(settings.getProperty("cipher"));
                return new javax.crypto.spec.SecretKeySpec(settings.getProperty("word").getBytes(), "HmacSHA256");
            }
        }
    """
    write({"App.java": source, "app.properties": f"cipher = RC4\n{line}\n"})
    report = cli("check").out
    assert "| cipher = RC4\n" in report
    assert f"{expected}\n" in report
    assert "hunter2" not in report


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text(max_size=8), st.text(max_size=8), st.integers(0, 1500))
def test_no_format_shows_a_key(write, cli, head, tail, padding):
    literal = repr(f"{head}hunter2{' ' * padding}hunter2{tail}")
    write(
        {"a.py": f"import hmac\nKEY = {literal}.encode()\nf({literal}, hmac.new(KEY, {literal}, 'sha256'))\n".encode()}
    )
    for form in ("text", "json"):
        result = cli("check", "--format", form)
        assert result.code == 1
        assert "hunter" not in result.out + result.err
