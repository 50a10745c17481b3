"""Plans a password key for each `init`, carrying it through the fields and parameters that carried the derived key."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from .derivations import Derivations, Place, Spelling, Untraceable
from .effects import effects_of, writer_between
from .exceptions import is_handled
from .jdk import ENCODING, IMMUTABLE
from .program import Program
from .tree import BLOCKS, CALLS, Node, is_assigned, is_discarded, is_field, is_parameter, modifiers_of

_GENERATED_CONSTRUCTORS = frozenset({"@AllArgsConstructor", "@Builder", "@Data", "@Value", "@Entity"})


class Passwords:
    """Makes no edit until `apply`, since the plan is dropped unless it works for every cipher of the flow."""

    def __init__(self, program: Program, may_change_signatures: bool) -> None:
        self.program = program
        self.derivations = Derivations(program)
        self.may_change_signatures = may_change_signatures
        self.recipes: set[frozenset[str]] = set()  # the kinds of step in each derivation
        self.companions: dict[Node, str] = {}  # the new variable beside each field or parameter
        self.variables: set[Node] = set()
        self._declared: dict[tuple[Node, str], str] = {}
        self._edits: list[Callable[[], None]] = []

    @property
    def has_edits(self) -> bool:
        return bool(self.companions)

    def apply(self) -> None:
        for edit in self._edits:
            edit()

    def key_for(self, old_key: Node, at: Node, encrypts: bool) -> str:
        """An expression that gives the new key at this place."""
        found = self.derivations.sources(Place(old_key))
        if found.steps:
            self.recipes.add(frozenset(self._kind(step.node) for step in found.steps))
            return self._password_key(self.derivations.password(found, at, encrypts))
        inputs = self.derivations.data_inputs(found)
        if len(inputs) != 1 or found.doubts or inputs[0].kind in CALLS:
            raise Untraceable(old_key)
        holder, use = inputs[0], found.inputs[inputs[0]]
        self.variables.add(holder)
        if is_field(holder):
            return self.derivations.field_access(use, holder, at) + self._beside_field(holder, encrypts)
        if not is_parameter(holder) or any(map(is_assigned, self.program.uses(holder))):
            raise Untraceable(old_key)
        return self._beside_parameter(holder, encrypts)

    def _kind(self, step: Node) -> str:
        owner = self.program.library_owner(step)
        return "hash" if "Digest" in owner or owner == "HashFunction" else owner

    def _password_key(self, password: Spelling) -> str:
        at, since, text = password.at, password.since, f"CryptSafe.passwordKey({password.text})"
        if password.text == '""' or ('.getBytes("' in text and not is_handled(self.program, [ENCODING], at)):
            raise Untraceable(since or at)
        if since is None or not writer_between(self.program, password.variables, since.statement.start, at):
            self.variables |= password.variables
            return text
        # The password is cleared or replaced on the way, so the key is made while it is still there.
        statement = since.statement
        in_scope = all(self.program.visible(one.name, statement) is one for one in password.variables)
        if not (statement.up.kind in BLOCKS and statement.up.holds(at) and in_scope):
            raise Untraceable(since)
        if (statement, text) not in self._declared:
            name = self._declared[statement, text] = at.document.fresh_name(at, "safeKey", "passwordKey")
            self._edits.append(partial(at.document.insert_before, statement, f"SafeKey {name} = {text};"))
        return self._declared[statement, text]

    def _beside_field(self, holder: Node, encrypts: bool) -> str:
        if holder in self.companions:
            return self.companions[holder]
        program, document, owner = self.program, holder.document, next(holder.classes())
        modifiers, uses = modifiers_of(holder), program.uses(holder)
        is_open = any(one[0] == "@" for one in modifiers) or ("public" in modifiers and "final" not in modifiers)
        is_stored = "Serializable" in program.supertypes(owner) and "static" not in modifiers
        has_value = any(value.kind != "null_literal" for value in holder.all("value"))
        if is_open or is_stored or has_value or owner.modifiers & _GENERATED_CONSTRUCTORS:
            raise Untraceable(holder)
        wishes = ("SAFE_KEY",) if holder.name.isupper() else ("safeKey", f"{holder.name}Password")
        free = [one for one in wishes if not any(any(use.document.words(one)) for use in (holder, *uses))]
        name = self.companions[holder] = next((one for one in free if one not in self.companions.values()), "")
        last = {use.member: use.up for use in uses if is_assigned(use)}
        if not (name and last) or self._changes_in_place(holder, last):
            raise Untraceable(holder)
        for assignment in (use.up for use in uses if is_assigned(use)):
            is_cleared = assignment["right"].kind == "null_literal"
            if not is_discarded(assignment):
                raise Untraceable(assignment)
            if is_cleared or assignment in last.values() or assignment.up.up is not last[assignment.member].up.up:
                key = "null" if is_cleared else self.key_for(assignment["right"], assignment, encrypts)
                target = assignment["left"].text.removesuffix(holder.name) + name
                self._edits.append(partial(assignment.document.insert_after, assignment.up, f"{target} = {key};"))
        kept = [one for one in ("public", "protected", "private", "static", "volatile") if one in modifiers]
        self._edits.append(partial(document.insert_after, holder.up, " ".join([*kept, "SafeKey", f"{name};"])))
        return name

    def _changes_in_place(self, holder: Node, assigning: dict[Node, Node]) -> bool:
        if self.program.declared_type(holder) in IMMUTABLE:
            return False
        elsewhere = (use.statement for use in self.program.reads(holder) if use.member not in assigning)
        return any(holder in effects_of(self.program, one).writes for one in elsewhere)

    def _beside_parameter(self, holder: Node, encrypts: bool) -> str:
        if holder in self.companions:
            return self.companions[holder]
        program, function = self.program, holder.member
        callers = program.callers(function) if holder in function.parameters else []
        is_closed = "private" in function.modifiers or self.may_change_signatures
        is_plain = len(program.family(function)) == 1 and "@Override" not in function.modifiers
        if not (callers and is_closed and is_plain) or any(len(program.targets(one)) != 1 for one in callers):
            raise Untraceable(holder)
        name = self.companions[holder] = holder.document.fresh_name(holder, "safeKey", "passwordKey")
        self._edits.append(partial(holder.document.splice, holder.start, holder.start, f"SafeKey {name}, "))
        for call in callers:
            argument = call.args[function.parameters.index(holder)]
            key = self.key_for(argument, call, encrypts)
            self._edits.append(partial(call.document.splice, argument.start, argument.start, f"{key}, "))
        return name
