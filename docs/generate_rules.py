"""Prints docs/rules.md, from the rule files. Run `make docs`."""

from collections.abc import Iterator
from textwrap import dedent

from _cipherfix_core.rule import Rule
from _cipherfix_rules.registry import RULES
from cipherfix._explain import prose_of, references_of


def page() -> Iterator[str]:
    yield "# Rules"
    yield "<!-- Generated from the rule files by `make docs`. -->"
    yield "`cipherfix explain RULE` prints the same text. [usage.md](usage.md) says how to select and suppress rules."
    rows = [
        f"| [{rule.id}](#{rule.id.lower()}-{rule.name}) | `{rule.name}` | {rule.summary} |" for rule in RULES.values()
    ]
    yield "\n".join(["| Id | Name | Summary |", "|---|---|---|", *rows])
    for rule in RULES.values():
        yield from section(rule)


def section(rule: Rule) -> Iterator[str]:
    yield f"## {rule.id} {rule.name}"
    yield rule.summary
    for heading, prose in prose_of(rule).items():
        yield f"**{heading}.** {dedent(prose).strip()}"
    for language, example in rule.examples.items():
        for caption, code in ((f"{language.capitalize()}, reported:", example.bad), ("Instead:", example.good)):
            yield caption
            yield f"```{language}\n{dedent(code).strip()}\n```"
    yield "References:"
    yield "\n".join(f"- {reference}" for reference in references_of(rule))


if __name__ == "__main__":
    print("\n\n".join(page()))
