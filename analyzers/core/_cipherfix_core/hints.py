"""Loose tests on a file's text that spare parsing it or lowering a function. They err towards yes."""

from __future__ import annotations

import re
from collections.abc import Iterator

from .sources import SourceFile

_ASSIGNED = re.compile(
    rb"(?:[\w \t.,*)\]]*,[\w \t.,*)\]]*|\s*|\s*:[^=\n]*)(?:[-+*/|&^%<>]*=(?!=)|\+\+|--)|[\w, \t)]*\bin\b"
)
_BOUND = re.compile(rb"(?:\+\+|--|\b(?:as|def|class|import|setattr)\b)[\w \t.,(\"']*\Z")
_ASSIGNED_FROM_OUTSIDE = re.compile(rb"\s*[-+|]?=(?!=)")
_DECLARED = re.compile(rb"\s*[(=:;,]")
_NOT_DECLARED = re.compile(rb"[.(=]\s*\Z")
_BEFORE_BASE = re.compile(rb"(?:[(,.]|\bextends|\bimplements)\s*\Z")
_HEADING = re.compile(rb"\b(?:class|interface|enum|record)\s+(\w+)")
_END_OF_HEADING = re.compile(rb"[{};:]")
_MAX_HEADING = 400


def heirs_in(file: SourceFile, base: str) -> Iterator[str]:
    """The names of the classes whose heading holds this word."""
    text = file.text
    for at in file.occurrences(base):
        if _BEFORE_BASE.search(text, max(at - 40, 0), at):
            heading = _END_OF_HEADING.split(text[max(at - _MAX_HEADING, 0) : at])[-1]
            yield from (name.decode() for name in _HEADING.findall(heading)[-1:])


def declares(file: SourceFile, word: str) -> bool:
    """Whether the word may be declared as a member: it is not after a dot, and not in an argument list."""
    text, length = file.text, len(word.encode(errors="replace"))
    return any(
        _DECLARED.match(text, at + length) and not _NOT_DECLARED.search(text, max(at - 40, 0), at)
        for at in file.occurrences(word)
    )


def assignments(file: SourceFile, word: str, inside_class: bool) -> list[int]:
    """The offsets at which a field of this name may be assigned."""
    text, length = file.text, len(word.encode(errors="replace"))
    if not inside_class:
        dotted = (at for at in file.occurrences(word) if text[at - 1 : at] == b".")
        return [at for at in dotted if _ASSIGNED_FROM_OUTSIDE.match(text, at + length)]
    return [
        at
        for at in file.occurrences(word)
        if _ASSIGNED.match(text, at + length, at + length + 200) or _BOUND.search(text, max(at - 40, 0), at)
    ]


def imports(file: SourceFile, module: str, word: str | None = None) -> bool:
    """Whether the module's name stands as in an import of it, or of this word from it."""
    text, length = file.text, len(module.encode(errors="replace"))
    for at in file.occurrences(module):
        after = text[at + length : at + length + 2000]
        if word is None:
            if re.match(rb"\.|\s+(?:import|as)\b", after):
                return True
        elif (match := re.match(rb"\.\w+|\s+import\s+(?:\([^)]*|[^\n]*)", after)) and (
            b"*" in match[0] or word.encode(errors="replace") in re.findall(rb"\w+", match[0])
        ):
            return True
    return False


def passes_around(file: SourceFile, word: str) -> bool:
    """Whether the word stands as a value of its own, rather than being imported or having a member taken."""
    text, length = file.text, len(word.encode(errors="replace"))
    return any(
        text[at + length : at + length + 1] not in b".(" and b"import " not in text[text.rfind(b"\n", 0, at) + 1 : at]
        for at in file.occurrences(word)
    )
