def newkeys(count):
    return list(range(count))
