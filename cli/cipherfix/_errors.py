"""The exit codes, and the error that stops a command."""

from collections.abc import Iterable

CLEAN, FINDINGS, TROUBLE, INTERRUPTED = 0, 1, 2, 130


class CommandError(Exception):
    """One lowercase line that names the file and the cause, and perhaps the way out. The exit code is 2."""

    def __init__(self, message: str, hint: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint

    def within(self, where: str) -> "CommandError":
        return CommandError(f"{where}: {self.message}", self.hint)


def unknown(what: str, word: str, known: Iterable[str]) -> CommandError:
    """The error for a word that is none of `known`. It suggests the near miss."""
    from difflib import get_close_matches

    spellings = {name.lower(): name for name in known}
    wanted = word.lower().replace("_", "-")
    near = get_close_matches(wanted, spellings, n=1) or [name for name in spellings if wanted and wanted in name]
    hint = f"did you mean '{spellings[near[0]]}'?" if near else f"use one of {', '.join(spellings.values())}"
    return CommandError(f"unknown {what} '{word}'", hint)
