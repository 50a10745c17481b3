"""Finds where code says of itself that a specification, or another implementation, dictates its format."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files

from _cipherfix_core.ir import Node
from _cipherfix_core.symbols import Function, Unit

from .rewriting import Spot

_LICENCE = re.compile(rb"(?i)\b(copyright|licen[sc]e)")


@cache
def _claims() -> re.Pattern[bytes]:
    text = (files(f"{__package__}.tracing") / "signs" / "prose.toml").read_text(encoding="utf-8")
    return re.compile("|".join(f"(?:{claim})" for claim in tomllib.loads(text)["claims"]).encode())


def find_protocol(nodes: Sequence[Node]) -> Spot | None:
    """Reads the comments and strings in and above the nodes' functions, and those that head their files."""
    for function in dict.fromkeys(node.function for node in nodes):
        unit = function.unit
        for start, end in _prose_about(function, unit):
            text = unit.file.text[start:end]
            if not _LICENCE.search(text) and (claim := _claims().search(text)):
                return Spot(unit.file, start + claim.start())
    return None


def _prose_about(function: Function, unit: Unit) -> Iterator[tuple[int, int]]:
    methods = [one for one in unit.functions() if not one.is_initialiser and one.name.isidentifier()]
    before = max((one.end for one in methods if one.end <= function.start), default=0)
    heading = min((one.start for one in methods), default=len(unit.file.text))
    yield from unit.literals(before, function.end if not function.is_initialiser else before)
    yield from unit.literals(0, heading)
