"""Rewrites one flow. The first pass replaces the cipher's calls; the later ones restore what the compiler needs."""

from __future__ import annotations

from _cipherfix_core.engine import Engine

from ..flows import ENCRYPT, Fault, Flow
from ..rewriting import Mode, Refusal, Rewrite
from .adapter import rewrite_adapted
from .buffers import check_feeding
from .chunks import loops_over_pieces, replace_loop
from .ciphers import CipherObject, find_ciphers
from .cleanup import fix_imports, remove_dead_code
from .direct import is_direct, rewrite_direct, settle_exceptions
from .document import refusal
from .generators import lengthen_keys, secure_generators
from .guards import limit_guard
from .hashes import replace_digests, replace_signatures
from .keys import NewKeys
from .later_steps import OnShim
from .program import Program
from .readers import fix_captures, move_old_code
from .tree import Node, is_field, modifiers_of

_KEY_RULES = frozenset({"M1K", "M2K"})
_EMPTY_PASSWORD = "cryptsafe takes no empty password: with one, old records fail to open too."
_PUBLIC_CHANGE = (
    "A signature that other code can see changes, so recompile and adapt what uses it outside this project."
)


def rewrite(engine: Engine, flow: Flow, mode: Mode, /) -> Rewrite | None:
    if flow.kind != "cipher":
        program = Program(engine.project)
        if flow.kind == "signature":
            replace_signatures(program, flow.sites)
        else:
            repair = {"digest": replace_digests, "key_size": lengthen_keys, "generator": secure_generators}[flow.kind]
            repair(program, flow.faults)
        return _finish(program, Rewrite(()))
    if mode.readers_only:
        # A rollout is not begun unless it can be completed.
        rewrite(engine, flow, Mode())
    try:
        return _rewrite_ciphers(Program(engine.project), flow, mode, is_bold=True)
    except Refusal:
        # The adapter declares a Cipher's exceptions and takes a reader that throws anything, so it fits more code.
        return _rewrite_ciphers(Program(engine.project), flow, mode, is_bold=False)


def _rewrite_ciphers(program: Program, flow: Flow, mode: Mode, is_bold: bool) -> Rewrite | None:
    on_shim = OnShim(program, flow)
    old_sites = [site for site in flow.sites if not (site.is_shim or site.in_reader)]
    if mode.retire:
        if old_sites and on_shim.calls:
            by_hand = "Run 'cipherfix fix', upgrade the stored records, and retire the readers after that."
            raise Refusal(old_sites[0].node, "this code still uses the old format", by_hand)
        on_shim.retire(may_drop_names=is_bold)
        return _finish(program, Rewrite(()))
    ciphers = find_ciphers(program, old_sites)
    keys = NewKeys(program, flow, ciphers, on_shim.precedent()) if ciphers else None
    is_rsa = keys.kind == "rsa" if keys else any(one.family == "RSA" for site in flow.sites for one in site.algorithms)
    variable = on_shim.variable
    if mode.rekey and _KEY_RULES.intersection(flow.rules) and not variable:
        variable = "CRYPTSAFE_RSA_KEY" if is_rsa or on_shim.uses_rsa() else "CRYPTSAFE_KEY"
        on_shim.rekey(variable)
    if not mode.readers_only:
        on_shim.complete()
        secure_generators(program, _weak_keys(flow))
    kind = "rsa" if is_rsa or on_shim.uses_rsa() else "password" if on_shim.precedent() == "passwordKey" else "shared"
    notes = []
    if keys:
        keys.variable, kind = variable, keys.kind
        notes = _replace(program, flow, ciphers, keys, mode.readers_only, is_bold)
    result = Rewrite((), "rsa" if kind == "rsa" else "password" if kind == "password" and not variable else "shared")
    return _finish(program, result._replace(key_variable=variable, notes=notes))


def _weak_keys(flow: Flow) -> list[Fault]:
    """Keys that are drawn from a predictable generator, and are not derived again from its seed."""
    drawn = (fault for fault in flow.faults if fault.finding.rule == "M1R" and fault.operation.kind != "seed")
    return [fault for fault in drawn if not fault.operation.sets("salt")]


def _replace(
    program: Program, flow: Flow, ciphers: list[CipherObject], keys: NewKeys, readers_only: bool, is_bold: bool
) -> list[str]:
    # A key that is carried beside the old one is planned for all ciphers at once, so they change together.
    waits = readers_only and not (keys.passwords and keys.passwords.has_edits)
    if keys.passwords:
        keys.passwords.apply()
    notes = [_EMPTY_PASSWORD] if keys.kind == "password" else []
    cuts = [program.syntax(cut) for cut in flow.chunk_cuts]
    for cipher in ciphers:
        loops = loops_over_pieces(program, cipher)
        cuts = [cut for cut in cuts if not any(loop.holds(cut) for loop in loops) and not _feeds_update(cipher, cut)]
        if waits and cipher.directions == {ENCRYPT}:
            continue
        for loop, calls in loops.items():
            replace_loop(program, cipher, loop, calls)
        if is_bold and not loops and is_direct(program, cipher) and not (readers_only and ENCRYPT in cipher.directions):
            rewrite_direct(program, cipher, keys)
            continue
        if cipher.named("update", "processBytes", "doFinal") or not loops:
            check_feeding(program, cipher)
        rewrite_adapted(program, cipher, keys, readers_only)
        if any(map(_is_published, cipher.holders)) and _PUBLIC_CHANGE not in notes:
            notes.append(_PUBLIC_CHANGE)
    if cuts:
        raise refusal(cuts[0], "the message is cut into pieces before it reaches the cipher")
    if keys.passwords and any(map(_is_published, keys.passwords.companions)) and _PUBLIC_CHANGE not in notes:
        notes.append(_PUBLIC_CHANGE)
    for guard in dict.fromkeys(map(program.syntax, flow.block_guards)):
        if "isLegacy" not in guard.statement.text:
            limit_guard(program, guard, ciphers, bool(flow.prefix_cuts))
    return notes


def _feeds_update(cipher: CipherObject, cut: Node) -> bool:
    return any(call.member is cut.member for call in cipher.named("update", "processBytes"))


def _is_published(holder: Node) -> bool:
    declaration = holder.member if holder in holder.member.parameters or holder is holder.member else None
    modifiers = modifiers_of(holder) if is_field(holder) else declaration.modifiers if declaration else set()
    return bool(modifiers & {"public", "protected"})


def _finish(program: Program, result: Rewrite) -> Rewrite | None:
    if not program.commit():
        return None
    while move_old_code(program):
        pass
    settle_exceptions(program)
    remove_dead_code(program)
    fix_captures(program)
    fix_imports(program)
    return result._replace(edits=[edit for document in program.changed for edit in document.edits()])
