"""Gives new code the shape that a person would: short readers as lambdas, no needless names, no overlong lines."""

from __future__ import annotations

import re

import libcst as cst

from .draft import Draft, can_shift, shift
from .effects import Effect, Effects
from .sinking import Reader, readers_in
from .source import COMPREHENSIONS, Source, Statement, only_step
from .syntax import argument, call_taking, is_atom, shim_call
from .work import runs_first

_LIMITS = (88, 100, 120)
_LINES_THAT_SHOW_A_HABIT = 80
_NAMES = {
    "encrypt": ("ciphertext", "encrypted"),
    "decrypt": ("plaintext", "decrypted"),
    "keygen": ("safe_key",),
    "import_key": ("key", "safe_key"),
}


def line_limit(source: Source) -> int:
    longest = max(map(_width, source.text.decode().split("\n")))
    limits = _LIMITS[source.text.count(b"\n") < _LINES_THAT_SHOW_A_HABIT :]
    return next((limit for limit in limits if longest <= limit), limits[-1])


def _width(line: str) -> int:
    return len(line.expandtabs(4))


def _line(source: Source, offset: int) -> str:
    return source.between(source.line_start(offset), source.line_end(offset))


def drop_old_keys_of_writers(source: Source) -> Draft:
    """What only encrypts has no use for the key that only reads."""
    draft = Draft(source)
    for call in source.find(cst.Call):
        new = argument(call, 1)
        if shim_call(source, call) == "rotate" and shim_call(source, new) == "key_from_env" and new is not None:
            target = source.target_of(call)
            variable = source.variable(target) if target else None
            uses = variable.reads if variable and variable.is_local else [call]
            takers = [call_taking(source, use) for use in uses]
            if all(
                one
                and (shim_call(source, one), len(one.args)) in (("encrypt", 2), ("encrypt", 3), ("CipherAdapter", 1))
                for one in takers
            ) and (shim_call(source, takers[0]) == "encrypt" or _only_encrypts(source, takers[0])):
                draft.replace(call, draft.ref(new))
    return draft


def _only_encrypts(source: Source, adapter: cst.Call | None) -> bool:
    parent = source.parent(adapter) if adapter else None
    return isinstance(parent, cst.Attribute) and parent.attr.value.startswith("encrypt")


def inline_temporaries(source: Source, effects: Effects, names: set[str], limit: int) -> Draft:
    draft = Draft(source)
    for variable in source.variables:
        if variable.name in names and len(variable.writes) == len(variable.reads) == 1:
            (write,), (read,) = variable.writes, variable.reads
            value, statement = source.assigned(write), source.statement(write)
            is_next = source.following(statement)[:1] == [source.opening(read)]
            if (
                value is not None
                and is_next
                and runs_first(source, effects, read)
                and not draft
                and (
                    is_atom(value)
                    and _width(_line(source, source.start(read))) - len(read.value) + len(source.code(value)) <= limit
                )
            ):
                draft.replace(read, draft.ref(value))
                draft.remove(statement)
    return draft


def merge_equal_branches(source: Source, effects: Effects) -> Draft:
    """A shortcut for messages that fit one RSA block now does just what the general case does."""
    draft = Draft(source)
    for choice in source.find(cst.If):
        if source.statement(choice) is not choice or not isinstance(choice.body, cst.IndentedBlock):
            continue
        step, following = only_step(choice.body), source.following(choice)[:1]
        if (
            step is None
            or "cryptsafe.encrypt(" not in source.code(step)
            or effects.of(source, choice.test) is not Effect.NONE
        ):
            continue
        if isinstance(choice.orelse, cst.Else) and (other := only_step(choice.orelse.body)):
            if other.deep_equals(step) and not source.find(cst.Comment, choice):
                draft.replace(choice, draft.ref(step))
        elif (
            choice.orelse is None
            and isinstance(step, cst.Return)
            and [source.code(one) for one in following] == [source.code(step)]
        ):
            draft.remove(choice, comments=True)
    return draft


def settle_readers(source: Source, names: set[str], limit: int) -> Draft:
    draft = Draft(source)
    for reader in readers_in(source, names):
        text = _as_lambda(source, reader)
        line = _line(source, source.start(reader.use))
        fits_here = text is not None and _width(line) - len(reader.use.value) + len(text) <= limit
        fits_below = text is not None and _width(f"{source.indent(reader.use)}{source.step}legacy={text},") <= limit
        if text is not None and (fits_here or (fits_below and len(reader.definition.body.body) == 1)):
            draft.replace(reader.use, text)
            draft.remove(reader.definition)
        else:
            _set_apart(draft, reader.definition)
    return draft


