import cryptsafe
import pyaes


def protect(secret: bytes, text: str):
    key = cryptsafe.import_key(secret)
    data = text.encode("utf-8")
    data += bytes([16 - len(data) % 16]) * (16 - len(data) % 16)
    return cryptsafe.encrypt(data, key).hex()


def recover(secret: bytes, token: str):
    key = cryptsafe.import_key(secret)
    raw = bytes.fromhex(token)

    def read_legacy(raw):
        aes = pyaes.AESModeOfOperationECB(secret)
        return b"".join(aes.decrypt(raw[i:i + 16]) for i in range(0, len(raw), 16))

    data = cryptsafe.decrypt(raw, key, legacy=read_legacy)
    return data[:-data[-1]].decode("utf-8")
