import base64
import io
import os
import struct

from Crypto.Cipher import DES3
from Crypto.Util.Padding import pad


def encrypt_file(key, infile, outfile, filesize, chunksize=8 * 1024):
    iv = os.urandom(8)
    encryptor = DES3.new(key, DES3.MODE_CBC, iv)
    outfile.write(struct.pack('<Q', filesize))
    outfile.write(iv)
    while True:
        chunk = infile.read(chunksize)
        if len(chunk) == 0:
            break
        elif len(chunk) % 8 != 0:
            chunk += b' ' * (8 - len(chunk) % 8)
        outfile.write(encryptor.encrypt(chunk))


def decrypt_file(key, infile, outfile, chunksize=8 * 1024):
    origsize = struct.unpack('<Q', infile.read(struct.calcsize('Q')))[0]
    iv = infile.read(8)
    decryptor = DES3.new(key, DES3.MODE_CBC, iv)
    while True:
        chunk = infile.read(chunksize)
        if len(chunk) == 0:
            break
        outfile.write(decryptor.decrypt(chunk))
    outfile.truncate(origsize)


def protect(secret, text):
    out, data = io.BytesIO(), text.encode()
    encrypt_file(secret[:24], io.BytesIO(data), out, len(data))
    return base64.b64encode(out.getvalue()).decode()


def recover(secret, token):
    out = io.BytesIO()
    decrypt_file(secret[:24], io.BytesIO(base64.b64decode(token)), out)
    return out.getvalue().decode()
