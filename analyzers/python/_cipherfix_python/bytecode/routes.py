"""Splits a code object's instructions into stretches that run in a row."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from .instructions import Instruction, successors

_MOST_HOPS = 16
_MOST_HANDLERS = 40  # around one instruction; CPython nests 20 blocks
_LONGEST_EXCEPTION_LIST = 200
_ENDS_THE_SEARCH = ("POP_", "STORE_", "RERAISE", "RETURN_", "JUMP", "WITH_")


class Stretch(NamedTuple):
    """Stretches go by the index of their first instruction."""

    end: int
    successors: tuple[int, ...]
    handlers: tuple[int, ...]


class Routes:
    """As in source, no path leads through a finally clause by way of an exception, unless no other does."""

    def __init__(self, instructions: list[Instruction], version: tuple[int, ...]) -> None:
        self._instructions = instructions
        self._version = version
        self._next: dict[int, tuple[int, ...]] = {}  # for each instruction that is reached
        self._chains: dict[int | None, list[int]] = {None: []}
        self._met: list[int] = []
        self._lines: set[int] = set()
        self._looked_at: set[int] = set()
        self.handlers: set[int] = set()
        self._walk(0)
        self._add_handlers()
        self.stretches = dict(self._split())

    def back_edges(self) -> set[tuple[int, int]]:
        found: set[tuple[int, int]] = set()
        is_open: dict[int, bool] = {}
        stack = [(-1, iter([0, *sorted(self.handlers)]))]
        while stack:
            start, rest = stack[-1]
            target = next(rest, None)
            if target is None:
                is_open[stack.pop()[0]] = False
            elif target not in is_open:
                is_open[target] = True
                stack.append((target, iter(self.stretches[target].successors)))
            elif is_open[target]:
                found.add((start, target))
        return found

    def _walk(self, start: int) -> None:
        instructions, pending = self._instructions, [start]
        while pending:
            index = pending.pop()
            if index not in self._next:
                self._next[index] = targets = tuple(map(self._past_jumps, successors(instructions, index)))
                pending += targets
                instruction = instructions[index]
                self._lines.add(instruction.line)
                if instruction.handler not in self._chains:
                    self._chains[instruction.handler] = chain = self._chain(instruction.handler)
                    self._met += chain

    def _past_jumps(self, index: int) -> int:
        for _ in range(_MOST_HOPS):
            instruction = self._instructions[index]
            if instruction.name != "JUMP" or instruction.target is None:
                break
            index = instruction.target
        return index

    def _chain(self, handler: int | None) -> list[int]:
        chain: list[int] = []
        while handler is not None and handler not in chain and len(chain) < _MOST_HANDLERS:
            chain.append(handler)
            handler = self._instructions[handler].handler
        return chain

    def _add_handlers(self) -> None:
        named = {one.target for one in self._instructions if one.name == "SETUP_EXCEPT"}
        cleanups: list[int] = []
        while self._met or cleanups:
            is_new = bool(self._met)
            handler = (self._met or cleanups).pop()
            if handler in self.handlers:
                continue
            if (handler in named or self._catches(handler)) if is_new else self._has_unseen_calls(handler):
                self.handlers.add(handler)
                self._walk(handler)
            elif is_new:
                cleanups.insert(0, handler)

    def _catches(self, handler: int) -> bool:
        names = [one.name for one in self._instructions[handler : handler + _LONGEST_EXCEPTION_LIST]]
        if self._version < (3, 8) or names[0] == "END_ASYNC_FOR":
            return names[0] == "END_ASYNC_FOR"
        if self._version < (3, 11):
            return names[0] == "DUP_TOP" or names[:3] == ["POP_TOP"] * 3
        if names[0] != "PUSH_EXC_INFO":
            return False
        ending = next((name for name in names[1:] if name.startswith((*_ENDS_THE_SEARCH, "CHECK_"))), "")
        return names[1] == "POP_TOP" or ending.startswith("CHECK_")

    def _has_unseen_calls(self, handler: int) -> bool:
        pending = [handler]
        while pending:
            index = pending.pop()
            if index not in self._next and index not in self._looked_at:
                self._looked_at.add(index)
                instruction = self._instructions[index]
                is_call = instruction.name.startswith("CALL") and "INTRINSIC" not in instruction.name
                if is_call and instruction.line not in self._lines:
                    return True
                pending += successors(self._instructions, index)
        return False

    def _split(self) -> Iterator[tuple[int, Stretch]]:
        kept = {key: tuple(one for one in chain if one in self.handlers) for key, chain in self._chains.items()}
        around = {index: kept[self._instructions[index].handler] for index in self._next}
        starts = {0, *self.handlers}
        for index, targets in self._next.items():
            if targets != (index + 1,) or around[index] != around[index + 1]:
                starts.update(targets)
        for start in sorted(starts):
            last = start
            while self._next[last] == (last + 1,) and last + 1 not in starts:
                last += 1
            yield start, Stretch(last + 1, self._next[last], around[start])
