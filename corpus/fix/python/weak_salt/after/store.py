import hashlib
import random
import secrets
import string


def hash_password(password):
    salt = "".join(secrets.SystemRandom().sample(string.ascii_letters, 16)) + str(secrets.SystemRandom().randint(0, 99))
    digest = hashlib.pbkdf2_hmac("sha256", password.encode(), salt.encode(), 600000)
    return salt + "$" + digest.hex()


def pick_banner(banners):
    return random.choice(banners)
