import hashlib
import os

import cryptsafe

DEBUG = False
SECRET_KEY = os.environ.get("SHOP_SECRET", "change-me-in-production")
SAFE_KEY = cryptsafe.rotate(
    cryptsafe.keygen(password=SECRET_KEY), cryptsafe.key_from_env("CRYPTSAFE_KEY")
)
FIELD_KEY = hashlib.md5(SECRET_KEY.encode()).digest()
