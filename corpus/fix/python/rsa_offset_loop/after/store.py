import base64

import cryptsafe
from Crypto import Random
from Crypto.Cipher import PKCS1_v1_5
from Crypto.PublicKey import RSA


class RsaUtil:
    def __init__(self, der):
        self.private_key = RSA.importKey(der)
        self.public_key = self.private_key.publickey()

    def long_encrypt(self, msg):
        msg = msg.encode('utf-8')
        key = cryptsafe.import_key(self.public_key)
        return base64.b64encode(cryptsafe.encrypt(msg, key))

    def long_decrypt(self, msg):
        msg = base64.b64decode(msg)
        length = len(msg)
        default_length = 256
        key = cryptsafe.import_key(self.private_key)
        priobj = PKCS1_v1_5.new(self.private_key)
        sentinel = Random.new().read(32)
        if length <= default_length:
            return cryptsafe.decrypt(
                msg, key, legacy=lambda old: priobj.decrypt(old, sentinel)
            ).decode('utf-8')

        def read_legacy(msg):
            offset = 0
            res = []
            while length - offset > 0:
                res.append(priobj.decrypt(msg[offset:offset + default_length], sentinel))
                offset += default_length
            return b''.join(res)

        return cryptsafe.decrypt(msg, key, legacy=read_legacy).decode('utf-8')


def protect(secret, text):
    return RsaUtil(secret).long_encrypt(text).decode()


def recover(secret, token):
    return RsaUtil(secret).long_decrypt(token)
