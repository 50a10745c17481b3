import os


def randbytes(count):
    return os.urandom(count)
