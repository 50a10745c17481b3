"""Moves into a legacy reader the statements that only it needs, so that new records do not run the old code."""

from __future__ import annotations

from typing import NamedTuple

import libcst as cst

from .draft import Draft, can_shift
from .effects import Effect, Effects, fed_variable
from .source import Source, Statement, Variable, only_step
from .syntax import call_of


class Reader(NamedTuple):
    definition: cst.FunctionDef
    use: cst.Name

    @property
    def runs_later(self) -> bool:
        """An adapter makes its old cipher when it first meets an old record."""
        return not self.definition.params.params


def readers_in(source: Source, names: set[str]) -> list[Reader]:
    variables = (source.variable(one) for one in source.find(cst.FunctionDef) if one.name.value in names)
    return [
        Reader(cst.ensure_type(variable.writes[0], cst.FunctionDef), variable.reads[0])
        for variable in variables
        if variable and len(variable.writes) == len(variable.reads) == 1
    ]


def making(source: Source, write: cst.CSTNode) -> tuple[list[Statement], list[cst.Name]] | None:
    """The statements that assign and feed a variable's value, and the reads of it outside them."""
    statement = source.statement(write)
    step = only_step(statement)
    if (
        not isinstance(write, cst.Name)
        or not isinstance(step, cst.Assign | cst.AnnAssign)
        or not source.is_target(write)
    ):
        return None
    targets = [one for one in source.find(cst.BaseExpression, step) if source.is_target(one)]  # type: ignore[type-abstract]
    if not all(isinstance(one, cst.Name | cst.Tuple) for one in targets):
        return None
    statements, uses = [statement], []
    for read in (read for target in targets for read in source.reads_of(target)):
        call, own = call_of(source, source.parent(read)), source.statement(read)
        is_fed = call is not None and fed_variable(source, call) is read and only_step(own) is source.parent(call)
        if is_fed and source.function(read) is source.function(write):
            statements.append(own)
        else:
            uses.append(read)
    return statements, uses


def sink(source: Source, effects: Effects, names: set[str]) -> Draft:
    """One more step for each reader."""
    draft = Draft(source)
    for reader in readers_in(source, names):
        reads = source.names(reader.definition.body)
        variables = dict.fromkeys(
            variable for read in reads if (variable := source.variable(read)) and variable.is_local
        )
        latest_first = sorted(variables, key=lambda variable: -source.start(variable.writes[-1]))
        statements = next(filter(None, (_movable(source, effects, reader, one) for one in latest_first)), None)
        if statements:
            body = source.siblings(source.statement(reader.definition.body.body[0]))
            guards = [
                one
                for one in body
                if _is_guard(one) and not any(map(source.find(cst.Name, one).__contains__, _uses(source, statements)))
            ]
            first = next(one for one in body if one not in guards)
            indent = source.indent(first)
            draft.above(first, "".join(draft.moved(one, indent) for one in statements))
            for statement in statements:
                draft.remove(statement)
    return draft


def _is_guard(statement: Statement) -> bool:
    return isinstance(only_step(statement.body if isinstance(statement, cst.If) else statement), cst.Raise | cst.Assert)


def _uses(source: Source, statements: list[Statement]) -> list[cst.Name]:
    return [
        read
        for name in source.find(cst.Name, statements[0])
        if source.is_target(name)
        for read in source.reads_of(name)
    ]


def _movable(source: Source, effects: Effects, reader: Reader, variable: Variable) -> list[Statement] | None:
    definition = reader.definition
    found = making(source, variable.writes[0])
    if found is None or source.function(variable.writes[0]) is not source.function(definition):
        return None
    statements, uses = found
    targets = [source.variable(one) for one in source.find(cst.Name, statements[0]) if source.is_target(one)]
    if any(one is None or len(one.writes) > 1 for one in targets) or not all(
        source.holds(definition.body, use) for use in uses
    ):
        return None
    if not any(source.find(cst.Call, one) for one in statements) and _shares_its_input(source, statements[0]):
        return None  # a slice of the record says more where it stands
    end = source.end(source.function(definition)) + 1 if reader.runs_later else source.start(reader.use)
    own = {one.name.value for one in definition.params.params} | {
        one.value for one in source.find(cst.Name, definition.body) if source.is_target(one)
    }
    for statement in statements:
        is_safe = (
            source.dominates(statement, definition)
            and source.loops(statement) == source.loops(definition)
            and source.tries(statement) == source.tries(definition)
            and can_shift(source, statement)
            and effects.of_statement(source, statement)
            <= (Effect.VARIES if _is_sentinel(source, statement) else Effect.COSTLY)
            and all(_stays(source, name, targets, statement, end, reader) for name in source.names(statement))
            and not any(name.value in own - _shadowed(reader, source) for name in source.names(statement))
        )
        if not is_safe:
            return None
    return sorted(statements, key=source.start)


def _shares_its_input(source: Source, statement: Statement) -> bool:
    inputs = (variable for name in source.names(statement) if (variable := source.variable(name)) and variable.is_local)
    return any(not source.holds(statement, read) for variable in inputs for read in variable.reads)


def _is_sentinel(source: Source, statement: Statement) -> bool:
    return source.code(statement).startswith("sentinel")


def _shadowed(reader: Reader, source: Source) -> set[str]:
    """A parameter that is named after the variable that it gets has that variable's value."""
    call = source.parent(source.parent(reader.use))
    given = call.args[0].value if isinstance(call, cst.Call) else None
    return {given.value} if isinstance(given, cst.Name) else set()


def _stays(
    source: Source, name: cst.Name, made: list[Variable | None], statement: Statement, end: int, reader: Reader
) -> bool:
    if source.variable(name) in made:
        return True
    parent, variable = source.parent(name), source.variable(name)
    if (
        reader.runs_later
        and variable
        and variable.is_local
        and (source.loops(statement) or (isinstance(parent, cst.Attribute) and not call_of(source, parent)))
    ):
        return False
    # An object may change, and a buffer be wiped, at any time before the first old record comes.
    if reader.runs_later and (name.value in ("self", "cls") or b"bytearray" in source.text):
        return False
    gap = source.span(reader.definition)
    return source.keeps_its_value(name, source.end(statement), gap[0]) and source.keeps_its_value(name, gap[1], end)
