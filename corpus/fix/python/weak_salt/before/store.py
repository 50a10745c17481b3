import hashlib
import random
import string


def hash_password(password):
    salt = "".join(random.sample(string.ascii_letters, 16)) + str(random.randint(0, 99))
    digest = hashlib.pbkdf2_hmac("sha256", password.encode(), salt.encode(), 600000)
    return salt + "$" + digest.hex()


def pick_banner(banners):
    return random.choice(banners)
