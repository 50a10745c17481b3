"""Spring's `@Value("${key:default}")`, lowered to the property lookup that it stands for."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from _cipherfix_core.ir import Call, Const, Load, Node, Op, Opaque
from _cipherfix_core.symbols import External, Type

from .syntax import Syntax, annotation_value, modifiers, text
from .types import BOOLEAN, INT, LONG, STRING

if TYPE_CHECKING:
    from .statements import Lowering
    from .unit import JavaUnit

_PACKAGE = "org.springframework.beans.factory.annotation"
_PROPERTIES = External("java.util.Properties")
# A default may hold one more placeholder.
_PLACEHOLDER = re.compile(r"\$\{([^{}:]*)(?::((?:[^{}]|\{[^{}]*\})*))?\}")
_PARSERS = {
    type: (External(f"java.lang.{box}"), parser)
    for primitive, box, parser in (
        (INT, "Integer", "parseInt"),
        (LONG, "Long", "parseLong"),
        (BOOLEAN, "Boolean", "parseBoolean"),
    )
    for type in (primitive, External(f"java.lang.{box}"))
}


def injected_value(unit: JavaUnit, declaration: Syntax) -> Syntax | None:
    """The argument of the `@Value` on a field, parameter or setter."""
    if not unit.uses_spring:
        return None
    words = modifiers(declaration)
    return annotation_value(words.get("@Value") or words.get(f"@{_PACKAGE}.Value"))


def lower_injection(code: Lowering, argument: Syntax, type: Type | None) -> Node:
    if argument.type != "string_literal" or "#{" in text(argument):
        return code.add(Opaque(), argument, type)
    value = _lower_template(code, code.string_at(argument), argument)
    if isinstance(type, External) and type in _PARSERS:
        box, parser = _PARSERS[type]
        callee = code.add(Load(code.reference_to(box, argument), parser, "method"), argument)
        return code.add(Call(callee, [value]), argument, type)
    return value


def _lower_template(code: Lowering, template: str, at: Syntax) -> Node:
    pieces: list[Node] = []
    done = 0
    for match in _PLACEHOLDER.finditer(template):
        if match.start() > done:
            pieces.append(code.add(Const(template[done : match.start()]), at, STRING))
        lookup = code.add(Load(code.add(Opaque(), at, _PROPERTIES), "getProperty", "method"), at)
        arguments: list[Node] = [code.add(Const(match[1]), at, STRING)]
        if match[2]:
            arguments.append(_lower_template(code, match[2], at))
        pieces.append(code.add(Call(lookup, arguments), at, STRING))
        done = match.end()
    if rest := template[done:]:
        pieces.append(code.add(Opaque() if "${" in rest else Const(rest), at, STRING))
    return pieces[0] if len(pieces) == 1 else code.add(Op("concat", *pieces), at, STRING)
