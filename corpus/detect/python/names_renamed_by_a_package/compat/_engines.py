from Cryptodome.Cipher import DES as Block

__all__ = ["Block"]
