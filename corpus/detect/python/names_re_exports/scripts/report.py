import shop


def label(data):
    return shop.quick(data)  # expect: M1H(warning)
