"""The `check` command."""

import argparse
import os
import sys
from importlib import import_module

from _cipherfix_core.sources import suffix_of

from ._config import FAIL_ON, FORMATS
from ._errors import CLEAN, FINDINGS, TROUBLE, CommandError
from ._files import write_atomically
from ._report import build_report
from ._scope import SOURCE_SUFFIXES, add_scope_arguments, print_problems, resolve_scope
from ._terminal import Style, printable, relative_path, write_diagnostic, write_output
from ._walk import BYTECODE_SUFFIXES, PROPERTIES_SUFFIX

_FAILING = {"warning": ("warning", "error"), "error": ("error",), "never": ()}
_STANDARD_OUTPUT = ("-", "/dev/stdout")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_scope_arguments(parser)
    add = parser.add_argument
    add("--format", choices=FORMATS, help="of the report (default: text)")
    add("--output", metavar="FILE", help="write the report there, not to standard output")
    add("--fail-on", choices=FAIL_ON, help="the lowest severity that gives exit code 1 (default: warning)")
    add("--bytecode", action="store_true", help="read bytecode and archives in folders that hold source too")
    add("--jobs", type=_jobs, metavar="N", help="processes that a long run may use (default: 1)")


def run(arguments: argparse.Namespace) -> int:
    scope = resolve_scope(arguments)
    output = arguments.output or scope.config.output
    if output and suffix_of(output) in (*SOURCE_SUFFIXES, PROPERTIES_SUFFIX):
        raise CommandError(f"{relative_path(output)}: the report would replace source code", "choose another name")
    if output and suffix_of(output) in BYTECODE_SUFFIXES:
        raise CommandError(f"{relative_path(output)}: the report would replace bytecode", "choose another name")
    report = build_report(scope, arguments.jobs or scope.config.jobs)
    render = import_module(f"._report_{arguments.format or scope.config.format}", __package__).render
    print_problems(report.problems)
    if output is None or output in _STANDARD_OUTPUT:
        write_output(render(report, Style.of(sys.stdout)))
    else:
        from ._report_text import headline

        write_atomically(os.path.abspath(output), render(report, Style()).encode())
        where = printable(relative_path(output))
        write_diagnostic(f"{headline(report, Style.of(sys.stderr))} The report is in {where}.\n")
    if any(problem.fatal for problem in report.problems):
        return TROUBLE
    failing = (
        entry.finding.severity in _FAILING[arguments.fail_on or entry.workspace.config.fail_on]
        for entry in report.entries
    )
    return FINDINGS if any(failing) else CLEAN


def _jobs(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("it must be a whole number, 1 or more")
    return int(text)
