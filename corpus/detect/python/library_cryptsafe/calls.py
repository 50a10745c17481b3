import cryptsafe
from Crypto.Cipher import AES


def keys(raw, typed):
    yield cryptsafe.import_key(b"0123456789abcdef")  # expect: M2K
    yield cryptsafe.import_key(raw)
    yield cryptsafe.keygen(password="a constant password")  # expect: M2K
    yield cryptsafe.keygen(password=typed)
    yield cryptsafe.keygen("AES", size=256)


def read(raw, stored):
    def old_reader(data):
        return AES.new(raw, AES.MODE_ECB).decrypt(data)

    return cryptsafe.decrypt(stored, cryptsafe.import_key(raw), legacy=old_reader)
