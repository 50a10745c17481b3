try:
    from hashlib import md5 as new_digest
except ImportError:
    from md5 import new as new_digest

try:
    from Crypto.Cipher import AES
except ImportError:
    AES = None

try:
    import faster_sizes as sizes
except ImportError:
    import sizes
