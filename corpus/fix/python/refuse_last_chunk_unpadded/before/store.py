from Crypto.Cipher import DES3


def encrypt(key, iv, src, dst):
    cipher = DES3.new(key, DES3.MODE_CBC, iv)
    finished = False
    while not finished:
        chunk = src.read(1024)
        if len(chunk) == 0 or len(chunk) % 8 != 0:
            n = 8 - len(chunk) % 8
            chunk += bytes([n]) * n
            finished = True
        dst.write(cipher.encrypt(chunk))


def decrypt(key, iv, src, dst):
    cipher = DES3.new(key, DES3.MODE_CBC, iv)
    following = b""
    finished = False
    while not finished:
        chunk, following = following, cipher.decrypt(src.read(1024))
        if len(following) == 0:
            chunk = chunk[:-chunk[-1]]
            finished = True
        dst.write(chunk)
