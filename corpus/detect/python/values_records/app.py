import dataclasses
import os
from collections import namedtuple
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import NamedTuple

import attr
from Crypto.Cipher import AES
from Crypto.PublicKey import RSA


@dataclass(frozen=True)
class Profile:
    name: str
    bits: int = 1024
    key: bytes = field(default_factory=lambda: os.urandom(16))


@dataclass
class Extended(Profile):
    spare: int = field(default=512)


@dataclass
class Derived:
    size: int
    bits: int = field(init=False)

    def __post_init__(self):
        self.bits = self.size * 8


@attr.s
class Classic:
    bits = attr.ib(default=1024)


class Sizes(NamedTuple):
    signing: int
    wrapping: int = 1024


Pair = namedtuple("Pair", "first second")


def uses():
    yield RSA.generate(Profile("a").bits)  # expect: M1K
    yield RSA.generate(Profile("a", 4096).bits)
    yield AES.new(Profile("a").key, AES.MODE_GCM)
    yield AES.new(Profile("a", key=bytes(16)).key, AES.MODE_GCM)  # expect: M2K
    yield RSA.generate(Extended("a", 4096).bits)
    yield RSA.generate(Extended("a", 4096).spare)  # expect: M1K
    yield RSA.generate(Derived(128).bits)  # expect: M1K
    yield RSA.generate(Derived(512).bits)
    yield RSA.generate(Classic().bits)  # expect: M1K
    yield RSA.generate(Sizes(4096).signing)
    yield RSA.generate(Sizes(4096).wrapping)  # expect: M1K
    yield RSA.generate(Pair(4096, second=512).first)
    yield RSA.generate(Pair(4096, second=512).second)  # expect: M1K
    yield RSA.generate(SimpleNamespace(bits=1024).bits)  # expect: M1K
    yield RSA.generate(dataclasses.replace(Profile("a"), bits=4096).bits)
