"""Moves the statements that only a legacy reader needs into it, and drops those that nothing needs any more."""

from __future__ import annotations

from collections.abc import Iterator

from .document import Document, indented
from .effects import Effects, effects_of, writer_between
from .exceptions import changed_members, thrown_by
from .program import Program
from .tree import (
    BLOCKS,
    DECLARATION,
    LAMBDA,
    TRIES,
    Node,
    is_call,
    is_field,
    is_local,
    render,
    runs_straight_to,
    type_node,
)

_TAKE_READERS = {"CryptSafe": ("decrypt", "decryptLikeCipher"), "SafeBlockCipher": ("replacing",)}
_SETUPS = ("init", "initStillWritingOld")
_TRANSPARENT = BLOCKS | TRIES | {"synchronized_statement"}


def readers_in(program: Program, code: Node) -> Iterator[Node]:
    """The lambdas that hold old code."""
    for node in code.walk():
        if node.kind == LAMBDA and node.up.kind == "argument_list":
            call = node.up.up
            owner = program.library_owner(call)
            if is_call(call, *_TAKE_READERS.get(owner, ())) or (call.name in _SETUPS and owner.startswith("Safe")):
                yield node


def move_old_code(program: Program) -> bool:
    """Says whether anything changed."""
    for document in program.changed:
        for member in changed_members(document):
            if not any(node.kind == "class_body" for node in member.walk()) or member.kind != "field_declaration":
                _Mover(program, member).run()
    return program.commit()


class _Mover:
    def __init__(self, program: Program, member: Node) -> None:
        self.program = program
        self.member = member
        self.document = member.document
        earlier = self.document.first_root.text
        own = (one for one in readers_in(program, member) if one.member is member)
        self.readers = [one for one in own if one.up.up.text not in earlier]
        self._effects: dict[Node, Effects] = {}
        self._statements: dict[Node, list[Node]] = {}

    def effects(self, statement: Node) -> Effects:
        if statement not in self._effects:
            self._effects[statement] = effects_of(self.program, statement)
        return self._effects[statement]

    def run(self) -> None:
        declared = (one for node in self.member.walk() if node.kind == DECLARATION for one in node.all("declarator"))
        outside = (one for one in declared if one.member is self.member and not self._in_reader(one))
        variables = {one for one in outside if one.up.is_statement}
        while True:
            needs = {reader: self._needed(self.program.variables_in(reader), variables) for reader in self.readers}
            orphans = [one for one in variables if one.name in self.document.orphans]
            leaving = {*self._needed(orphans, variables), *(one for needed in needs.values() for one in needed)}
            written = {one for statement in leaving for one in self.effects(statement).writes} & variables
            staying = {one for one in written if not self._can_leave(one, variables, leaving, needs)}
            if not staying:
                break
            variables -= staying
        for statement in leaving:
            if not any(one is not statement and one.holds(statement) for one in leaving):
                self.document.delete(statement, comments=any(statement in needed for needed in needs.values()))
        for reader, needed in needs.items():
            if needed:
                self._fill(reader, needed, leaving)

    def _in_reader(self, node: Node) -> bool:
        return any(reader.holds(node) for reader in self.readers)

    def _writers(self, variable: Node) -> list[Node]:
        """The statements that declare or change a local, each as large as it can move in one piece."""
        if variable not in self._statements:
            units = (self._unit(use, variable.up.up) for use in self.program.uses(variable) if not self._in_reader(use))
            changing = [one for one in units if variable in self.effects(one).writes]
            self._statements[variable] = list(dict.fromkeys([variable.up, *changing]))
        return self._statements[variable]

    def _unit(self, use: Node, block: Node) -> Node:
        around = [one for one in use.ancestors() if one.is_statement and block.holds(one) and one is not block]
        for statement in reversed(around):
            is_whole = statement.kind not in _TRANSPARENT and not any(map(statement.holds, self.readers))
            if is_whole and self.effects(statement).contained:
                return statement
        return use.statement

    def _needed(self, wanted: list[Node], variables: set[Node]) -> list[Node]:
        found: dict[Node, None] = {}
        pending, seen = list(wanted), set()
        while pending:
            variable = pending.pop()
            if variable in variables and variable not in seen:
                seen.add(variable)
                for statement in self._writers(variable):
                    found[statement] = None
                    pending += [*self.program.variables_in(statement), *self.effects(statement).writes]
        return sorted(found, key=lambda statement: statement.start)

    def _can_leave(
        self, variable: Node, variables: set[Node], leaving: set[Node], needs: dict[Node, list[Node]]
    ) -> bool:
        for use in self.program.uses(variable):
            if not (self._in_reader(use) or any(statement.holds(use) for statement in leaving)):
                return False
        for statement in self._writers(variable):
            effects = self.effects(statement)
            takers = [reader for reader, needed in needs.items() if statement in needed]
            if not effects.contained or effects.writes - variables or any(map(statement.holds, self.readers)):
                return False
            if (effects.draws and len(takers) > 1) or not all(
                self._can_move(statement, one, leaving) for one in takers
            ):
                return False
        return True

    def _can_move(self, statement: Node, reader: Node, leaving: set[Node]) -> bool:
        program = self.program
        thrown = thrown_by(program, statement)
        if is_call(reader.up.up, "replacing") and (thrown.known or thrown.unknown):
            return False  # that lambda is a Supplier
        if (_only_clears(statement) or _only_forgets(statement)) and statement.start > reader.end:
            return True
        if not (runs_straight_to(statement, reader) or (_only_declares(statement) and statement.up.holds(reader))):
            return False
        inputs = [one for one in program.variables_in(statement) if not any(part.holds(one) for part in leaving)]
        named = (node for node in statement.walk() if node.kind == "identifier" and program.variable(node) in inputs)
        if any(program.visible(node.text, reader) is not program.variable(node) for node in named):
            return False
        return writer_between(program, inputs, statement.end, reader, leaving) is None

    def _fill(self, reader: Node, statements: list[Node], leaving: set[Node]) -> None:
        document, body = self.document, reader["body"]
        statements = [
            one for one in statements if not any(other is not one and other.holds(one) for other in statements)
        ]
        renamed = self._renamed(reader, statements, leaving)
        texts = self._texts(statements, renamed)
        last = [text for one, text in texts.items() if one.start > reader.end and _only_clears(one)]
        if body.kind == "block":
            own = [_text_of(document, part, renamed) for part in body.parts]
        else:
            result = "return " if is_call(reader.up.up, "replacing") else ""
            own = [f"{result}{_text_of(document, body, renamed)};"]
        first = [text for one, text in texts.items() if one.start < reader.end]
        lines = [*first, *last, *own] if own[-1].startswith("return") else [*first, *own, *last]
        call, opening = reader.up.up, reader.start
        indent = document.indent_at(reader)
        if document.starts_line(reader) and reader is call.args[-1]:
            opening, indent = call.args[-2].end, document.indent_at(call.args[-2])
        head = (", " if opening != reader.start else "") + f"{reader['parameters'].text} -> {{"
        inside = indented("\n" + "\n".join(lines), document.step)
        document.splice(opening, reader.end, indented(f"{head}{inside}\n}}", indent))

    def _renamed(self, reader: Node, statements: list[Node], leaving: set[Node]) -> dict[Node, str]:
        """A lambda may not declare a name that is in use around it."""
        renamed: dict[Node, str] = {}
        taken = {one.name for one in reader.parameters}
        declared = (node for one in statements for node in one.walk() if node.kind == "variable_declarator")
        for variable in declared:
            other = self.program.visible(variable.name, reader)
            is_shadowing = other is not None and not is_field(other) and not any(one.holds(other) for one in leaving)
            if is_shadowing or variable.name in taken:
                name = self.document.fresh_name(reader, "old" + variable.name[0].upper() + variable.name[1:])
                renamed |= dict.fromkeys([variable["name"], *self.program.uses(variable)], name)
            elif variable.up in statements:
                taken.add(variable.name)
        return renamed

    def _texts(self, statements: list[Node], renamed: dict[Node, str]) -> dict[Node, str]:
        """Joins `Cipher c = null;` and a later `c = ...` into one declaration, where nothing comes between."""
        renamed = dict(renamed)
        kept = list(statements)
        for declaration in (one for one in statements if _only_declares(one) and len(one.all("declarator")) == 1):
            variable = declaration["declarator"]
            first = next(iter(self.program.uses(variable)), None)
            if not (first and first.role == "left" and first.up.operator == "=" and first.up.up in statements):
                continue
            has_comment = self.document.comments_around(declaration) != (declaration.start, declaration.end)
            if not has_comment and variable not in self.program.variables_in(first.up["right"]):
                renamed[first] = f"{_written_type(variable)} {renamed.get(first, first.text)}"
                kept.remove(declaration)
        return {one: _text_of(self.document, one, renamed) for one in kept}


