import json

import cryptsafe
from Crypto.Cipher import AES

IV = b"abcdefghijklmnop"


def protect(secret: bytes, text: str):
    key = cryptsafe.import_key(secret)
    kind = cryptsafe.encrypt(b"note", key)
    body = cryptsafe.encrypt(text.encode(), key)
    return json.dumps({"kind": kind.hex(), "body": body.hex()})


def recover(secret: bytes, token: str):
    record = json.loads(token)
    key = cryptsafe.import_key(secret)
    aes = AES.new(secret, AES.MODE_CFB, IV)
    kind = cryptsafe.decrypt(
        bytes.fromhex(record["kind"]), key, legacy=lambda old: aes.decrypt(old)
    )
    body = cryptsafe.decrypt(
        bytes.fromhex(record["body"]), key, legacy=lambda old: aes.decrypt(old)
    )
    assert kind == b"note"
    return body.decode()
