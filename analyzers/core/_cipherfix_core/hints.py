"""Loose tests on a file's text that spare parsing it or lowering a function. They err towards yes."""

from __future__ import annotations

import re
from collections.abc import Iterator

from .sources import SourceFile, words_of

_ASSIGNED = re.compile(
    rb"(?:[\w \t.,*)\]]*,[\w \t.,*)\]]*|\s*|\s*:[^=\n]*)(?:[-+*/|&^%<>]*=(?!=)|\+\+|--)|[\w, \t)]*\bin\b"
)
_BOUND = re.compile(rb"(?:\+\+|--|\b(?:as|def|class|import|setattr)\b)[\w \t.,(\"']*\Z")
_ASSIGNED_FROM_OUTSIDE = re.compile(rb"\s*[-+|]?=(?!=)")
_DECLARED = re.compile(rb"\s*[(=:;,]")
_NOT_DECLARED = re.compile(rb"[.(=]\s*\Z")
_TAKEN = re.compile(rb"\.\w+|\s+import\s+(?:\([^)]*|(?:\\\r?\n|[^\n])*)")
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


def imports(file: SourceFile, module: str, word: str) -> bool:
    """Whether the word is taken from the module: by name, by a star, or as an attribute."""
    text, length = file.text, len(module.encode(errors="replace"))
    matches = (_TAKEN.match(text, at + length) for at in file.occurrences(module))
    return any(b"*" in match[0] or word.encode(errors="replace") in words_of(match[0]) for match in matches if match)


def takes(file: SourceFile, module: str, word: str) -> bool:
    """Whether the file may get this name from that module."""
    return imports(file, module, word) or (file.mentions(word) and _is_renamed(file, module))


def _is_renamed(file: SourceFile, module: str) -> bool:
    return re.search(rb"\b%s\s+as\b" % re.escape(module.encode(errors="replace")), file.text) is not None


def passes_around(file: SourceFile, word: str) -> bool:
    """Whether the word stands as a value of its own, rather than being imported or having a member taken."""
    text, length = file.text, len(word.encode(errors="replace"))
    return any(
        text[at + length : at + length + 1] not in b".(" and b"import " not in text[text.rfind(b"\n", 0, at) + 1 : at]
        for at in file.occurrences(word)
    )
