"""Limits a test that the ciphertext is whole blocks to the old records, since an envelope is not."""

from __future__ import annotations

from .ciphers import CipherObject
from .document import refusal
from .program import Program
from .slices import is_whole
from .tree import Node, bare, dressed, is_call

_BY_HAND = "Make that test only where CryptSafe.isLegacy says so, or drop it, and run the fix again."


def limit_guard(program: Program, remainder: Node, ciphers: list[CipherObject], has_prefix: bool) -> None:
    test = dressed(remainder).up
    measured = [node["object"] for node in remainder["left"].walk() if node.name == "length" and node.receiver]
    is_test = test.kind == "binary_expression" and test.operator in ("!=", ">", "==") and test["right"].text == "0"
    if not is_test or len(measured) != 1 or program.type_of(measured[0]) != "byte[]":
        raise refusal(remainder, "the ciphertext must be whole blocks here, and an envelope is not", _BY_HAND)
    body = _body_of(program, measured[0], ciphers) if has_prefix else measured[0].text
    if body is None:
        raise refusal(remainder, "the ciphertext must be whole blocks here, and an envelope is not", _BY_HAND)
    is_old = f"CryptSafe.isLegacy({body})"
    joiner = "||" if test.operator == "==" else "&&"
    needs_brackets = test.up.kind == "binary_expression" and test.up.operator != joiner
    test.document.splice(test.start, test.start, "(" * needs_brackets)
    test.document.splice(test.end, test.end, f" {joiner} {'!' * (joiner == '||')}{is_old}" + ")" * needs_brackets)


def _body_of(program: Program, record: Node, ciphers: list[CipherObject]) -> str | None:
    """The part of a record that the cipher gets, which starts after any IV."""
    variable = program.variable(record)
    for call in (call for one in ciphers for call in one.named("doFinal") if call.member is record.member):
        if len(call.args) not in (1, 3):
            continue
        if is_whole(call.args) and program.variable(call.args[0]) is variable:
            return record.text
        cut = call if len(call.args) == 3 else program.origin(call.args[0])
        if (cut is call or is_call(cut, "copyOfRange")) and program.variable(bare(cut.args[0])) is variable:
            offset = cut.args[1]
            if all(program.visible(one.name, record) is one for one in program.variables_in(offset)):
                length = f"{record.text}.length"
                return f"Arrays.copyOfRange({record.text}, Math.min({offset.text}, {length}), {length})"
    return None


def retire_guards(member: Node) -> None:
    """Deletes the tests that `limit_guard` left for old records."""
    for call in (node for node in member.walk() if is_call(node, "isLegacy") and node.role == "right"):
        test, document = call.up, call.document
        if test.operator != "&&" or "%" not in test["left"].text:
            continue
        whole = dressed(test)
        if whole.up.up.kind == "if_statement" and whole.up.up.get("alternative") is None:
            document.delete(whole.up.up)
        elif whole.up.kind == "binary_expression" and whole.up.operator == "||":
            document.replace(whole.up, whole.up["left" if whole.role == "right" else "right"].text)