def _text_of(document: Document, node: Node, renamed: dict[Node, str]) -> str:
    start, end = document.comments_around(node) if node.is_statement else (node.start, node.end)
    source = document.source
    text = source[start : node.start].decode() + render(node, renamed) + source[node.end : end].decode()
    return text.replace("\n" + document.indent_at(node), "\n")


def _only_declares(statement: Node) -> bool:
    values = (value for one in statement.all("declarator") for value in one.all("value"))
    return statement.kind == DECLARATION and all(value.kind == "null_literal" for value in values)


def _only_clears(statement: Node) -> bool:
    return statement.kind == "expression_statement" and is_call(statement.parts[0], "clearPassword")


def _only_forgets(statement: Node) -> bool:
    values = statement.parts[0].all("right") if statement.kind == "expression_statement" else []
    return [value.kind for value in values] == ["null_literal"]


def _written_type(variable: Node) -> str:
    written, brackets = type_node(variable), variable.get("dimensions")
    spread = "[]" if variable.up.kind == "spread_parameter" else ""
    return (written.text if written else "") + (brackets.text if brackets else "") + spread


def fix_captures(program: Program) -> None:
    """Gives each reader a copy of the locals that it reads and that are not effectively final."""
    for document in program.changed:
        for reader in (one for member in changed_members(document) for one in readers_in(program, member)):
            captured = [one for one in program.variables_in(reader) if not is_field(one) and not reader.holds(one)]
            for variable in captured:
                if not program.is_effectively_final(variable) and (is_local(variable) or type_node(variable)):
                    name = document.fresh_name(reader, "old" + variable.name[0].upper() + variable.name[1:])
                    document.insert_before(reader.statement, f"{_written_type(variable)} {name} = {variable.name};")
                    for use in filter(reader.holds, program.uses(variable)):
                        document.splice(use.start, use.end, name)
    program.commit()
