from urllib.request import urlopen

from Crypto.Cipher import DES3
from Crypto.Util.Padding import pad, unpad


def book_pickup(url, key, order):
    request = DES3.new(key, DES3.MODE_CBC, iv=key[:8]).encrypt(pad(order, 8))
    reply = urlopen(url, request).read()
    return unpad(DES3.new(key, DES3.MODE_CBC, iv=key[:8]).decrypt(reply), 8)
