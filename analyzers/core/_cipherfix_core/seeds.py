"""Finds the calls that may be cryptographic operations, which is where every search starts."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from .engine import Engine
from .forward import Use
from .index import with_nested
from .ir import Call, Load, Node, Op, Ref, Store
from .library import LibraryCall
from .memo import Exhausted
from .objects import targets_of
from .project import Project
from .sources import SourceFile, words_of
from .symbols import External
from .values import Point

if TYPE_CHECKING:
    from .symbols import Unit

_STEPS_PER_REFERENCE = 4000
# Searching for each text in turn beats building an automaton until there is this much to search.
_SMALL_PROJECT = 200_000


def start_files(project: Project, language: str) -> list[SourceFile]:
    """The files that mention a library, or a name that such a file imported from one."""
    catalog, files = project.catalog(language), project.files_of(language)
    found = _containing(files, [text.encode() for text in sorted(catalog.mentions)])
    seen = set(found)
    for file in found:
        for other in _importers(project, file, seen):
            seen.add(other)
            found.append(other)
    return sorted(found, key=lambda file: file.path)


def _containing(files: Sequence[SourceFile], needles: list[bytes]) -> list[SourceFile]:
    if sum(len(file.text) for file in files) < _SMALL_PROJECT:
        return [file for file in files if any(needle in file.text for needle in needles)]
    from ahocorasick_rs import BytesAhoCorasick

    search = BytesAhoCorasick(needles).find_matches_as_indexes
    return [file for file in files if search(file.text)]


def _importers(project: Project, file: SourceFile, seen: set[SourceFile]) -> Iterator[SourceFile]:
    unit = project.unit(file)
    if unit is None or unit.module is None:
        return
    catalog = project.catalog(file.language)
    imports = list(unit.imported_names())
    names = {name for name, source in imports if catalog.leads_to_operation(source.removesuffix(".*"))}
    names |= {name for name, source in imports if source.rpartition(".")[2] in catalog.operation_owners}
    if not names:
        return
    for other in project.files_mentioning(file.language, unit.module.name):
        if other not in seen and any(
            _imports(other, unit.module.name, name, catalog.operation_owners) for name in names
        ):
            yield other


def _imports(file: SourceFile, module: str, name: str, owners: set[str]) -> bool:
    if name == "*":
        return any(word.decode() in owners for word in words_of(file.text))
    return file.mentions(name) and bool(
        re.search(rb"\b%s(\.|\s+import\b|\s+as\b)" % re.escape(module.encode()), file.text)
    )


def seeds_in(engine: Engine, unit: Unit, prefilter: bool) -> list[Node]:
    """Calls in any file that this file's references to a library may lead to, and references that nothing calls."""
    catalog = engine.catalog
    words = sorted(
        {word.decode() for word in words_of(unit.file.text)} & (catalog.operation_words | catalog.reflection_words)
    )
    if prefilter:
        functions = dict.fromkeys(function for word in words for function in engine.index.functions_with(unit, word))
    else:
        functions = dict.fromkeys(with_nested(unit.functions()))
    seeds: dict[Node, None] = {}
    for function in sorted(functions, key=lambda function: function.start):
        body = function.body
        for node in sorted((node for word in words for node in body.named.get(word, ())), key=lambda node: node.order):
            if isinstance(node, Load | Ref):
                call = body.call_of(node)
                seeds.update(dict.fromkeys([call] if call else []))
                engine.refill(_STEPS_PER_REFERENCE)
                try:
                    seeds.update(dict.fromkeys(_onward(engine, node, call)))
                except Exhausted:
                    engine.exhausted += 1
    return list(seeds)


def _onward(engine: Engine, node: Load | Ref, call: Call | None) -> Iterator[Node]:
    """Where an operation that is passed around as a value, or an object that has operations, is called."""
    frame = engine.root(node.function)
    catalog = engine.catalog
    if call is not None:
        models = [target.model for target in engine.calls.targets(call, frame) if isinstance(target, LibraryCall)]
        if any(model.makes and catalog.has_operations(model.makes) for model in models):
            yield from (
                use.call for use in engine.forward.uses(Point(call, frame)) if use.call.name in catalog.operation_words
            )
        if any(model.action == "attribute" for model in models):
            yield from _calls_of(engine, call)
        return
    users = node.function.body.users.get(node, ())
    if all(
        isinstance(user, Load) or (isinstance(user, Store) and user.name == node.name and _is_import(user))
        for user in users
    ):
        return
    names = [target.name for target in targets_of(engine.value(node, frame)) if isinstance(target, External)]
    if any(model.operation for name in names for model in catalog.calls.get(name, ())):
        yield from _calls_of(engine, node)


def _is_import(store: Store) -> bool:
    """A search for the name itself finds the uses of such a global."""
    return isinstance(store.base, Ref) and not isinstance(store.base.target, External) and store.base.target.is_module


def _calls_of(engine: Engine, node: Node) -> Iterator[Node]:
    uses: list[Use] = []
    reached = engine.forward.reach(Point(node, engine.root(node.function, merged=True)), uses=uses)
    calls = [call for at in reached if (call := at.node.function.body.call_of(at.node))]
    calls += [
        use.call for use in uses if use.call.receiver is use.at.node and not (use.library and use.library.model.action)
    ]
    yield from calls
    is_reference = any(isinstance(at.node, Op) and at.node.operator == "reference" for at in reached)
    mapped = any(use.library and use.library.model.action == "map" for use in uses)
    if mapped or (is_reference and not calls):
        yield node
