"""Replaces predictable generators, and lengthens new keys."""

from __future__ import annotations

import re

from _cipherfix_core import ir

from ..flows import Fault
from .document import refusal
from .effects import effects_of
from .program import Program
from .tree import Node, dressed, is_call, is_discarded

_USE_SECURE = "Draw it from an unseeded java.security.SecureRandom."
_NEW_SIZES = {"RSA": 3072, "DSA": 2048, "DH": 2048, "EC": 256}
_SYMMETRIC_SIZE = 128
_NEW_CURVE = '"secp256r1"'
_CLOCK = re.compile(r"currentTimeMillis|nanoTime|getTime")
_SHA1_DSA = re.compile(rb'SHA-?1?(with|/)DSA|Signature\.getInstance\("DSA"', re.IGNORECASE)


def secure_generators(program: Program, faults: list[Fault]) -> None:
    replaced: set[Node] = set()
    for fault in faults:
        call = program.syntax(fault.operation.at.node)
        targets = [call] if fault.operation.kind == "seed" else _weak_sources(program, fault)
        for target in (one for one in targets if one not in replaced):
            replaced.add(target)
            _secure(program, target)


def _origin(program: Program, fault: Fault) -> Node:
    """Where the bad value is written or drawn."""
    steps = (step.where for step in fault.verdict.evidence.trail[:1] if isinstance(step.where, ir.Node))
    return program.syntax(next(steps, fault.operation.at.node))


def _weak_sources(program: Program, fault: Fault) -> list[Node]:
    node = _origin(program, fault)
    if is_call(node, "random") and program.library_owner(node) == "Math":
        return [node]
    generator = node["object"] if node.name.startswith("next") and node.receiver else node
    made, holder = program.origin(generator), program.variable(generator)
    if not is_call(made, "Random", "current"):
        raise refusal(node, "this generator has no secure counterpart that can take its place", _USE_SECURE)
    seedings = [use.up for use in program.reads(holder) if is_call(use.up, "setSeed")] if holder else []
    for seeding in (one for one in (made, *seedings) if one.args):
        if not _CLOCK.search(program.origin(seeding.args[0]).text):
            by_hand = "Keep it in a legacy reader, and give new data CryptSafe.passwordKey(seed)."
            raise refusal(seeding, "the seed is a key derivation that old data may depend on", by_hand)
    return [made, *seedings]


def _secure(program: Program, call: Node) -> None:
    document = call.document
    if not all(effects_of(program, one).is_pure or _CLOCK.search(one.text) for one in call.args):
        raise refusal(call, "working out the seed has other effects too", _USE_SECURE)
    is_chained = is_call(call, "current") and is_call(call.up, "nextBytes")
    if is_call(call, "setSeed") and is_discarded(call):
        document.delete(call.up)
    elif is_call(call, "random"):
        document.replace(call, "new SecureRandom().nextDouble()")
    elif is_chained or (is_call(call, "Random", "SecureRandom") and not call.of_kind("class_body")):
        document.replace(call, "new SecureRandom()")
    else:
        raise refusal(call, "this generator has no secure counterpart that can take its place", _USE_SECURE)


def lengthen_keys(program: Program, faults: list[Fault]) -> None:
    sizes = {_origin(program, fault): _new_size(program, fault) for fault in faults}
    calls = {program.syntax(fault.operation.at.node) for fault in faults}
    for written, size in sizes.items():
        if not written.kind.endswith("literal") or not _only_sizes_keys(program, written, calls, set()):
            by_hand = f"Ask for {size} here, and check what else depends on the old size."
            raise refusal(written, "the key size is computed, or serves other code too", by_hand)
        written.document.replace(written, size)


def _new_size(program: Program, fault: Fault) -> str:
    operation, call = fault.operation, program.syntax(fault.operation.at.node)
    if isinstance(fault.verdict.evidence.exact, str):
        return _NEW_CURVE
    algorithms = [
        one for one, _ in operation.algorithms(operation.context("algorithm") or operation.downstream("algorithm"))
    ]
    sizes = {_NEW_SIZES.get(one.family) if one.kind == "public" else _SYMMETRIC_SIZE for one in algorithms}
    size = sizes.pop() if len(sizes) == 1 else None
    if size is None or not operation.sets("key_bits") or is_call(call, "DSAGenParameterSpec", "DHGenParameterSpec"):
        raise refusal(call, "no single size is right for every key that is made here", "Choose a longer key by hand.")
    files = program.project.files_of("java")
    if algorithms[0].family == "DSA" and any(_SHA1_DSA.search(file.text) for file in files):
        by_hand = 'Move to CryptSafe.keygen("public") and CryptSafe.sign.'
        raise refusal(call, "the project signs with SHA-1 and DSA, which takes no longer key", by_hand)
    return str(size)


def _only_sizes_keys(program: Program, value: Node, calls: set[Node], seen: set[Node]) -> bool:
    value = dressed(value)
    holder = value.up if value.role == "value" else None
    if value.up.kind == "argument_list":
        call = value.up.up
        targets = program.targets(call)
        if call in calls or len(targets) != 1:
            return call in calls
        holder = targets[0].parameters[min(call.args.index(value), len(targets[0].parameters) - 1)]
    if holder is None or holder in seen:
        return holder is not None
    seen.add(holder)
    return all(_only_sizes_keys(program, use, calls, seen) for use in program.reads(holder))
