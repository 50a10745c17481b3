import hashlib
import os

DEBUG = False
SECRET_KEY = os.environ.get("SHOP_SECRET", "change-me-in-production")
FIELD_KEY = hashlib.md5(SECRET_KEY.encode()).digest()
