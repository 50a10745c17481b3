"""Small questions about the shape of an expression."""

from __future__ import annotations

import builtins
from collections.abc import Iterator

import libcst as cst
from libcst.helpers import get_full_name_for_node

from .source import Source

_ATOMS = (cst.Name, cst.Attribute, cst.Call, cst.Subscript, cst.SimpleString, cst.FormattedString, cst.List)


def last_word(node: cst.CSTNode | None) -> str:
    """Of a name, an attribute, or a call of either."""
    if isinstance(node, cst.Call):
        node = node.func
    if isinstance(node, cst.Attribute):
        return node.attr.value
    return node.value if isinstance(node, cst.Name) else ""


def receiver_of(node: cst.CSTNode | None) -> cst.BaseExpression | None:
    return node.func.value if isinstance(node, cst.Call) and isinstance(node.func, cst.Attribute) else None


def call_of(source: Source, callee: cst.CSTNode) -> cst.Call | None:
    parent = source.parent(callee)
    return parent if isinstance(parent, cst.Call) and parent.func is callee else None


def call_taking(source: Source, argument: cst.CSTNode) -> cst.Call | None:
    parent = source.parent(argument)
    call = source.parent(parent) if isinstance(parent, cst.Arg) else None
    return call if isinstance(call, cst.Call) else None


def argument(call: cst.Call, position: int | None, *keywords: str) -> cst.BaseExpression | None:
    plain = [one.value for one in call.args if one.keyword is None and not one.star]
    if position is not None and position < len(plain):
        return plain[position]
    return next((one.value for one in call.args if one.keyword and one.keyword.value in keywords), None)


def spreads(call: cst.Call) -> bool:
    return any(one.star for one in call.args)


def is_sum(node: cst.CSTNode) -> bool:
    return isinstance(node, cst.BinaryOperation) and isinstance(node.operator, cst.Add)


def summands(node: cst.BaseExpression) -> list[cst.BaseExpression]:
    if isinstance(node, cst.BinaryOperation) and is_sum(node):
        return [*summands(node.left), *summands(node.right)]
    return [node]


def disjuncts(node: cst.BaseExpression) -> list[cst.BaseExpression]:
    if isinstance(node, cst.BooleanOperation) and isinstance(node.operator, cst.Or):
        return [*disjuncts(node.left), *disjuncts(node.right)]
    return [node]


def literal(node: cst.CSTNode | None) -> object:
    """The value of a plain string or whole number; otherwise None."""
    return node.evaluated_value if isinstance(node, cst.SimpleString | cst.Integer) else None


def is_none(node: cst.CSTNode | None) -> bool:
    return isinstance(node, cst.Name) and node.value == "None"


def is_atom(node: cst.CSTNode) -> bool:
    """Whether it can take a method call or an operator without parentheses."""
    return isinstance(node, _ATOMS)


def is_utf8_call(node: cst.CSTNode, method: str) -> bool:
    """Whether it is `x.encode()` or `x.decode()` in UTF-8, with strict errors."""
    if not isinstance(node, cst.Call) or receiver_of(node) is None or last_word(node) != method or len(node.args) > 1:
        return False
    return all(str(literal(one.value)).lower() in ("utf-8", "utf8", "utf_8") for one in node.args)


def joined(node: cst.CSTNode | None) -> cst.BaseExpression | None:
    """What `b"".join(...)` or `"".join(...)` joins."""
    if isinstance(node, cst.Call) and last_word(node) == "join" and literal(receiver_of(node)) in (b"", ""):
        return argument(node, 0)
    return None


def slice_of(node: cst.CSTNode | None) -> cst.Slice | None:
    part = node.slice[0].slice if isinstance(node, cst.Subscript) and len(node.slice) == 1 else None
    return part if isinstance(part, cst.Slice) else None


def operands(node: cst.CSTNode) -> Iterator[cst.BaseExpression]:
    """The outermost expressions in it, without the names of attributes and keywords."""
    for child in node.children:
        if isinstance(child, cst.BaseExpression):
            if child is not getattr(node, "attr", None) and child is not getattr(node, "keyword", None):
                yield child
        else:
            yield from operands(child)


def bound_name(alias: cst.ImportAlias) -> str:
    return alias.evaluated_alias or alias.evaluated_name.partition(".")[0]


def module_of(statement: cst.ImportFrom) -> str:
    name = get_full_name_for_node(statement.module) if statement.module else ""
    return "." * len(statement.relative) + (name or "")


def qualified(source: Source, node: cst.CSTNode) -> str:
    """The dotted name that imports give it, such as `hashlib.md5`; empty for anything else."""
    if isinstance(node, cst.Attribute):
        base = qualified(source, node.value)
        return base and f"{base}.{node.attr.value}"
    if not isinstance(node, cst.Name):
        return ""
    variable = source.variable(node)
    if variable is None:
        if hasattr(builtins, node.value):
            return f"builtins.{node.value}"
        stars = {module_of(one) for one in source.find(cst.ImportFrom) if isinstance(one.names, cst.ImportStar)}
        return f"{stars.pop()}.{node.value}" if len(stars) == 1 and node.value != "cryptsafe" else node.value
    for write in variable.writes:
        if isinstance(write, cst.Import | cst.ImportFrom) and not isinstance(write.names, cst.ImportStar):
            alias = next(one for one in write.names if bound_name(one) == node.value)
            if isinstance(write, cst.ImportFrom):
                return f"{module_of(write)}.{alias.evaluated_name}"
            return alias.evaluated_name if alias.asname else node.value
    return ""


def shim_call(source: Source, node: cst.CSTNode | None) -> str:
    """The name of the function of cryptsafe that this node calls, if any."""
    name = qualified(source, node.func) if isinstance(node, cst.Call) else ""
    return name.removeprefix("cryptsafe.") if name.startswith("cryptsafe.") else ""


def quoted(source: Source, text: str, prefix: str = "") -> str:
    """A literal, in the quotes that the file prefers."""
    quotes = [one.quote for one in source.find(cst.SimpleString)]
    quote = "'" if quotes.count("'") > quotes.count('"') else '"'
    return f"{prefix}{quote}{text}{quote}"
