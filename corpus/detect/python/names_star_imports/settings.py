__all__ = ["BITS"]

BITS = 1024
ROUNDS = 10
