"""Steps through a chunk loop on sample lengths, with a cipher that changes nothing, to see what it gathers.

None of the checked code runs: this knows slices, sums, lengths and loops, and gives up at anything else.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

import libcst as cst

from .inlining import enter
from .source import Source, Variable
from .syntax import is_utf8_call, last_word, qualified, receiver_of, slice_of
from .work import Work

_ANY_SIZE = 256  # stands for a size that is not in sight, in bytes or in bits
_MOST_STEPS = 20_000
_LARGEST = 1 << 16
_OPERATORS: dict[type[cst.CSTNode], Callable[[Any, Any], Any]] = {
    cst.Add: operator.add, cst.AddAssign: operator.add, cst.Subtract: operator.sub, cst.SubtractAssign: operator.sub,
    cst.Multiply: operator.mul, cst.FloorDivide: operator.floordiv, cst.Divide: operator.truediv,
    cst.Modulo: operator.mod,
    cst.LessThan: operator.lt, cst.LessThanEqual: operator.le, cst.GreaterThan: operator.gt,
    cst.GreaterThanEqual: operator.ge, cst.Equal: operator.eq, cst.NotEqual: operator.ne,
    cst.Is: operator.is_, cst.IsNot: operator.is_not,
}  # fmt: skip
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{f"builtins.{one.__name__}": one for one in (len, range, min, max, int, bytes, bytearray, list)},
    "math.ceil": lambda number: -int(-number // 1),
}


class Lost(Exception):
    """The code does something that is not understood."""


class _Leave(Exception):
    def __init__(self, step: cst.CSTNode, value: object = None) -> None:
        self.step = step
        self.value = value


class Walkthrough:
    def __init__(
        self, work: Work, region: cst.CSTNode, calls: Sequence[cst.Call], data: Variable, sample: bytes | str
    ) -> None:
        self.work = work
        self.region = region
        self.calls = calls
        self.values: dict[Variable, Any] = {data: sample}
        self.chunk = 0  # the longest piece that went through the cipher
        self.helpers: list[cst.FunctionDef] = []
        self._yielded: list[list[Any]] = []
        self._steps = 0

    def run(self, node: cst.CSTNode) -> None:
        try:
            self._run(self.work.source(node), node)
        except (_Leave, TypeError, ValueError, IndexError, ArithmeticError) as error:
            raise Lost from error

    def result(self, node: cst.BaseExpression) -> Any:
        try:
            return self._value(self.work.source(node), node)
        except (_Leave, TypeError, ValueError, IndexError, ArithmeticError) as error:
            raise Lost from error

    def _run(self, source: Source, node: cst.CSTNode) -> None:
        self._steps += 1
        if self._steps > _MOST_STEPS:
            raise Lost
        match node:
            case cst.IndentedBlock() | cst.SimpleStatementLine() | cst.SimpleStatementSuite():
                for step in node.body:
                    self._run(source, step)
            case cst.Assign(targets=[cst.AssignTarget(target=target)]):
                self._bind(source, target, self._value(source, node.value))
            case cst.AugAssign():
                self._bind(
                    source,
                    node.target,
                    _apply(node.operator, self._value(source, node.target), self._value(source, node.value)),
                )
            case cst.Expr():
                self._value(source, node.value)
            case cst.If():
                branch = node.body if self._value(source, node.test) else node.orelse
                if branch is not None:
                    self._run(source, branch.body if isinstance(branch, cst.Else) else branch)
            case cst.For(orelse=None) | cst.While(orelse=None):
                self._loop(source, node)
            case cst.Return(value=cst.BaseExpression() as value):
                raise _Leave(node, self._value(source, value))
            case cst.Break() | cst.Continue():
                raise _Leave(node)
            case cst.Pass():
                pass
            case _:
                raise Lost

    def _loop(self, source: Source, loop: cst.For | cst.While) -> None:
        rounds: Iterator[Any]
        if isinstance(loop, cst.For):
            rounds = iter(self._value(source, loop.iter))
        else:
            rounds = iter(lambda: bool(self._value(source, loop.test)), False)
        for item in rounds:
            if isinstance(loop, cst.For):
                self._bind(source, loop.target, item)
            try:
                self._run(source, loop.body)
            except _Leave as leave:
                if isinstance(leave.step, cst.Return):
                    raise
                if isinstance(leave.step, cst.Break):
                    return

    def _bind(self, source: Source, target: cst.CSTNode, value: Any) -> None:
        if isinstance(target, cst.Tuple):
            for element, part in zip(target.elements, value, strict=True):
                self._bind(source, element.value, part)
        elif (variable := source.variable(target)) is not None:
            self.values[variable] = value
        else:
            raise Lost

    def _value(self, source: Source, node: cst.BaseExpression) -> Any:
        def value(inner: cst.BaseExpression | None) -> Any:
            return inner and self._value(source, inner)

        match node:
            case cst.Integer() | cst.SimpleString():
                return node.evaluated_value
            case cst.Name(value="None" | "True" | "False"):
                return {"None": None, "True": True, "False": False}[node.value]
            case cst.Name() if (variable := source.variable(node)) is not None:
                if variable not in self.values:
                    assigned = source.value_of(node) or _first_value(source, node)
                    self.values[variable] = self._setting(node, assigned if variable.is_local else None)
                return self.values[variable]
            case cst.Attribute():
                return self._setting(node, None)
            case cst.BinaryOperation():
                return _apply(node.operator, value(node.left), value(node.right))
            case cst.Comparison(comparisons=[comparison]):
                return _apply(comparison.operator, value(node.left), value(comparison.comparator))
            case cst.UnaryOperation(operator=cst.Not() | cst.Minus()):
                return not value(node.expression) if isinstance(node.operator, cst.Not) else -value(node.expression)
            case cst.BooleanOperation():
                left = value(node.left)
                return left if bool(left) is isinstance(node.operator, cst.Or) else value(node.right)
            case cst.IfExp():
                return value(node.body if value(node.test) else node.orelse)
            case cst.Subscript() if (window := slice_of(node)) is not None:
                return value(node.value)[value(window.lower) : value(window.upper) : value(window.step)]
            case cst.List() | cst.Tuple():
                return [value(element.value) for element in node.elements]
            case (
                cst.ListComp(for_in=cst.CompFor(ifs=[], inner_for_in=None))
                | cst.GeneratorExp(for_in=cst.CompFor(ifs=[], inner_for_in=None))
            ):
                items = []
                for item in value(node.for_in.iter):
                    self._bind(source, node.for_in.target, item)
                    items.append(value(node.elt))
                return items
            case cst.Yield(value=cst.BaseExpression() as piece) if self._yielded:
                return self._yielded[-1].append(value(piece))
            case cst.Call():
                return self._call(source, node)
        raise Lost

    def _setting(self, node: cst.BaseExpression, assigned: cst.BaseExpression | None) -> Any:
        """What was set before the loop: a start, something measured from the data, or a size."""
        if assigned is not None and self._is_undisturbed(node, assigned):
            with suppress(Lost):
                return self._value(self.work.source(node), assigned)
        exact = self.work.exact(node)
        return exact if isinstance(exact, int | bytes) or exact is None else _ANY_SIZE

    def _is_undisturbed(self, name: cst.BaseExpression, assigned: cst.BaseExpression) -> bool:
        """Whether the lines between the assignment and the loop, which are not walked, leave it as it is."""
        source = self.work.source(name)
        if self.region not in source:
            return True
        start, end, variable = source.end(source.statement(assigned)), source.start(self.region), source.variable(name)
        between = [read for read in variable.reads if start <= source.start(read) < end] if variable else []
        is_touched = any(isinstance(source.parent(read), cst.Attribute | cst.Subscript) for read in between)
        return not is_touched and source.keeps_its_value(assigned, start, end)

    def _call(self, source: Source, call: cst.Call) -> Any:
        word, receiver = last_word(call), receiver_of(call)
        if call in self.calls:
            piece = self._value(source, call.args[0].value)
            self.chunk = max(self.chunk, len(piece))
            return b"" + piece
        if any(one.keyword or one.star for one in call.args):
            raise Lost
        if word in ("size_in_bytes", "size_in_bits", "size", "bit_length"):
            return _ANY_SIZE
        arguments = [self._value(source, one.value) for one in call.args]
        if function := _FUNCTIONS.get(qualified(source, call.func)):
            if any(isinstance(one, int) and abs(one) > _LARGEST for one in arguments):
                raise Lost
            return function(*arguments)
        if receiver is not None and (
            word in ("join", "append", "extend") or is_utf8_call(call, "encode") or is_utf8_call(call, "decode")
        ):
            target = self._value(source, receiver)
            if not hasattr(target, word):
                raise Lost
            return getattr(target, word)(*arguments)
        return self._helper(call, arguments)

    def _helper(self, call: cst.Call, arguments: list[Any]) -> Any:
        helper = enter(self.work, call, None)
        if helper is None or len(self._yielded) > 2 or not isinstance(helper.function, cst.FunctionDef):
            raise Lost
        source, parameters = self.work.source(helper.function), helper.function.params.params[helper.takes_receiver :]
        for parameter, given in zip(parameters, arguments, strict=False):
            self._bind(source, parameter, given)
        self.helpers.append(helper.function)
        self._yielded.append([])
        try:
            self._run(source, helper.function.body)
        except _Leave as leave:
            self._yielded.pop()
            return leave.value
        return self._yielded.pop()


def _first_value(source: Source, read: cst.Name) -> cst.BaseExpression | None:
    """Of a variable that the loop goes on to change."""
    earlier = [
        write for write in source.definitions(read) if not set(source.loops(write)) & set(source.loops(read)[-1:])
    ]
    return source.assigned(earlier[0]) if len(earlier) == 1 else None


def _apply(sign: cst.CSTNode, left: Any, right: Any) -> Any:
    is_repetition = isinstance(sign, cst.Multiply | cst.Modulo) and not all(
        isinstance(one, int | float) for one in (left, right)
    )
    if type(sign) not in _OPERATORS or is_repetition:
        raise Lost
    result = _OPERATORS[type(sign)](left, right)
    if (abs(result) if isinstance(result, int | float) else len(result)) > _LARGEST:
        raise Lost
    return result
