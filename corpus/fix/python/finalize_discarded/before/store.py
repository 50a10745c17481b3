from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

NONCE = bytes(16)


def _pump(ctx, data):
    out = b""
    for at in range(0, len(data), 1000):
        out += ctx.update(data[at:at + 1000])
    ctx.finalize()
    return out


def protect(secret, text):
    return _pump(Cipher(algorithms.AES(secret), modes.CTR(NONCE)).encryptor(), text.encode()).hex()


def recover(secret, token):
    return _pump(Cipher(algorithms.AES(secret), modes.CTR(NONCE)).decryptor(), bytes.fromhex(token)).decode()
