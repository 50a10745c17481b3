import jwt

SECRET = "a secret that only this fixture uses"
ISSUER = """-----BEGIN PUBLIC KEY-----
bm90IGEga2V5
-----END PUBLIC KEY-----"""


def tokens(claims, token, key):
    yield jwt.encode(claims, SECRET)  # expect: M2K
    yield jwt.decode(token, SECRET, algorithms=["HS256"])  # expect: M2K
    yield jwt.PyJWT().encode(claims, SECRET, "HS512")  # expect: M2K
    yield jwt.encode({"role": "admin"}, key, algorithm="HS256")
    yield jwt.decode(token, ISSUER, algorithms=["RS256"])
    yield jwt.decode(token, options={"verify_signature": False})
