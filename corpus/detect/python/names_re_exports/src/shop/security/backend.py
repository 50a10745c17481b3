import hashlib

from Crypto.Cipher import DES3 as Cipher

quick = hashlib.md5
