"""Which paths through a function are possible in a frame, once constant conditions are folded."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from .frames import Frame
from .graph import Block, Edge
from .ir import Node, Write
from .objects import is_open
from .operators import truth

if TYPE_CHECKING:
    from .engine import Engine

END = 1 << 60  # an order later than any node's
# Most conditions have nothing to do with cryptography, so one that is not quickly decided stays undecided.
_STEPS_PER_CONDITION = 120


class Paths:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    def decide(self, condition: Node, frame: Frame) -> bool | None:
        return self.engine.memo.get(frame.memo, (condition, "truth"), None, self._decide, condition, frame)

    def _decide(self, condition: Node, frame: Frame) -> bool | None:
        values = self.engine.memo.within(_STEPS_PER_CONDITION, lambda: self.engine.value(condition, frame), True)
        if values is None:
            return None
        if is_open(values):
            self.engine.assume(frame)
        truths = {truth(value) for value in values}
        return truths.pop() if len(truths) == 1 else None

    def is_open(self, edge: Edge, frame: Frame) -> bool:
        if edge.condition is None:
            return True
        decided = self.decide(edge.condition, frame)
        # An exceptional edge with a condition skips a loop, which is otherwise taken to run.
        return decided == edge.when if edge.exceptional else decided in (None, edge.when)

    def is_live(self, node: Node, frame: Frame) -> bool:
        return self.engine.memo.get(frame.memo, (node.block, "live"), True, self._is_live, node.block, frame)

    def _is_live(self, block: Block, frame: Frame) -> bool:
        body = frame.function.body
        ancestors = body.ancestors(block)
        if body.entry not in ancestors:
            return False
        # Only a branch with a way to miss the block can rule it out, so the others need no deciding.
        gates = [
            edge
            for source in ancestors
            if source is not block and any(edge.target not in ancestors for edge in source.outgoing if not edge.back)
            for edge in source.outgoing
            if edge.condition is not None and edge.target in ancestors
        ]
        gates.sort(key=lambda edge: edge.condition.order if edge.condition else 0)
        if all(self.is_open(edge, frame) for edge in gates):
            return True
        return self._walk(frame, block, END, lambda event: False, True, None, True)[1]

    def definitions(self, name: str, block: Block, order: int, frame: Frame) -> Sequence[Write]:
        """The writes to a local that reach this point."""
        writes = frame.function.body.definitions(name, block, order)
        if len(writes) < 2:
            return writes
        reached, _ = self.reaching(frame, block, order, lambda event: event in writes)
        return [write for write in writes if write in reached]

    def reaching(
        self,
        frame: Frame,
        block: Block,
        order: int,
        stops: Callable[[Node], bool | None],
        also: Node | None = None,
        through_failures: bool = True,
    ) -> tuple[list[Node], bool]:
        """Walks back from a point, asking `stops` of each event and of `also`: it says no, yes, or (None) maybe.

        Returns the events that may have ended a path, and whether any path got to the function's entry.
        """
        found, entered = self._walk(frame, block, order, stops, False, also, through_failures)
        if len(found) + entered < 2:
            return found, entered
        found, entered = self._walk(frame, block, order, stops, True, also, through_failures)
        return [event for event in found if self.is_live(event, frame)], entered

    def _walk(
        self,
        frame: Frame,
        start: Block,
        order: int,
        stops: Callable[[Node], bool | None],
        guarded: bool,
        also: Node | None,
        through_failures: bool,
    ) -> tuple[list[Node], bool]:
        entry = frame.function.body.entry
        found: dict[Node, None] = {}
        entered = False
        seen: set[Block] = set()
        pending = [(start, order)]
        visited = 0
        while pending:
            block, before = pending.pop()
            events = block.events
            if also is not None and also.block is block and also not in events:
                events = sorted([*events, also], key=lambda node: node.order)
            for event in reversed(events):
                if event.order < before:
                    visited += 1
                    verdict = stops(event)
                    if verdict is not False:
                        found[event] = None
                    if verdict:
                        break
            else:
                entered |= block is entry
                for edge in self._ways_in(block, through_failures):
                    if edge.source not in seen and (not guarded or self.is_open(edge, frame)):
                        seen.add(edge.source)
                        pending.append((edge.source, END))
        self.engine.memo.spend(visited // 16)
        return list(found), entered

    @staticmethod
    def _ways_in(block: Block, through_failures: bool) -> Iterator[Edge]:
        for edge in block.incoming:
            if through_failures or not edge.exceptional or edge.condition is not None or len(block.incoming) == 1:
                yield edge

    def always_meets(self, start: Node, frame: Frame, goals: Sequence[Node], obstacles: Sequence[Node]) -> bool:
        """Whether every path onwards from a node meets a goal before it meets an obstacle or returns."""
        marks = sorted([*goals, *obstacles], key=lambda node: node.order)
        seen: set[Block] = set()
        pending = [(start.block, start.order)]
        met = False
        while pending:
            block, after = pending.pop()
            first = next((node for node in marks if node.block is block and node.order > after), None)
            if first in obstacles or block is frame.function.body.exit:
                return False
            met |= first is not None
            for edge in block.outgoing if first is None else ():
                if edge.target not in seen and self.is_open(edge, frame):
                    seen.add(edge.target)
                    pending.append((edge.target, -1))
        return met
