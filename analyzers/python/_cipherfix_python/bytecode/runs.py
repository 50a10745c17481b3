"""Joins branches back into the expressions that they were compiled from: `and`, `or`, `if else`, comprehensions."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

from .terms import UNKNOWN, Part, Term, joined, negated

Stack: TypeAlias = tuple[Term, ...]


class Way:
    """A jump, with the stack that it carries. Below every stack lie endless unknown values."""

    __slots__ = ("source", "stack", "target")

    def __init__(self, source: Run, target: Run, stack: Stack) -> None:
        self.source = source
        self.target = target
        self.stack = stack[next((at for at, term in enumerate(stack) if term is not UNKNOWN), len(stack)) :]
        target.arrivals[self] = None


class Growth(NamedTuple):
    """What a round of a comprehension adds to its collection."""

    collection: Term
    element: tuple[Part, ...]
    clauses: tuple[Part, ...] = ()


class Run:
    """Statements that run in a row. With two ways on, the first is taken if the condition holds."""

    def __init__(self, start: int, handlers: tuple[int, ...]) -> None:
        self.start = start
        self.handlers = handlers
        self.statements: list[Term] = []
        self.condition: Term | None = None
        self.ways: list[Way] = []
        self.arrivals: dict[Way, None] = {}
        self.is_entrance = False  # something that is not among `arrivals` yet, or never will be, leads here
        self.host: Run | None = None  # the run that it has become a part of
        self.is_inline = False  # in its host, it is a part of an expression

    def place(self) -> tuple[Run, bool]:
        """The run that stands for it now, and whether it has become a part of an expression."""
        passed = []
        run = self
        while run.host is not None:
            passed.append(run)
            run = run.host
        is_inline = False
        for one in reversed(passed):
            is_inline |= one.is_inline
            one.host, one.is_inline = run, is_inline
        return run, is_inline

    @property
    def parent(self) -> Run | None:
        """The only run that leads here."""
        if len(self.arrivals) != 1 or self.is_entrance:
            return None
        source = next(iter(self.arrivals)).source
        return source if source.handlers == self.handlers and source is not self else None

    def lead(self, *ways: tuple[Run, Stack]) -> None:
        """Replaces its ways."""
        for way in self.ways:
            del way.target.arrivals[way]
        self.ways = [Way(self, target, stack) for target, stack in ways]

    def swallow(self, *others: Run) -> None:
        for other in others:
            other.lead()
            other.host, other.is_inline = self, True


def simplify_before(run: Run) -> None:
    for way in reversed(list(run.arrivals)):
        at: Run | None = way.source if way.source.host is None else None
        while at is not None:
            at = _step(at)


def append_to_parent(run: Run) -> Run | None:
    parent = run.parent
    if parent is None or len(parent.ways) != 1:
        return None
    parent.statements += run.statements
    parent.condition = run.condition
    parent.lead(*((way.target, way.stack) for way in run.ways))
    run.lead()
    run.host = parent
    return parent


def past_empty(way: Way) -> tuple[Way, list[Run]]:
    """The way on from a run that only computes a value, if this one leads to such a run."""
    run = way.target
    is_empty = run.parent is way.source and not run.statements and len(run.ways) == 1
    return (run.ways[0], [run]) if is_empty else (way, [])


def _step(run: Run) -> Run | None:
    """The run to go on with, if anything changed."""
    if _fold_arms(run):
        return run
    parent = run.parent
    if parent is not None and (append_to_parent(run) or _fold_arms(parent) or _join_conditions(parent, run)):
        return parent
    return None


def _fold_arms(run: Run) -> bool:
    condition = run.condition
    if condition is None:
        return False
    (first, first_arm), (second, second_arm) = map(past_empty, run.ways)
    if first.target is not second.target or len(first.stack) != len(second.stack):
        return False
    differing = [at for at, term in enumerate(first.stack) if term is not second.stack[at]]
    if len(differing) != 1:
        return False
    stack = list(first.stack)
    stack[differing[0]] = value = _chosen(condition, first.stack[differing[0]], second.stack[differing[0]])
    value.run, value.serial = run, condition.serial
    run.condition = None
    run.lead((first.target, tuple(stack)))
    run.swallow(*first_arm, *second_arm)
    return True


def _chosen(condition: Term, if_true: Term, if_false: Term) -> Term:
    for grown, other in ((if_true, if_false), (if_false, if_true)):
        if grown.kind == "grown" and grown.data.collection is other:
            clause = ("if ", condition if grown is if_true else negated(condition))
            return with_clause(grown, clause)
    if if_true is condition:
        return joined(condition, "or", if_false)
    if if_false is condition:
        return joined(condition, "and", if_true)
    return Term((if_true, " if ", condition, " else ", if_false), if_true.line or condition.line, loose=True)


def with_clause(grown: Term, clause: tuple[Part, ...]) -> Term:
    return Term(grown.parts, grown.line, "grown", grown.data._replace(clauses=(" ", *clause, *grown.data.clauses)))


def _join_conditions(parent: Run, run: Run) -> bool:
    """Two tests that share one outcome."""
    first, second = parent.condition, run.condition
    if first is None or second is None or run.statements:
        return False
    first_side = int(parent.ways[0].target is run)
    shortcut, skipped = past_empty(parent.ways[first_side])
    for side, way in enumerate(run.ways):
        shared, also_skipped = past_empty(way)
        keeps_value = side == first_side and shortcut.stack[-1:] == (first,) and shared.stack[-1:] == (second,)
        compared = slice(-1 if keeps_value else None)
        if shared.target is shortcut.target and shared.stack[compared] == shortcut.stack[compared]:
            both = joined(first if side == first_side else negated(first), "and" if side else "or", second)
            both.run, both.serial, both.copied = parent, second.serial, second.copied
            ways = [shared if one is way else one for one in run.ways]
            parent.condition = both
            parent.lead(*((one.target, tuple(both if term is second else term for term in one.stack)) for one in ways))
            parent.swallow(run, *skipped, *also_skipped)
            return True
    return False
