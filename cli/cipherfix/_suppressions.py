"""Comments of the form `cipherfix: ignore[M1H] the reason`."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from _cipherfix_core.findings import Finding, Problem
from _cipherfix_core.project import Project

from ._config import find_rule, split_commas
from ._errors import CommandError
from ._syntax import Excerpt, unit_at

_DIRECTIVE = re.compile(rb"\bcipherfix\s*:\s*ignore\b[ \t]*(?:\[([^\]\n]*)\])?")


class Suppressed(NamedTuple):
    findings: set[Finding]
    problems: list[Problem]  # comments that were meant to suppress, but cannot


class _Suppression(NamedTuple):
    rule: str
    first_line: int
    last_line: int
    follows_code: bool


def find_suppressed(project: Project, findings: Sequence[Finding]) -> Suppressed:
    """Which of these findings have a suppression on a line of their statement, or on the line above it."""
    suppressed = Suppressed(set(), [])
    by_path: dict[str, list[Finding]] = {}
    for finding in findings:
        by_path.setdefault(finding.place.path, []).append(finding)
    for path, own in by_path.items():
        unit = unit_at(project, path)
        if unit is None or b"cipherfix" not in unit.file.text:
            continue
        whole = Excerpt(unit)
        lines = {finding: _statement_lines(whole, finding) for finding in own}
        for comment in _suppressions(whole, suppressed.problems):
            named = [finding for finding in own if finding.rule == comment.rule]
            beside = [
                one for one in named if lines[one][0] <= comment.last_line and comment.first_line <= lines[one][1]
            ]
            suppressed.findings.update(beside)
            # A comment at the end of one misuse must not also excuse the next.
            if not (beside and comment.follows_code):
                suppressed.findings.update(one for one in named if lines[one][0] == comment.last_line + 1)
    return suppressed


def _statement_lines(whole: Excerpt, finding: Finding) -> tuple[int, int]:
    start, end = whole.statement_at(finding.place.start)
    return whole.file.position(start)[0], max(whole.file.position(end)[0], finding.place.end_line)


def _suppressions(whole: Excerpt, problems: list[Problem]) -> Iterator[_Suppression]:
    file = whole.file
    for start, end in whole.comments:
        for directive in _DIRECTIVE.finditer(file.text, start, end):
            line, last_line = file.position(start)[0], file.position(end - 1)[0]
            follows_code = bool(whole.code[file.line_span(line)[0] : start].strip())
            for word in split_commas([(directive[1] or b"").decode()]) or [""]:
                try:
                    yield _Suppression(find_rule(word).id, line, last_line, follows_code)
                except CommandError as error:
                    # The comment's own words are not repeated, since comments can hold secrets.
                    fault = f"an unknown rule; {error.hint}" if word else "no rule; write 'cipherfix: ignore[RULE] why'"
                    problems.append(Problem(file.path, f"the suppression at line {line} names {fault}", fatal=False))
