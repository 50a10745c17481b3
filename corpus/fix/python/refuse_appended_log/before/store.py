from Crypto.Cipher import AES


def add_entry(key, path, line):
    data = line.encode() + b"\n"
    data += b" " * (-len(data) % 16)
    with open(path, "ab") as log:
        log.write(AES.new(key, AES.MODE_ECB).encrypt(data))


def entries(key, path):
    with open(path, "rb") as log:
        return AES.new(key, AES.MODE_ECB).decrypt(log.read()).decode().split("\n")
