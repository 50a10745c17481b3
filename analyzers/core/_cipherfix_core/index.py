"""Finds declarations and mentions across a project by name, parsing as few files as it can."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from os.path import basename, dirname

from .ir import Node, Store
from .project import Project
from .sources import SourceFile
from .symbols import Class, Function, Type, Unit

# A name that more files than this hold is a common word, and counts only beside the name of its class or module.
_RARE = 12
# Loose hints that spare parsing a file or lowering a function. They may match too much, never too little.
_ASSIGNED = re.compile(rb"(?:[\w \t.,*\[\])]*|\s*|\s*:[^=\n]*)(?:[-+*/|&^%<>]*=(?!=)|\+\+|--)|[\w, \t)]*\bin\b|\s*[:)]")
_BOUND = re.compile(rb"(?:\+\+|--|\b(?:as|def|class|import|global)\b)[\w \t.,(]*\Z")
_EXTENDED = re.compile(rb"\b(?:class|interface|enum|record)\s[^{};:]*\Z")


class Index:
    """Its answers depend on the files alone, so one serves every search of a project."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.ancestry = cache(self._ancestry)
        self.descendants = cache(self._descendants)
        self.stores = cache(self._stores)
        self.functions_with = cache(self._functions_with)
        self.files_naming = cache(self._files_naming)
        self.leading_to = cache(self._leading_to)

    def _ancestry(self, cls: Class) -> Sequence[Type]:
        """The class, then its bases, each before those that it extends."""
        order: list[Type] = []

        def visit(current: Type, path: tuple[Type, ...]) -> None:
            if current in order:
                order.remove(current)
            order.append(current)
            if isinstance(current, Class) and len(path) < 24:
                for base in current.bases:
                    if base not in path and not (cls.is_module and base in order):
                        visit(base, (*path, base))

        visit(cls, (cls,))
        return order

    def _descendants(self, cls: Class) -> Sequence[Class]:
        if cls.is_module or cls.unit is None:
            return ()
        found = [cls]
        language = cls.unit.file.language
        for parent in found:
            for file in self.project.files_mentioning(language, parent.name):
                if any(_may_extend(file.text, at) for at in file.occurrences(parent.name)):
                    unit = self.project.unit(file)
                    found += [c for c in (unit.classes() if unit else ()) if parent in c.bases and c not in found]
        return found[1:]

    def family(self, cls: Class) -> list[Class]:
        """The classes whose code can run on an instance of this one."""
        return [*(base for base in self.ancestry(cls) if isinstance(base, Class)), *self.descendants(cls)]

    def related(self, first: Class, second: Class) -> bool:
        return first in self.ancestry(second) or second in self.ancestry(first)

    def _files_naming(self, cls: Class, word: str) -> Sequence[SourceFile]:
        """The files that may refer to this member of a class or module."""
        if cls.unit is None:
            return ()
        home = cls.unit.file
        files = self.project.files_mentioning(home.language, word)
        if len(files) > _RARE:
            owners = [cls] if cls.is_module else self.family(cls)
            near = {owner.unit.file for owner in owners if owner.unit}
            names = [cls.name, basename(dirname(home.path))] if cls.is_module else [owner.name for owner in owners]
            files = [file for file in files if file in near or any(map(file.mentions, names[:1]))] + [
                file
                for name in names[1:]
                for file in files
                if (_imports(file, name, word) if cls.is_module else file.mentions(name))
            ]
        return list(dict.fromkeys([home, *files]))

    def _functions_with(self, unit: Unit, word: str) -> Sequence[Function]:
        return [function for function in with_nested(unit.functions_mentioning(word)) if word in function.body.named]

    def mentions(self, files: Iterable[SourceFile], word: str) -> Iterator[Node]:
        """The nodes that name this word."""
        for unit in filter(None, map(self.project.unit, files)):
            for function in self.functions_with(unit, word):
                yield from function.body.named[word]

    def _stores(self, cls: Class, name: str) -> Sequence[Store]:
        """Every store to a field of this name that may be this class's, apart from its initialiser's."""
        stores: list[Store] = []
        own = {owner.unit.file for owner in self.family(cls) if owner.unit}
        for file in self.files_naming(cls, name) if name.isidentifier() else sorted(own, key=lambda one: one.path):
            offsets = list(file.occurrences(name))
            hits = [at for at in offsets if _may_assign(file.text, at, len(name.encode()), file in own)]
            if (hits or file in own) and (unit := self.project.unit(file)):
                outline = [
                    function
                    for function in unit.functions_mentioning(name)
                    if function.is_constructor
                    or function.name.lower().endswith(name.lower())  # a generated accessor has no text
                    or any(function.start <= at < function.end for at in hits)
                ]
                for function in with_nested(outline):
                    if function is not cls.initialiser:
                        stores += [node for node in function.body.named.get(name, ()) if isinstance(node, Store)]
        return stores

    def _leading_to(self, functions: tuple[Function, ...]) -> frozenset[str]:
        """The names by which these functions are called, and those of their callers in the same file."""
        found = list(dict.fromkeys(functions))
        fresh = found
        for _ in range(2):
            callers = (
                caller
                for function in fresh
                if not function.is_constructor and not function.is_initialiser
                for caller in self.functions_with(function.unit, function.name)
            )
            fresh = [caller for caller in dict.fromkeys(callers) if caller not in found]
            found = found + fresh
        return frozenset(function.name for function in found)


def with_nested(functions: Iterable[Function]) -> list[Function]:
    found = list(dict.fromkeys(functions))
    for function in found:
        found.extend(function.body.nested)
    return found


def _may_extend(text: bytes, at: int) -> bool:
    return _EXTENDED.search(text, max(at - 400, 0), at) is not None


def _may_assign(text: bytes, at: int, length: int, own_file: bool) -> bool:
    if not own_file:
        return (
            text[at - 1 : at] == b"." and re.match(rb"\s*[-+|]?=(?!=)", text[at + length : at + length + 9]) is not None
        )
    return bool(_ASSIGNED.match(text, at + length, at + length + 200) or _BOUND.search(text, max(at - 80, 0), at))


def _imports(file: SourceFile, package: str, word: str) -> bool:
    """Whether the word follows the package's name closely, as in an import from it."""
    pattern = rb"\b%s(?:\.|\s+import\s+(?:\*|\([^)]*|[^\n]*)\b)%s\b" % (
        re.escape(package.encode()),
        re.escape(word.encode()),
    )
    return re.search(pattern, file.text) is not None
