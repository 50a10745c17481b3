from ..security import Engine


def protect(key):
    return Engine.new(key, Engine.MODE_CBC)  # expect: M3S
