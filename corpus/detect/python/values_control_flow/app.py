"""Control flow that compilers take apart, in syntax that every version of Python has."""
import hashlib
import os
from contextlib import closing

from Crypto.Cipher import AES, DES


def fallback(configured):
    return AES.new(configured or b"0123456789abcdef", AES.MODE_GCM)  # expect: M2K


def unused_fallback():
    return AES.new(os.urandom(16) or os.urandom(32), AES.MODE_GCM)


def decided_by_two_tests(key):
    old, strict = False, True
    return AES.new(key, AES.MODE_ECB if old and not strict else AES.MODE_GCM)


def chained_comparison(key, version):
    return AES.new(key, AES.MODE_ECB if 0 < version < 3 else AES.MODE_GCM)  # expect: M1S


def swapped():
    first, second = os.urandom(16), b"0123456789abcdef"
    first, second = second, first
    AES.new(second, AES.MODE_GCM)
    AES.new(first, AES.MODE_GCM)  # expect: M2K


def assigned_twice(key):
    iv = kept = b"0123456789abcdef" + b""
    return kept, AES.new(key, AES.MODE_CBC, iv).encrypt(b"x" * 16)  # expect: M2S


def filled_in_a_while_loop(source):
    key, at = bytearray(16), 0
    while at < len(key):
        key[at] = source.read_byte()
        at += 1
    cipher = AES.new(key, AES.MODE_GCM)
    cipher.update(source.header)
    return cipher


def drawn_before_the_loop(key, messages):
    iv = os.urandom(16)
    for message in messages:
        if not message:
            continue
        yield AES.new(key, AES.MODE_CBC, iv).encrypt(message)  # expect: M2S


def drawn_in_a_comprehension(key, messages):
    return [AES.new(key, AES.MODE_CBC, os.urandom(16)).encrypt(one) for one in messages if one]


def drawn_before_a_comprehension(key, batches):
    iv = os.urandom(16)
    return [AES.new(key, AES.MODE_CBC, iv).encrypt(one) for _, batch in batches if batch for one in batch]  # expect: M2S


def digests(data):
    return dict((name, hashlib.new(name, data)) for name in ("sha256", "md5"))  # expect: M1H(warning)


def any_digest(blocks):
    return any(hashlib.sha1(block).digest() for block in blocks)  # expect: M1H(warning)


def after_break(names):
    name = "sha256"
    for one in names:
        if one.legacy:
            name = "md5"
            break
    else:
        return None
    return hashlib.new(name)  # expect: M1H(warning)


def set_in_a_handler(path):
    try:
        with closing(open(path, "rb")) as stream:
            key = stream.read()
    except (IOError, OSError) as error:
        print(error)
        key = b"0123456789abcdef"
    return AES.new(key, AES.MODE_GCM)  # expect: M2K


def replaced_before_finally(load):
    key = b"0123456789abcdef"
    try:
        key = load()
    finally:
        load.close()
    return AES.new(key, AES.MODE_GCM)


def only_in_finally(key, work):
    try:
        return work()
    finally:
        DES.new(key, DES.MODE_CBC, os.urandom(8))  # expect: M3S


def finally_after_raise(data):
    try:
        raise ValueError(data)
    finally:
        hashlib.md5(data)  # expect: M1H(warning)


def returned_from_with(lock):
    with lock:
        return b"0123456789abcdef"


def uses_what_with_returned(lock):
    return AES.new(returned_from_with(lock), AES.MODE_GCM)  # expect: M2K


def spread(password):
    options = {"iterations": 10}
    return hashlib.pbkdf2_hmac(*("sha256", password), salt=os.urandom(16), **options)  # expect: M2P


def through_a_lambda(data, old):
    pick = lambda: "md5" if old else "sha256"
    return hashlib.new(pick(), data)  # expect: M1H(warning)


class Vault(object):
    __key = b"0123456789abcdef0123456789abcdef"

    def __open(self):
        return AES.new(self.__key[:16], AES.MODE_GCM)  # expect: M2K


def past_an_assertion(data, checked=False):
    assert checked, "switched off by -O"
    return hashlib.md5(data)  # expect: M1H(warning)


def stored_in_either(first, second, data):
    (first if data else second)["digest"] = (first or second).digest = hashlib.md5(data)  # expect: M1H(warning)
    del (first or second)["name"]
