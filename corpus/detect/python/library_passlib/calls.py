from passlib.context import CryptContext
from passlib.hash import bcrypt, des_crypt, md5_crypt, pbkdf2_sha1, pbkdf2_sha256, sha512_crypt


def schemes(password):
    yield md5_crypt.hash(password)  # expect: M1H
    yield des_crypt.hash(password)  # expect: M3S
    yield pbkdf2_sha1.hash(password)
    yield pbkdf2_sha256.using(rounds=200).hash(password)  # expect: M2P
    yield pbkdf2_sha256.encrypt(password, rounds=600_000, salt=b"salt")  # expect: M1P
    yield sha512_crypt.using(salt="saltsalt").hash(password)  # expect: M1P
    yield bcrypt.using(rounds=12).hash(password)


def contexts():
    yield CryptContext(schemes=["pbkdf2_sha256"], pbkdf2_sha256__default_rounds=500)  # expect: M2P
    yield CryptContext(schemes=["bcrypt", "md5_crypt"], default="md5_crypt")  # expect: M1H
    yield CryptContext(schemes=["bcrypt", "md5_crypt"], deprecated="auto", bcrypt__rounds=12)
    yield CryptContext(schemes=["md5_crypt"])  # expect: M1H
