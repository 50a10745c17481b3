import base64
import io
import os

from Crypto.Cipher import Blowfish


def protect(secret, text):
    iv = os.urandom(8)
    out = io.BytesIO()
    out.write(iv)
    out.write(Blowfish.new(secret, Blowfish.MODE_OFB, iv).encrypt(text.encode()))
    return base64.b64encode(out.getvalue()).decode()


def recover(secret, token):
    stream = io.BytesIO(base64.b64decode(token))
    return Blowfish.new(secret, Blowfish.MODE_OFB, stream.read(8)).decrypt(stream.read()).decode()
