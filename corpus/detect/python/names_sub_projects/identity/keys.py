import config
from Crypto.PublicKey import RSA

key = RSA.generate(config.BITS)
