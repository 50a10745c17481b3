import bcrypt

SALT = b"$2b$12$abcdefghijklmnopqrstuu"


def hashes(password, stored):
    yield bcrypt.hashpw(password, SALT)  # expect: M1P
    yield bcrypt.hashpw(password, bcrypt.gensalt())
    yield bcrypt.hashpw(password, stored) == stored
    yield bcrypt.kdf(password=password, salt=b"salt", desired_key_bytes=32, rounds=100)  # expect: M1P
