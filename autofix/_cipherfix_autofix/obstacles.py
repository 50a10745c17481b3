"""Looks through the code around a flow for evidence that it must stay as it is."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from _cipherfix_core.frames import Frame
from _cipherfix_core.ir import Call, Const, Node
from _cipherfix_core.memo import Exhausted
from _cipherfix_core.values import INEXACT, Origin, Point

from .columns import Column, columns_holding
from .flows import DECRYPT, ENCRYPT, Fault, Passage, file_of, source_order
from .grouping import Group
from .pairing import may_read
from .protocols import find_protocol
from .reasons import refuse
from .rewriting import Spot
from .sites import Survey
from .tracing.backward import Ingredients
from .tracing.destinations import Destinations, Surroundings
from .tracing.program import Program, users_of
from .tracing.sources import Sources, trace_sources
from .tracing.walk import CutShort, Hold, Obstacle

_OF_ANY_VALUE = frozenset(
    {"network", "subprocess", "width", "length", "layout", "number", "xor", "key", "unknown_cipher"}
)
_OF_CIPHERTEXT = _OF_ANY_VALUE | {"compare", "search", "statement", "mapped", "hash", "chained"}
_NOUNS = {"cipher": "ciphertext", "digest": "digest", "signature": "signature"}
_LONE = {ENCRYPT: "only_encrypts", DECRYPT: "only_decrypts", "sign": "only_signs", "verify": "only_verifies"}
_PASSWORD = re.compile(r"(?i)passw|passphrase|(?<![a-z])(pwd?|pass|pin)(?![a-z])")
_LABEL = re.compile(r"(?i)b?'(\S*[^a-z\s])?(md[245]|sha-?1)([^a-z\d\s]\S*)?'")
_RSA_PADDING_SIZES = (0, 11, 42, 66)


def examine(group: Group, columns: Sequence[Column]) -> Destinations | None:
    """Raises `Refusal`. Fills in what the flow's rewriter needs to know, and returns where the data goes."""
    flow = group.flow
    noun = _NOUNS.get(flow.kind, "value")
    try:
        group.program.refill()
        if flow.kind == "key_size":
            _examine_key_size(group)
        elif flow.kind == "generator":
            _examine_generator(group)
        else:
            data = _examine_sites(group) if group.surveys else _examine_digest(group)
            if flow.kind == "cipher" and (unique := [one for one in columns_holding(data, columns) if one.is_unique]):
                raise refuse(unique[0].spot, "unique")
            return data
    except Obstacle as obstacle:
        raise refuse(obstacle.node, obstacle.sign, noun) from None
    except CutShort as stop:
        raise refuse(stop.node, "cut_short", noun) from None
    except Exhausted:
        raise refuse(flow.nodes[0], "cut_short", noun) from None
    return None


def _examine_sites(group: Group) -> Destinations:
    flow, program = group.flow, group.program
    surveys = [survey for survey in group.surveys if not survey.site.in_reader]
    for survey in surveys:
        if flow.kind == "cipher" and not survey.site.is_shim:
            _examine_algorithm(survey)
    _require_pairs(group.surveys)
    _require_own_format(group)
    passages = [passage for survey in surveys for passage in survey.passages]
    sources = trace_sources(program, passages)
    data = Destinations(program, _OF_CIPHERTEXT if flow.kind == "cipher" else _OF_ANY_VALUE, sources)
    for passage in passages:
        if passage.direction in (ENCRYPT, "sign"):
            data.start(passage)
    data.finish()
    flow.block_guards = list({**Surroundings(program, sources).lengths.block_guards, **data.lengths.block_guards})
    flow.prefix_cuts, flow.chunk_cuts = list(sources.prefix_cuts), list(sources.chunk_cuts)
    for survey in surveys:
        _examine_key(program, survey.key)
        if not survey.is_complete:
            raise CutShort(survey.site.node)
    return data


def _require_own_format(group: Group) -> None:
    if spot := find_protocol(group.flow.nodes):
        raise refuse(spot, "protocol")


def _examine_algorithm(survey: Survey) -> None:
    site, program = survey.site, survey.program
    program.refill()
    names = site.operation.own("algorithm")
    if len({(one.family, one.mode) for one in site.algorithms}) > 1 or any(one.exact is INEXACT for one in names):
        raise Obstacle(site.node, "selected")
    if any(mode.exact is INEXACT for mode in site.operation.own("mode")):
        raise Obstacle(site.node, "selected")
    if not survey.is_public_key:
        return
    for call in site.starts:
        directions = {getattr(one, "exact", None) for one in call.slot("direction")}
        keys = [actual for name in call.model.wraps[:1] for actual in call.bound.get(name, ())]
        types = [name for key in keys for name in program.types(key.node, key.frame)]
        meanings = program.vocabulary.meanings([call.model.name, *types])
        wrong = {"private_key"} if directions == {ENCRYPT} else {"public_key"} if directions == {DECRYPT} else set()
        if "reversed" in meanings or meanings & wrong:
            raise Obstacle(call.at.node, "private_key")
    for passage in survey.passages:
        if passage.direction == ENCRYPT and _runs_with_private_key(survey, passage):
            raise Obstacle(passage.frame.call or passage.call, "private_key")
    if any(algorithm.padding == "NONE" for algorithm in site.algorithms):
        raise Obstacle(site.node, "no_padding")


def _runs_with_private_key(survey: Survey, passage: Passage) -> bool:
    """For a method that takes both the direction and the key from its caller."""
    program = survey.program
    for start in survey.site.starts:
        for frame in (one for one in passage.frame.chain() if one.function is start.at.node.function and one.call):
            keys = (actual.node for name in start.model.wraps[:1] for actual in start.bound.get(name, ()))
            if any("private_key" in program.vocabulary.meanings(program.types(key, frame)) for key in keys):
                directions = program.slot_of(Point(start.at.node, frame), "direction")
                return all(getattr(one, "exact", None) == ENCRYPT for one in directions)
    return False


