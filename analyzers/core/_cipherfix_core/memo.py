"""Remembers answers, cuts cycles, and keeps searches within a budget of steps, so that results repeat."""

from __future__ import annotations

import sys
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeVar

from .values import CYCLE

T = TypeVar("T")

_MAX_DEPTH = 700
_NO_CYCLE = sys.maxsize


class Exhausted(Exception):
    """A search ran out of steps. Nothing that it had left unfinished is remembered."""


class _Provisional(NamedTuple):
    """An answer that holds only while the question at `depth` is still being answered."""

    depth: int
    answer: Any


class Memo:
    def __init__(self) -> None:
        self.steps_left = 0
        self._depth = 0
        self._cycle_depth = _NO_CYCLE
        self._provisional: list[tuple[dict[Hashable, Any], Hashable]] = []

    def spend(self, steps: int) -> None:
        self.steps_left -= steps
        if self.steps_left < 0:
            raise Exhausted

    def within(self, steps: int, search: Callable[[], T]) -> T | None:
        """Runs a side search with a budget of its own; None if that runs out."""
        spare = max(self.steps_left - steps, 0)
        self.steps_left -= spare
        try:
            return search()
        except Exhausted:
            if not spare:
                raise
            return None
        finally:
            self.steps_left = max(self.steps_left, 0) + spare

    def get(self, table: dict[Hashable, Any], key: Hashable, on_cycle: T, compute: Callable[..., T], *args: Any) -> T:
        """The answer to a question, which is `on_cycle` where answering it leads back to it."""
        answer: T
        if key in table:
            answer = table[key]
            if isinstance(answer, _Provisional):
                self._cycle_depth = min(self._cycle_depth, answer.depth)
                answer = answer.answer
            return answer
        self.steps_left -= 1
        if self.steps_left < 0 or self._depth > _MAX_DEPTH:
            raise Exhausted
        self._depth = depth = self._depth + 1
        outer, self._cycle_depth = self._cycle_depth, _NO_CYCLE
        mark = len(self._provisional)
        table[key] = _Provisional(depth, on_cycle)
        try:
            answer = compute(*args)
        except BaseException:
            del table[key]
            self._forget(mark)
            self._cycle_depth = outer
            raise
        finally:
            self._depth = depth - 1
        if self._cycle_depth < depth:
            table[key] = _Provisional(self._cycle_depth, answer)
            self._provisional.append((table, key))
            self._cycle_depth = min(outer, self._cycle_depth)
            return answer
        if self._cycle_depth == depth:
            self._forget(mark)
            answer = _without_cycle(answer)
        self._cycle_depth = outer
        table[key] = answer
        return answer

    def _forget(self, mark: int) -> None:
        while len(self._provisional) > mark:
            table, key = self._provisional.pop()
            table.pop(key, None)


def _without_cycle(answer: Any) -> Any:
    """A value that flows back to itself unchanged adds no alternative."""
    return tuple(value for value in answer if value is not CYCLE) if type(answer) is tuple else answer