def _as_lambda(source: Source, reader: Reader) -> str | None:
    definition = reader.definition
    steps = [only_step(one) for one in definition.body.body]
    has_comment = any(source.start(one) > source.start(definition) for one in source.find(cst.Comment, definition))
    last = steps[-1]
    if has_comment or len(steps) > 2 or not isinstance(last, cst.Return) or last.value is None:
        return None
    text = source.code(last.value)
    if len(steps) == 2:
        first = steps[0]
        reads = source.reads_of(first.targets[0].target) if isinstance(first, cst.Assign) else []
        if not isinstance(first, cst.Assign) or len(reads) != 1 or not is_atom(first.value) or source.loops(reads[0]):
            return None
        before, after = (
            source.between(source.start(last.value), source.start(reads[0])),
            source.between(source.end(reads[0]), source.end(last.value)),
        )
        text = before + source.code(first.value) + after
    parameters = "".join(f" {one.name.value}" for one in definition.params.params)
    return None if "\n" in text else f"lambda{parameters}: {text}"


def _set_apart(draft: Draft, definition: cst.FunctionDef) -> None:
    source = draft.source
    start, end = source.comments_start(definition), source.lines(definition)[1]
    if source.siblings(definition)[0] is not definition and _line(source, start - 1).strip():
        draft.insert(start, "\n")
    if _line(source, end).strip():
        draft.insert(end, "\n")


def wrap_lines(source: Source, effects: Effects, old_lines: set[bytes], limit: int) -> Draft:
    """Breaks one call of cryptsafe on each new line that is too long."""
    draft, done = Draft(source), set()
    for call in source.find(cst.Call):
        line, statement = _line(source, source.start(call)), source.statement(call)
        is_long = _width(line.partition("  #")[0]) > limit and line.encode() not in old_lines
        if (
            not is_long
            or statement in done
            or not shim_call(source, call)
            or source.enclosing(call, cst.FormattedString)
        ):
            continue
        if "\n" in source.code(call) and source.text[source.end(call.func) + 1 :].startswith(b"\n"):
            continue
        is_buried = any(isinstance(one, COMPREHENSIONS) for one in source.ancestors(call))
        if can_shift(source, call) and not source.find(cst.Comment, call) and call.args and not is_buried:
            done.add(statement)
            if not _give_own_line(draft, effects, call, statement):
                _break(draft, call, limit)
    return draft


def _give_own_line(draft: Draft, effects: Effects, call: cst.Call, statement: Statement) -> bool:
    source, wishes = draft.source, _NAMES.get(shim_call(draft.source, call))
    whole: cst.CSTNode = call
    while isinstance(parent := source.parent(whole), cst.Attribute) or getattr(parent, "func", None) is whole:
        whole = parent
    if (
        wishes is None
        or source.parent(whole) is only_step(statement)
        or source.opening(call) is None
        or not runs_first(source, effects, call)
    ):
        return False
    name = draft.fresh(call, *wishes)
    draft.above(statement, f"{source.indent(statement)}{name} = {draft.ref(call)}\n")
    draft.replace(call, name)
    return True


def _break(draft: Draft, call: cst.Call, limit: int) -> None:
    source = draft.source
    indent = source.indent(call)
    inner = indent + source.step
    arguments = [shift(f"{indent}{source.code(one)}", indent, inner)[len(inner) :] for one in call.args]
    body = inner + ", ".join(arguments)
    if _width(body) > limit or "\n" in body:
        body = "\n".join(f"{inner}{one}," for one in arguments)
    draft.replace(call, f"{source.code(call.func)}(\n{body}\n{indent})")


def close_gaps(source: Source, before: Source) -> Draft:
    """Shortens the runs of blank lines that removals have left, unless the file had such runs of its own."""
    draft = Draft(source)
    for pattern, kept in ((rb"\n{3,}(?=[ \t])", 2), (rb"\n{4,}(?=[^ \t\n])", 3), (rb"\n{2,}\Z", 1), (rb"\A\n+", 0)):
        for gap in () if re.search(pattern, before.text) else re.finditer(pattern, source.text):
            draft.replace(gap.span(), "\n" * kept)
    return draft
