from jose import jwe, jws, jwt
from jose.constants import ALGORITHMS

SECRET = "a secret that only this fixture uses"
ISSUER = {"kty": "RSA", "n": "bm90IGEga2V5", "e": "AQAB"}


def tokens(claims, token, key):
    yield jwt.encode(claims, SECRET, algorithm=ALGORITHMS.HS256)  # expect: M2K
    yield jws.verify(token, SECRET, ["HS256"])  # expect: M2K
    yield jwt.decode(token, ISSUER, algorithms=["RS256"])
    yield jwt.decode(token, key, algorithms=["HS256"])
    yield jwe.encrypt(token, key, algorithm=ALGORITHMS.RSA1_5)  # expect: M1A
    yield jwe.encrypt(token, key, algorithm="RSA-OAEP")
