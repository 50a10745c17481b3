"""Runs the integer arithmetic of a loop, to see which parts of an array it visits."""

from __future__ import annotations

import operator
from collections.abc import Callable, Collection

from .program import Program
from .tree import BLOCKS, DECLARATION, Node, bare, is_call, is_field

_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda left, right: int(left / right),
    "%": lambda left, right: left - right * int(left / right),
    ">>": operator.rshift,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "&&": operator.and_,
    "||": operator.or_,
}
# What stands for a size that is only known at run time, such as that of the modulus.
_ANY_SIZE = 1024
_MOST_STEPS = 100_000


class NotUnderstood(Exception):
    pass


class Walk:
    """One run, over an array of a given length. `visit` is called at each of the watched calls."""

    def __init__(
        self, program: Program, array: Node, length: int, watched: Collection[Node], visit: Callable[[Walk, Node], None]
    ) -> None:
        self.program = program
        self.array = array
        self.length = length
        self.watched = watched
        self.visit = visit
        self.values: dict[Node, int] = {}
        self.steps = 0

    def run(self, statement: Node) -> None:
        kind = statement.kind
        self.steps += 1
        if self.steps > _MOST_STEPS:
            raise NotUnderstood
        if kind in BLOCKS:
            for part in statement.parts:
                self.run(part)
        elif kind == "if_statement":
            if branch := statement.get("consequence" if self.value(statement["condition"]) else "alternative"):
                self.run(branch)
        elif kind in ("for_statement", "while_statement", "do_statement"):
            self._loop(statement)
        elif kind == DECLARATION:
            for variable in statement.all("declarator"):
                self._assign(variable, variable.get("value"))
        elif kind == "expression_statement":
            self._act(statement.parts[0])
        else:
            raise NotUnderstood

    def _loop(self, loop: Node) -> None:
        for part in loop.all("init"):
            (self.run if part.kind == DECLARATION else self._act)(part)
        if loop.kind == "do_statement":
            self.run(loop["body"])
        while self.value(loop.get("condition") or loop):
            self.run(loop["body"])
            for part in loop.all("update"):
                self._act(part)

    def _act(self, expression: Node) -> None:
        variable = self.program.variable(expression.parts[0]) if expression.parts else None
        if expression.kind == "update_expression" and variable:
            self.values[variable] = self.value(expression.parts[0]) + (1 if "++" in expression.operator else -1)
        elif expression.kind == "assignment_expression" and variable and expression.operator == "=":
            self._assign(variable, expression["right"])
        elif expression.kind == "assignment_expression" and variable:
            self.values[variable] = self._apply(expression.operator[:-1], expression)
        else:
            self._look(expression)

    def _assign(self, variable: Node, value: Node | None) -> None:
        if value and self.program.declared_type(variable) == "int":
            self.values[variable] = self.value(value)
        elif value:
            self._look(value)

    def _look(self, expression: Node) -> None:
        if expression.kind == "ternary_expression":
            self._look(expression["consequence" if self.value(expression["condition"]) else "alternative"])
        elif expression in self.watched:
            self.visit(self, expression)
        else:
            for part in expression.parts:
                self._look(part)

    def value(self, expression: Node) -> int:
        node = bare(expression)
        if node.kind == "decimal_integer_literal" and node.text.isdigit():
            return int(node.text)
        if node.kind == "binary_expression":
            return self._apply(node.operator, node)
        if node.kind == "ternary_expression":
            return self.value(node["consequence" if self.value(node["condition"]) else "alternative"])
        if is_call(node, "min", "max") and len(node.args) == 2:
            return (min if node.name == "min" else max)(map(self.value, node.args))
        if node.name == "length" and node.receiver and self.program.variable(node.receiver) is self.array:
            return self.length
        if node.kind == "unary_expression" and node.operator == "!":
            return not self.value(node.parts[0])
        if variable := self.program.variable(node):
            return self._read(variable)
        if is_call(node, "bitLength", "getBlockSize", "getOutputSize") or node.name.endswith("CRYPT_MODE"):
            return _ANY_SIZE
        raise NotUnderstood

    def _read(self, variable: Node) -> int:
        if variable not in self.values:
            first, values = variable.get("value"), self.program.values(variable)
            is_chosen = (first is None or first.text == "0") and not is_field(variable)
            sizes = [one for one in values if one is not first and variable not in self.program.variables_in(one)]
            if is_chosen and sizes and not any(call.inside({"for_statement", "while_statement"}) for call in sizes):
                first = sizes[0]
            self.values[variable] = _ANY_SIZE
            if first is not None:
                self.values[variable] = self.value(first)
        return self.values[variable]

    def _apply(self, symbol: str, node: Node) -> int:
        left, right = self.value(node["left"]), self.value(node["right"])
        if symbol not in _OPERATORS or (symbol in "/%" and not right):
            raise NotUnderstood
        return int(_OPERATORS[symbol](left, right))
