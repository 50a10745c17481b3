import hashlib

type Name = str


def digest[T](data: T, name: Name = "md5") -> T:
    return hashlib.new(name, data)  # expect: M1H(warning)


class Box[T]:
    def seal(self, work):
        try:
            work()
        except* ValueError as group:
            hashlib.sha1(group.message)  # expect: M1H(warning)
