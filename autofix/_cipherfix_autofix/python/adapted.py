"""Puts cryptsafe's adapter in the place of a cipher that escapes, or that takes its message in pieces."""

from __future__ import annotations

import libcst as cst

from ..flows import DECRYPT, ENCRYPT
from .ciphers import Cipher, inner_object
from .effects import Effect
from .keys import Keys
from .messages import Session
from .source import Source, is_imported
from .syntax import is_sum, last_word, receiver_of
from .texts import as_bytes
from .work import Work


def adapt(work: Work, keys: Keys, cipher: Cipher, directions: set[str], readers_only: bool) -> None:
    source, draft, made = work.source(cipher.made), work.draft(cipher.made), cipher.made
    if readers_only and (cipher.rollout or DECRYPT not in directions):
        return
    if isinstance(source.function(made), cst.ClassDef) and any(
        _is_in_class(source, name) for name in source.names(made)
    ):
        raise work.refusal(made, "the cipher is made in the body of a class, from names that a reader could not see")
    key = draft.item(cipher.rollout.args[0].value) if cipher.rollout else keys.of_cipher(cipher)
    if readers_only and ENCRYPT in directions:
        text = f"cryptsafe.CipherAdapter.readers_only({key}, {draft.ref(made)})"
    elif DECRYPT in directions:
        text = f"cryptsafe.CipherAdapter({key}, legacy={_maker(work, cipher)})"
    else:
        for part in _arguments(work, made):
            if work.effect(part) > Effect.VARIES and not draft.has_replaced(part):
                work.hoist(part, "legacy_argument")
        text = f"cryptsafe.CipherAdapter({key})"
    draft.replace(cipher.rollout or made, text)
    _retype(work, source, made)


def _is_in_class(source: Source, name: cst.Name) -> bool:
    variable = source.variable(name)
    return variable is not None and not variable.is_global and not variable.is_local


def _arguments(work: Work, call: cst.Call) -> list[cst.BaseExpression]:
    """Those of the call, and of the library calls that are written inside it."""
    found = []
    for one in call.args:
        library = work.library(one.value) if isinstance(one.value, cst.Call) else None
        is_part = library is not None and library.model.name.startswith("cryptography.") and library.model.makes
        found += _arguments(work, one.value) if is_part and isinstance(one.value, cst.Call) else [one.value]
    return found


def _maker(work: Work, cipher: Cipher) -> str:
    """A function that makes the old cipher later. What may have changed by then is bound now, as a default."""
    source, draft, made = work.source(cipher.made), work.draft(cipher.made), cipher.made
    defaults = []
    for part in _arguments(work, made):
        if not draft.has_replaced(part) and (work.effect(part) > Effect.COSTLY or not is_settled(work, source, part)):
            name = (
                last_word(part)
                if isinstance(part, cst.Name)
                else draft.fresh(part, "old_key" if part is cipher.key else "old_iv")
            )
            defaults.append(f"{name}={draft.item(part)}")
            draft.replace(part, name)
    statement = source.opening(made)
    if statement is None or defaults or not isinstance(source.function(made), cst.FunctionDef):
        return f"lambda{' ' * bool(defaults)}{', '.join(dict.fromkeys(defaults))}: {draft.ref(made)}"
    name, indent = draft.fresh(made, "legacy_cipher"), source.indent(statement)
    draft.above(statement, f"{indent}def {name}():\n{indent}{source.step}return {draft.ref(made)}\n")
    work.readers.add(name)
    return name


def is_settled(work: Work, source: Source, node: cst.BaseExpression) -> bool:
    """Whether the expression has the same value at any later time."""
    function, loops = source.function(node), source.loops(node)
    start = source.start(loops[0]) if loops else source.end(node)
    end = len(source.text) if function is source.module else source.end(function)
    for name in source.names(node):
        variable, parent = source.variable(name), source.parent(name)
        assert variable is not None
        if is_imported(variable):
            continue
        if isinstance(parent, cst.Attribute) and not _is_set_once(work, parent.attr.value):
            return False
        if isinstance(parent, cst.Subscript) and not isinstance(parent.slice[0].slice, cst.Slice):
            return False
        if not variable.is_local and len(variable.writes) > 1:
            return False
    return source.keeps_its_value(node, start, end + 1)


def _is_set_once(work: Work, word: str) -> bool:
    sources = map(work.files.source, work.files.mentioning(word)[:20])
    stores = [
        (source, one)
        for source in sources
        for one in source.find(cst.Attribute)
        if one.attr.value == word and source.is_target(one)
    ]
    return len(work.files.mentioning(word)) <= 20 and all(
        last_word(getattr(source.function(one), "name", None)) == "__init__" for source, one in stores
    )


def _retype(work: Work, source: Source, made: cst.Call) -> None:
    parent, function = source.parent(made), source.function(made)
    is_returned = isinstance(parent, cst.Return) and isinstance(function, cst.FunctionDef)
    annotation = getattr(function, "returns", None) if is_returned else getattr(parent, "annotation", None)
    if annotation is not None and last_word(annotation.annotation) not in ("Any", "object"):
        work.draft(made).replace(annotation.annotation, "cryptsafe.CipherAdapter")


def adapt_message(work: Work, session: Session, writes_old: bool) -> None:
    """Fits a call that takes one whole message to the adapter."""
    source = session.source
    for call in session.calls:
        draft, data = work.draft(call), session.data(call)
        if session.cipher.style == "contexts":
            _finish_context(work, session, call)
        elif call.args[0].keyword is not None:
            draft.replace((source.start(call.args[0]), source.outer(data)[0]), "")
        if session.direction == ENCRYPT and session.cipher.style == "methods" and not writes_old:
            if (text := as_bytes(work, session.cipher, data, draft.item(data))) != draft.item(data):
                draft.replace(data, text)
            if any(work.effect(one.value) > Effect.VARIES for one in call.args[1:]):
                raise work.refusal(call, "an argument that only the old cipher needs may have an effect")
            if len(call.args) > 1:
                draft.replace((source.outer(data)[1], source.outer(call.args[-1].value)[1]), "")


def _finish_context(work: Work, session: Session, call: cst.Call) -> None:
    """The old contexts gave everything at once and nothing at the end. The adapter's may hold bytes back."""
    source, draft, receiver = session.source, work.draft(call), receiver_of(call)
    assert receiver is not None
    total = source.parent(call)
    if is_finished_at_once(session, call):
        return
    if (cipher := inner_object(receiver)) is not None:
        draft.replace(call.func, f"{draft.ref(cipher)}.{last_word(receiver).removesuffix('or')}")
        return
    made = source.value_of(receiver)
    if (
        not isinstance(made, cst.Call | cst.IfExp)
        or source.function(made) is not source.function(call)
        or session.endings
    ):
        raise work.refusal(call, "the context may serve more than one message, and an envelope has an end")
    text = f"{draft.ref(call)} + {source.code(receiver)}.finalize()"
    draft.replace(call, text if isinstance(total, cst.Assign | cst.Return | cst.Arg | cst.AugAssign) else f"({text})")


def is_finished_at_once(session: Session, call: cst.Call) -> bool:
    """As in `iv + context.update(data) + context.finalize()`."""
    total = session.source.parent(call)
    if isinstance(total, cst.BinaryOperation) and total.right is call:
        total = session.source.parent(total)
    return isinstance(total, cst.BinaryOperation) and is_sum(total) and total.right in session.endings
