"""Replaces a loop that puts a message through RSA block by block, and refuses other ciphers that are run in pieces."""

from __future__ import annotations

from .arithmetic import NotUnderstood, Walk
from .ciphers import CipherObject
from .document import refusal
from .effects import effects_of
from .program import Program
from .slices import is_whole
from .tree import BLOCKS, CALLS, LOOPS, Node, bare, dressed, is_call, is_discarded, is_local

_CUTS = ("copyOfRange", "subarray")
_BY_HAND = "Encrypt the whole message with one CryptSafe.encrypt, and move the old loop into the legacy reader."
_LONG_MESSAGE = 20_000
_BLOCKS_TRIED = 3


def loops_over_pieces(program: Program, cipher: CipherObject) -> dict[Node, list[Node]]:
    """Each loop that calls `doFinal` on one piece of a message after another, with those calls."""
    loops: dict[Node, list[Node]] = {}
    for call in cipher.named("doFinal"):
        loop = call.inside(LOOPS)
        if loop and call.args and len(call.args) != 2 and _takes_piece(program, call, loop):
            loops.setdefault(loop, []).append(call)
    return loops


def _takes_piece(program: Program, call: Node, loop: Node) -> bool:
    data = program.variable(call.args[0])
    is_outer = data is not None and not loop.holds(data) and not any(map(loop.holds, program.values(data)))
    if not is_whole(call.args):
        return is_outer
    cut = program.origin(call.args[0])
    if is_call(cut, *_CUTS):
        return not any(map(loop.holds, program.variables_in(cut.args[0])))
    is_joined = is_call(dressed(call).up.up, "write", "addAll", "arraycopy", "put")
    return is_joined or (is_outer and data in effects_of(program, loop).writes)


def replace_loop(program: Program, cipher: CipherObject, loop: Node, calls: list[Node]) -> None:
    if not cipher.is_rsa or loop.up.kind not in BLOCKS:
        raise refusal(loop, "the message is encrypted piece by piece, and envelopes cannot be joined", _BY_HAND)
    try:
        data = _covered_array(program, loop, calls)
        joined = _accumulator(program, loop, calls)
    except NotUnderstood:
        raise refusal(
            loop, "the loop over RSA blocks is not seen to cover the whole message, in order", _BY_HAND
        ) from None
    document, whole = loop.document, f"{calls[0]['object'].text}.doFinalInBlocks({data.name})"
    cipher.calls = [call for call in cipher.calls if not loop.holds(call)]
    if program.declared_type(joined) == "byte[]":
        document.replace(loop, f"{joined.name} = {whole};")
        return
    name = document.fresh_name(loop, "output", "whole")
    others = [use.up for use in program.uses(joined) if not loop.holds(use)]
    results = [one for one in others if is_call(one, "toByteArray") and one.start > loop.end and loop.up.holds(one)]
    is_spare = all(one in results or (is_call(one, "close", "flush") and is_discarded(one)) for one in others)
    if not (is_spare and is_local(joined) and len(results) == 1):
        document.replace(loop, f"byte[] {name} = {whole};\n{joined.name}.write({name}, 0, {name}.length);")
    elif results[0].statement is loop.up.parts[loop.up.parts.index(loop) + 1] and results[0].up.kind not in CALLS:
        document.delete(loop)
        document.replace(results[0], whole)
    else:
        document.replace(loop, f"byte[] {name} = {whole};")
        document.replace(results[0], name)


def _covered_array(program: Program, loop: Node, calls: list[Node]) -> Node:
    cuts = [call if len(call.args) == 3 else program.origin(call.args[0]) for call in calls]
    arrays = {program.variable(cut.args[0]) if len(cut.args) == 3 else None for cut in cuts}
    array = arrays.pop()
    if arrays or array is None or array in effects_of(program, loop).writes or not all(map(loop.holds, cuts)):
        raise NotUnderstood

    def pieces(length: int) -> list[tuple[int, int]]:
        found = []

        def visit(walk: Walk, cut: Node) -> None:
            start, second = map(walk.value, cut.args[1:])
            end = start + second if cut in calls else min(second, length) if cut.name == "subarray" else second
            found.append((start, end))

        Walk(program, array, length, cuts, visit).run(loop)
        return [piece for piece in found if piece[0] < piece[1]]

    size = next(iter(pieces(_LONG_MESSAGE)), (0, 0))[1]
    if not size or pieces(size * _BLOCKS_TRIED) != [
        (size * index, size * (index + 1)) for index in range(_BLOCKS_TRIED)
    ]:
        raise NotUnderstood
    return array


def _accumulator(program: Program, loop: Node, calls: list[Node]) -> Node:
    """The stream or array that the blocks are appended to, which is all that the loop may leave behind."""
    blocks = {_holder(program, call) for call in calls}
    appends = [node for node in loop.walk() if is_call(node, "write") or _joins(program, node)]
    targets = {program.variable((one.receiver or one) if one.name == "write" else one.args[0]) for one in appends}
    target = targets.pop() if len(targets) == 1 else None
    if target is None or not all(_appends_block(program, one, target, calls, blocks) for one in appends):
        raise NotUnderstood
    known = {*calls, *appends}
    if not all(node in known or effects_of(program, node).is_pure for node in loop.walk() if node.kind in CALLS):
        raise NotUnderstood
    written = effects_of(program, loop).writes - {target, program.variable(calls[0]["object"])}
    if any(not is_local(one) or any(use.start > loop.end for use in program.reads(one)) for one in written):
        raise NotUnderstood
    return target


def _joins(program: Program, call: Node) -> bool:
    """Whether the call gives one array followed by another."""
    targets = program.targets(call)
    if len(call.args) != 2 or len(targets) != 1:
        return len(call.args) == 2 and is_call(call, "addAll", "concat", "concatenate")
    first, second = (one.name for one in targets[0].parameters)
    copies = [[one.compact for one in node.args] for node in targets[0].walk() if is_call(node, "arraycopy")]
    shapes = [(source, start, to, count) for source, start, _, to, count in copies]
    wanted = [(first, "0", "0", f"{first}.length"), (second, "0", f"{first}.length", f"{second}.length")]
    return shapes == wanted or (shapes == wanted[1:] and f"copyOf({first}," in targets[0].compact)


def _holder(program: Program, call: Node) -> Node | None:
    return program.holder(call.up if call.up.kind == "ternary_expression" else call)


def _appends_block(program: Program, append: Node, target: Node, calls: list[Node], blocks: set[Node | None]) -> bool:
    arguments = append.args if append.name == "write" else append.args[1:]
    block = bare(arguments[0])
    is_block = block in calls or (program.variable(block) is not None and program.variable(block) in blocks)
    if append.name != "write":
        first = target.get("value")
        is_empty = first is not None and first.compact in ("null", "newbyte[0]", "{}", "newbyte[]{}")
        return is_block and is_empty and _holder(program, append) is target and len(program.values(target)) == 2
    return is_block and is_whole(arguments) and program.declared_type(target).endswith("OutputStream")
