import base64
import io
import os
import struct

import cryptsafe
from Crypto.Cipher import DES3
from Crypto.Util.Padding import pad


def encrypt_file(key, infile, outfile, filesize, chunksize=8 * 1024):
    iv = os.urandom(8)
    encryptor = cryptsafe.CipherAdapter(cryptsafe.import_key(key)).encryptor()
    outfile.write(struct.pack('<Q', filesize))
    outfile.write(iv)
    while True:
        chunk = infile.read(chunksize)
        if len(chunk) == 0:
            break
        elif len(chunk) % 8 != 0:
            chunk += b' ' * (8 - len(chunk) % 8)
        outfile.write(encryptor.update(chunk))
    outfile.write(encryptor.finalize())


def decrypt_file(key, infile, outfile, chunksize=8 * 1024):
    origsize = struct.unpack('<Q', infile.read(struct.calcsize('Q')))[0]
    iv = infile.read(8)
    decryptor = cryptsafe.CipherAdapter(
        cryptsafe.import_key(key), legacy=lambda: DES3.new(key, DES3.MODE_CBC, iv)
    ).decryptor()
    while True:
        chunk = infile.read(chunksize)
        if len(chunk) == 0:
            break
        outfile.write(decryptor.update(chunk))
    outfile.write(decryptor.finalize())
    outfile.truncate(origsize)


def protect(secret, text):
    out, data = io.BytesIO(), text.encode()
    encrypt_file(secret[:24], io.BytesIO(data), out, len(data))
    return base64.b64encode(out.getvalue()).decode()


def recover(secret, token):
    out = io.BytesIO()
    decrypt_file(secret[:24], io.BytesIO(base64.b64decode(token)), out)
    return out.getvalue().decode()
