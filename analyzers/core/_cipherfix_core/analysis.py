"""Checks a project against the rules."""

from __future__ import annotations

import sys
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import groupby
from os.path import dirname
from typing import NamedTuple

from .contexts import Inquiry, Judged
from .engine import Engine
from .findings import Finding, Outcome, Problem
from .index import Index
from .project import Project
from .readers import LegacyReaders
from .reporting import make_finding
from .rule import Rule, Settings
from .seeds import seeds_in, start_files
from .sources import SourceFile
from .workers import run_all

# The engine bounds its own depth; this leaves the interpreter room for that.
_RECURSION_LIMIT = 20_000
_GROUP_SIZE = 12


class _Share(NamedTuple):
    """What the searches that start in one group of files found."""

    findings: list[Finding]
    legacy_readers: int
    exhausted: int
    parsed: list[str]
    problems: list[Problem]


class Analysis:
    def __init__(self, project: Project, rules: Sequence[Rule], settings: Settings) -> None:
        self.project = project
        self.rules = rules
        self.settings = settings
        self.index = Index(project)
        sys.setrecursionlimit(max(sys.getrecursionlimit(), _RECURSION_LIMIT))

    def engine(self, language: str) -> Engine:
        return Engine(self.index, language)

    def start_files(self, prefilter: bool = True) -> list[SourceFile]:
        project = self.project
        groups = (
            start_files(project, language) if prefilter else project.files_of(language)
            for language in project.languages
        )
        return [file for group in groups for file in group]

    def check(
        self,
        selected: Collection[str],
        jobs: int = 1,
        progress: Callable[[int, int], None] | None = None,
        prefilter: bool = True,
    ) -> Outcome:
        """Searches the whole project, and reports what sits in the selected files."""
        selected = set(selected)
        files = self.start_files(prefilter)
        folders = [list(group) for _, group in groupby(files, lambda file: (file.language, dirname(file.path)))]
        groups = [folder[at : at + _GROUP_SIZE] for folder in folders for at in range(0, len(folder), _GROUP_SIZE)]
        shares = run_all(groups, lambda group: self._check_files(group, selected, prefilter), jobs, progress)
        problems = dict(self.project.problems)
        parsed = {file.path for file, unit in self.project.units.items() if unit}
        outcome = Outcome()
        for group, share in zip(groups, shares, strict=True):
            if share is None:
                problems.update({file.path: Problem(file.path, "checking it crashed", fatal=True) for file in group})
                continue
            outcome.findings += [finding for finding in share.findings if finding.place.path in selected]
            outcome.legacy_readers += share.legacy_readers
            outcome.exhausted += share.exhausted
            parsed.update(share.parsed)
            problems.update({problem.path: problem for problem in share.problems})
        outcome.findings = self._distinct(outcome.findings)
        outcome.problems = sorted(problem for path, problem in problems.items() if path in selected)
        outcome.analysed = len(parsed & selected)
        return outcome

    def judge_file(self, engine: Engine, file: SourceFile, prefilter: bool = True) -> Iterator[tuple[Finding, Judged]]:
        """The findings of the searches that start in a file, each with the operation behind it."""
        unit = self.project.unit(file)
        readers = LegacyReaders(engine)
        for seed in seeds_in(engine, unit, prefilter) if unit else ():
            for rule in self.rules:
                for judged in Inquiry(engine, readers, seed, rule, self.settings).run():
                    yield make_finding(rule, *judged), judged

    def _check_files(self, files: Sequence[SourceFile], selected: Collection[str], prefilter: bool) -> _Share:
        # Neighbours share answers. Groups do not, so that no result depends on what a process checked before.
        engine = self.engine(files[0].language)
        before = len(self.project.units)
        findings = [finding for file in files for finding, _ in self.judge_file(engine, file, prefilter)]
        readers = sum(LegacyReaders(engine).count_in(file) for file in files if file.path in selected)
        parsed = list(self.project.units.items())[before:]
        problems = [self.project.problems[one.path] for one, _ in parsed if one.path in self.project.problems]
        return _Share(findings, readers, engine.exhausted, [one.path for one, unit in parsed if unit], problems)

    def _distinct(self, findings: Sequence[Finding]) -> list[Finding]:
        """One finding for each rule and place: the gravest, then the one with the shortest trace."""
        order = {rule.id: position for position, rule in enumerate(self.rules)}
        best: dict[object, Finding] = {}
        for finding in sorted(findings, key=lambda one: (one.severity, len(one.trace), one.trace, one.message)):
            best.setdefault((finding.rule, finding.place), finding)
        return sorted(best.values(), key=lambda one: (one.place, order[one.rule], one.trace[-1].place))
