import rsa


def keys():
    yield rsa.newkeys(512)  # expect: M1K
    yield rsa.newkeys(nbits=3072, poolsize=4)


def uses(public, private, data):
    yield rsa.encrypt(data, public)  # expect: M1A
    yield rsa.pkcs1.decrypt(data, private)  # expect: M1A
    yield rsa.sign(data, private, "SHA-1")  # expect: M1H
    yield rsa.sign(data, private, "SHA-256")
    yield rsa.verify(data, data, public)
