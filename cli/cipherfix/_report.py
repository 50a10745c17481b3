"""Runs the analyses of a scope, and gathers what every report format shows."""

from typing import NamedTuple

from _cipherfix_core.findings import Finding, Problem

from ._bytecode import by_file_on_disk, without_copies
from ._fingerprints import Fingerprinter
from ._scope import Scope, Workspace
from ._suppressions import find_suppressed
from ._terminal import progress


class Entry(NamedTuple):
    finding: Finding
    fingerprint: str
    workspace: Workspace


class Stats(NamedTuple):
    """The fields are those of the JSON report."""

    files: int
    analysed: int
    suppressed: int
    baselined: int
    legacy_readers: int
    exhausted_searches: int
    unread_bytecode: int
    shim_files: int


class Report(NamedTuple):
    entries: list[Entry]
    problems: list[Problem]
    stats: Stats


def build_report(scope: Scope, jobs: int) -> Report:
    entries: list[Entry] = []
    problems = list(scope.problems)
    outcomes = []
    fingerprint = Fingerprinter()
    for workspace in scope.workspaces:
        with progress("Checking") as advance:
            outcome = workspace.analysis.check(workspace.selected, jobs=jobs, progress=advance)
        outcomes.append(outcome)
        outcome.findings = without_copies(workspace.project, outcome.findings)
        suppressed = find_suppressed(workspace.project, outcome.findings)
        found = [Entry(finding, fingerprint(workspace, finding), workspace) for finding in outcome.findings]
        entries += [entry for entry in found if entry.finding not in suppressed.findings]
        problems += outcome.problems + suppressed.problems
    entries.sort(key=lambda entry: (entry.finding.place, entry.finding.rule))
    stats = Stats(
        files=sum(len(workspace.selected) for workspace in scope.workspaces),
        analysed=sum(outcome.analysed for outcome in outcomes),
        suppressed=sum(len(outcome.findings) for outcome in outcomes) - len(entries),
        baselined=0,
        legacy_readers=sum(outcome.legacy_readers for outcome in outcomes),
        exhausted_searches=sum(outcome.exhausted for outcome in outcomes),
        unread_bytecode=scope.bytecode,
        shim_files=len(scope.shim_files),
    )
    return Report(entries, by_file_on_disk(problems), stats)
