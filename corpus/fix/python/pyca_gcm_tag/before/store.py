from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

IV = b"000000000001"


def protect(secret, text):
    encryptor = Cipher(algorithms.AES(secret), modes.GCM(IV)).encryptor()
    body = encryptor.update(text.encode()) + encryptor.finalize()
    return (body + encryptor.tag).hex()


def recover(secret, token):
    raw = bytes.fromhex(token)
    decryptor = Cipher(algorithms.AES(secret), modes.GCM(IV, raw[-16:])).decryptor()
    return (decryptor.update(raw[:-16]) + decryptor.finalize()).decode()