def _require_pairs(surveys: Sequence[Survey]) -> None:
    for survey in surveys:
        if not survey.site.in_reader and not (survey.passages or survey.site.directions):
            raise Obstacle(survey.site.node, "unused" if survey.is_complete else "cut_short")
    writers = [survey for survey in surveys if survey.site.directions & {ENCRYPT, "sign"}]
    if not writers:
        lone = surveys[0]
        raise Obstacle(_first_call(lone), _LONE.get(min(lone.site.directions, default=""), "unused"))
    for writer in writers:
        is_read = any(may_read(writer, one) or (one.site.is_shim and DECRYPT in one.site.directions) for one in surveys)
        if not is_read:
            raise Obstacle(_first_call(writer), _LONE[ENCRYPT if ENCRYPT in writer.site.directions else "sign"])


def _first_call(survey: Survey) -> Node:
    return next((call.at.node for call in survey.site.starts), survey.site.node)


def _examine_key(program: Program, key: Ingredients) -> None:
    for node, frame in _calls_among(key.held):
        program.refill()
        if "agreement" in program.callee(node, frame).meanings:
            raise Obstacle(node, "agreement")


def _calls_among(holds: Iterable[Hold]) -> list[tuple[Call, Frame]]:
    return [(hold.node, hold.frame) for hold in holds if isinstance(hold.node, Call)]


def _examine_digest(group: Group) -> Destinations:
    program = group.program
    _require_own_format(group)
    data = Destinations(program, _OF_ANY_VALUE, Sources(program))
    for fault in group.flow.faults:
        operation = fault.operation
        operation.engine.refill()
        if any(map(_PASSWORD.search, operation.nearby_names())):
            raise Obstacle(operation.at.node, "password")
        if group.flow.kind == "signature" or _is_selected(program, fault):
            raise Obstacle(operation.at.node, "selected" if group.flow.kind == "digest" else "only_signs")
        results = [use.library for use in operation.uses if use.library and use.library.model.result]
        for call in results or [operation.call]:
            if isinstance(call.at.node, Call):
                data.start(Passage("digest", call.at.node, program.anywhere(call.at.node).frame, frozenset()))
    data.finish()
    _require_unlabelled(data, group.flow.faults)
    for other in data.comparisons:
        program.refill()
        if isinstance(program.exact(other.node, other.frame), str | bytes):
            raise Obstacle(other.node, "known_value")
        Sources(program).follow([other])
    return data


def _require_unlabelled(data: Destinations, faults: Sequence[Fault]) -> None:
    """A digest that is handed on beside its algorithm's name, as in `sha1$...`, has to be of that algorithm."""
    own = {fault.operation.at.node for fault in faults}
    beside = (
        one for node in data.nodes for user in (node, *users_of(node)) if user not in own for one in user.operands()
    )
    labels = [one for one in beside if isinstance(one, Const) and _LABEL.fullmatch(repr(one.value))]
    if labels:
        raise Obstacle(min(labels, key=source_order), "labelled")


def _is_selected(program: Program, fault: Fault) -> bool:
    node = fault.operation.at.node
    library = program.callee(node, program.anywhere(node).frame).library if isinstance(node, Call) else None
    return library is None or len({getattr(one, "exact", INEXACT) for one in library.slot("algorithm")}) > 1


def _examine_key_size(group: Group) -> None:
    """Refuses where the files that make or use such keys hold a number that follows from the old size."""
    for fault in group.flow.faults:
        bits = fault.verdict.evidence.exact
        if not isinstance(bits, int) or bits < 8 * max(_RSA_PADDING_SIZES) - 16:
            continue
        sizes = {bits // 8 - padding for padding in _RSA_PADDING_SIZES} | {bits // 4}
        files = [file_of(node) for node in (fault.operation.at.node, *group.public_key_sites)]
        for unit in filter(None, map(group.program.engine.project.unit, dict.fromkeys(files))):
            for start, end in unit.literals(0, len(unit.file.text)):
                if (text := unit.file.text[start:end]).isdigit() and int(text) in sizes - {256}:
                    raise refuse(Spot(unit.file, start), "size_assumed")


def _examine_generator(group: Group) -> None:
    program = group.program
    for fault in group.flow.faults:
        operation = fault.operation
        if operation.kind == "seed":
            if fault.verdict.evidence.origin is Origin.CONSTANT and _makes_keys(program, fault):
                raise Obstacle(operation.at.node, "derived_again")
            continue
        draws = [step.where for step in fault.verdict.evidence.trail[:1] if isinstance(step.where, Node)]
        for draw in draws:
            made_from = Ingredients(program)
            made_from.follow([Hold(*program.anywhere(draw))])
            nearby = [
                program.anywhere(call)
                for function in draw.function.unit.functions_mentioning("seed")
                for call in function.body.calls
            ]
            for call, frame in [*_calls_among(made_from.held), *nearby]:
                program.refill()
                if isinstance(call, Call) and call.args and "seeding" in program.callee(call, frame).meanings:
                    seeds = program.engine.data(call.args[0], Point(call, frame))
                    if any(seed.origin not in (Origin.CLOCK, Origin.RANDOM) for seed in seeds):
                        raise Obstacle(call, "derived_again")


def _makes_keys(program: Program, fault: Fault) -> bool:
    """Whether a seeded generator goes into the making of a key."""
    fault.operation.engine.refill()
    calls = [use.library for use in fault.operation.uses if use.library]
    return bool(fault.operation.feeds() & {"key", "password", "salt"}) or any(
        call.model.operation == "keygen" for call in calls
    )
