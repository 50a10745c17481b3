import pyaes


def protect(secret: bytes, text: str):
    aes = pyaes.AESModeOfOperationECB(secret)
    data = text.encode("utf-8")
    data += bytes([16 - len(data) % 16]) * (16 - len(data) % 16)
    return b"".join(aes.encrypt(data[i:i + 16]) for i in range(0, len(data), 16)).hex()


def recover(secret: bytes, token: str):
    aes = pyaes.AESModeOfOperationECB(secret)
    raw = bytes.fromhex(token)
    data = b"".join(aes.decrypt(raw[i:i + 16]) for i in range(0, len(raw), 16))
    return data[:-data[-1]].decode("utf-8")
