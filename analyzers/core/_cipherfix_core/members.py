"""Looks up fields, attributes and methods."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from . import budgets
from .frames import Frame
from .heap import Effect, Probe
from .holders import holders
from .ir import Call, Load, Node, Store
from .library import LibraryCall
from .models import CONTAINER, DATA, UNKNOWN, Model
from .objects import (
    Callee,
    Container,
    Instance,
    LibraryObject,
    Method,
    Obj,
    Partial,
    Unknown,
    class_of,
    includes,
    is_array,
    is_open,
    note_name,
    targets_of,
    unknown,
    unknown_field,
)
from .symbols import Class, External, Function, Type
from .values import (
    CYCLE,
    FOREVER,
    UNRESOLVED,
    Data,
    Handle,
    Layout,
    Origin,
    Point,
    Step,
    Value,
    Values,
    constant,
    extend,
    mark_shared,
    passed_steps,
    settle_variation,
    union,
    without_placeholders,
)

if TYPE_CHECKING:
    from .engine import Engine

# Dispatch on a base type tries this many overriding classes; more say nothing about one call.
_MAX_OVERRIDES = 32
# Where objects of this many classes seem to meet, input chooses among them, and their fields do not go together.
_POLYMORPHIC = 3


class Members:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    def load(self, node: Load, frame: Frame) -> Values:
        bases = self.engine.value(node.base, frame)
        if len(bases) >= _POLYMORPHIC and isinstance(node.base.type, Class):
            classes = {target.cls for target in targets_of(bases) if isinstance(target, Instance)}
            if len(classes) >= _POLYMORPHIC and not node.base.type.is_enum:
                bases = unknown(node.base, frame)
        found = union(self.of(base, node.name, Point(node, frame)) for base in bases)
        # A base that is only ever null in sight is set by a framework; its declared type still says what it is.
        if not found and node.base.type is not None:
            found = self.of(unknown(node.base, frame)[0], node.name, Point(node, frame))
        return note_name(found, node.name) or unknown(node, frame)

    def of(self, base: Value, name: str, at: Point) -> Values:
        load = at.node if isinstance(at.node, Load) else None
        if isinstance(base, Data):
            if base.exact is None or base is CYCLE:
                return (base,) if base is CYCLE else ()
            declared = load.base.type if load else None
            if isinstance(declared, Class) and base.origin is not Origin.CONSTANT:
                return self.of(unknown(at.node, at.frame, min(base.origin, Origin.UNKNOWN), declared)[0], name, at)
            return self._library_member(base, [*_names(declared), DATA, CONTAINER], name, at)
        if not isinstance(base, Handle):
            return ()
        target = base.target
        if load is not None and load.via is not None:
            return self._inherited(base, load.via, name, at)
        if isinstance(target, Class):
            return self._static(base, target, name, at)
        if isinstance(target, External):
            return extend(self.external(f"{target.name}.{name}", at.node, at.frame), passed_steps(base))
        if isinstance(target, Instance):
            return self._instance_member(base, target, [target.cls], name, at)
        if isinstance(target, LibraryObject):
            return self._library_member(base, [target.type_name], name, at)
        if isinstance(target, Container):
            return self._library_member(base, [*_names(load.base.type if load else None), CONTAINER, DATA], name, at)
        if isinstance(target, Unknown):
            return self._unknown_member(base, target, name, at)
        is_invocation = isinstance(target, Partial | Callee) and load is not None and load.only == "method"
        return (base,) if is_invocation else unknown(at.node, at.frame)

    def external(self, name: str, node: Node, frame: Frame) -> Values:
        catalog = self.engine.catalog
        name = catalog.canonical(name)
        if name in catalog.constants:
            return (constant(catalog.constants[name], (Step("origin", node),)),)
        models = catalog.calls.get(name)
        if models and models[0].attribute:
            return LibraryCall(self.engine, models[0], Point(node, frame), None, {}).result()
        return (Handle(External(name), (Step("origin", node, "named"),) if models else ()),)

    def _library_member(self, base: Data | Handle, types: Sequence[str], name: str, at: Point) -> Values:
        catalog = self.engine.catalog
        models: Sequence[Model] = next(filter(None, (catalog.method(catalog.canonical(t), name) for t in types)), ())
        if models and models[0].attribute:
            return LibraryCall(self.engine, models[0], at, base, {}).result()
        if not models and not _is_called(at.node):
            return unknown(at.node, at.frame, Origin.OPEN if base[0] is Origin.OPEN else Origin.UNKNOWN)
        return (Handle(Method(tuple(models), base)),)

    def _unknown_member(self, base: Handle, target: Unknown, name: str, at: Point) -> Values:
        types = [target.type, at.node.base.type if isinstance(at.node, Load) else None]
        classes = [one for one in types if isinstance(one, Class)]
        if classes:
            cls = classes[-1] if classes[0] in self.engine.index.ancestry(classes[-1]) else classes[0]
            return self._instance_member(base, target, [cls, *self.engine.index.descendants(cls, name)], name, at)
        if _is_called(at.node) or not isinstance(at.node, Load):
            declared = [one for type in types for one in _names(type)]
            is_modelled = any(self.engine.catalog.knows(one) for one in declared)
            fallback = [DATA, CONTAINER] if is_modelled or any(map(is_array, types)) else [UNKNOWN, DATA, CONTAINER]
            return self._library_member(base, [*declared, *fallback], name, at)
        return self._field(base, target, name, at)

    def _instance_member(self, base: Handle, target: Obj, classes: Sequence[Class], name: str, at: Point) -> Values:
        only = at.node.only if isinstance(at.node, Load) else None
        if only != "field" and not self._is_overridden_by_attribute(classes[0], name):
            overloads = dict.fromkeys(self.methods(self.engine.index.ancestry(cls), name) for cls in classes)
            found = [functions for functions in overloads if functions]
            if len(found) > 1:
                self.engine.assume(at.frame)
                # What stays abstract stands for the lambdas and local classes that a caller may pass.
                if not is_open((base,)):
                    found = [functions for functions in found if not all(one.abstract for one in functions)]
            if len(found) > _MAX_OVERRIDES:
                return unknown(at.node, at.frame)
            if found:
                bound = union(self._bound(functions, base, at) for functions in found)
                is_property = isinstance(target, Unknown) and found[0][0].binding == "property"
                return union([bound, *self._class_defaults(classes[0], name)]) if is_property else bound
        inherited = [one.name for one in self.engine.index.ancestry(classes[0]) if isinstance(one, External)]
        if only == "method" or any(self.engine.catalog.method(one, name) for one in inherited):
            return self._library_member(base, inherited, name, at)
        return self._field(base, target, name, at)

    def _is_overridden_by_attribute(self, cls: Class, name: str) -> bool:
        ancestors = self.engine.index.ancestors(cls)
        declarer = next((one for one in ancestors if one.methods(name)), None)
        nearer = ancestors[: ancestors.index(declarer)] if declarer and declarer.unit and declarer.unit.module else []
        return any(self._initial_stores(one, name) for one in nearer)

    def _field(self, base: Handle, target: Obj, name: str, at: Point) -> Values:
        values = self.engine.heap.read(_FieldProbe(self.engine, target, name, at), at)
        return extend(values, passed_steps(base))

    def _inherited(self, base: Handle, via: Sequence[Type], name: str, at: Point) -> Values:
        order = [
            one for start in via for one in (self.engine.index.ancestry(start) if isinstance(start, Class) else [start])
        ]
        if functions := self.methods(order, name):
            return self._bound(functions, base, at)
        outside = [self.engine.catalog.canonical(one.name) for one in order if isinstance(one, External)]
        owner = at.frame.function.owner
        if owner is not None and name in owner.constructor_names:
            outside = [one for one in outside if one in self.engine.catalog.calls]
            return (Handle(External(outside[0])),) if outside else (Handle(Method((), UNRESOLVED)),)
        return self._library_member(base, outside, name, at)

    @staticmethod
    def methods(order: Sequence[Type], name: str) -> tuple[Function, ...]:
        """The overloads that a class has, given its ancestry."""
        found: dict[object, Function] = {}
        for cls in order:
            for function in cls.methods(name) if isinstance(cls, Class) else ():
                typed = [formal.type for formal in function.parameters[1:] if function.binding != "none"]
                found.setdefault(tuple(typed) if function.binding != "none" else function, function)
            # Constructors are not overloaded across classes, and nor is anything where a file is a namespace.
            if any(one.is_constructor or one.unit.module for one in found.values()):
                break
        return tuple(found.values())

    def _bound(self, functions: tuple[Function, ...], base: Handle, at: Point) -> Values:
        getter = next((function for function in functions if function.binding == "property"), None)
        if getter is not None and not isinstance(base.target, Class):
            return self.engine.calls.read_property(getter, base, at)
        return (Handle(Callee(functions, base)),)

    def _static(self, base: Handle, cls: Class, name: str, at: Point) -> Values:
        only = at.node.only if isinstance(at.node, Load) else None
        ancestry = self.engine.index.ancestry(cls)
        for owner in ancestry:
            if isinstance(owner, External):
                continue
            if only != "field" and owner.methods(name):
                return self._bound(self.methods(ancestry, name), base, at)
            if only != "method" and (owner is cls or owner.exports(name)):
                if self._initial_stores(owner, name):
                    return self._static_field(owner, name, at)
                if member := owner.member(name):
                    return (Handle(member),)
        outside = [f"{owner.name}.{name}" for owner in ancestry if isinstance(owner, External)]
        if known := next(filter(self.engine.catalog.knows, outside), None):
            return self.external(known, at.node, at.frame)
        if only == "method":
            return ()
        owners = [owner for owner in self.engine.index.ancestors(cls) if owner is cls or owner.exports(name)]
        return union(self.engine.heap.read(_FieldProbe(self.engine, owner, name, at), at) for owner in owners)

    @staticmethod
    def _initial_stores(cls: Class, name: str) -> list[Store]:
        if not cls.assigns(name) or cls.initialiser is None:
            return []
        return [node for node in cls.initialiser.body.named.get(name, ()) if isinstance(node, Store)]

    def _static_field(self, cls: Class, name: str, at: Point) -> Values:
        if at.frame.root.function is not cls.initialiser:
            first = self.initialised(cls, name)
            # Imports, classes and functions are taken to stay what they are, which spares a search for each.
            if first and all(isinstance(value, Handle) and not isinstance(value.target, Obj) for value in first):
                return first
        return self.engine.heap.read(_FieldProbe(self.engine, cls, name, at), at)

    def initialised(self, cls: Class, name: str) -> Values:
        """A static field's value when its initialiser has run."""
        stores = self._initial_stores(cls, name)
        if not stores or cls.initialiser is None:
            return ()
        frame = self.engine.root(cls.initialiser)
        if len(stores) == 1:
            values = _stored(self.engine, stores[0], frame)
        else:
            values = self.engine.heap.read_at_exit(_FieldProbe(self.engine, cls, name, None), frame)
        return note_name(mark_shared(values), name, cls)

    def at_rest(self, cls: Class, name: str, static: bool) -> Values:
        """Whatever any code may have left in this field, of the class itself or of some instance."""
        return self.engine.memo.get(
            self.engine.answers, (cls, name, static), (CYCLE,), self._at_rest, cls, name, static
        )

    def _at_rest(self, cls: Class, name: str, static: bool) -> Values:
        engine = self.engine
        found = [self.initialised(cls, name)] if static else self._class_defaults(cls, name)
        preset = any(found)
        stores = [store for store in engine.index.stores(cls, name) if self._may_target(store, cls, static)]
        once = all(store.function.is_constructor for store in stores)
        for store in stores:
            engine.memo.spend(5)
            frame = engine.root(store.function, merged=True)
            search = partial(self._left_by, store, frame)
            values = engine.branch(search, len(stores))
            found.append(_kept(values) if once or _is_lazy(store) else values)
            preset |= store.function.is_constructor and bool(values)
        # A field that no constructor sets starts as a default, or is set by a framework.
        values = union(
            [
                *(map(without_placeholders, found) if len(found) > 1 else found),
                () if preset or not stores else (UNRESOLVED,),
            ]
        )
        return note_name(settle_variation(values, FOREVER), name, cls)

    def _left_by(self, store: Store, frame: Frame) -> Values:
        def survivors() -> list[Store]:
            return [store] if self.engine.paths.is_live(store, frame) and not self._is_overwritten(store, frame) else []

        return self.engine.paths.possible({store: _stored(self.engine, store, frame)}, survivors)

    def _class_defaults(self, cls: Class, name: str) -> list[Values]:
        """The class attributes that an instance of this class, or of one that extends it, may see."""
        index = self.engine.index
        owners = (self.holder(one, name) for one in (cls, *index.descendants(cls, name)))
        return [self.at_rest(owner, name, True) for owner in dict.fromkeys(owners) if owner]

    def holder(self, cls: Class, name: str) -> Class | None:
        ancestry = self.engine.index.ancestry(cls)
        return next((one for one in ancestry if isinstance(one, Class) and self._initial_stores(one, name)), None)

    def _is_overwritten(self, store: Store, frame: Frame) -> bool:
        later = [one for one in store.function.body.named[store.name] if isinstance(one, Store) and one is not store]
        same = [one for one in later if self.engine.value(one.base, frame) == self.engine.value(store.base, frame)]
        calls: list[Node] = [call for call in store.function.body.calls if call.receiver is not None]
        return bool(same) and self.engine.paths.always_meets(store, frame, same, calls)

    def _may_target(self, store: Store, cls: Class, static: bool) -> bool:
        for target in targets_of(self.engine.nearby(store.base, self.engine.root(store.function, merged=True))):
            if isinstance(target, Class):
                owner = target if static else None
            elif isinstance(target, Instance | Unknown) and not static:
                declared = target.cls if isinstance(target, Instance) else target.type or store.base.type
                owner = declared if isinstance(declared, Class) else None
            else:
                owner = None
            if owner is cls or (
                owner and not cls.is_module and not owner.is_module and self._shares(owner, cls, static)
            ):
                return True
        return False

    def _shares(self, owner: Class, cls: Class, static: bool) -> bool:
        index = self.engine.index
        return cls in index.ancestry(owner) if static else index.related(owner, cls)


class _FieldProbe(Probe):
    def __init__(self, engine: Engine, subject: Obj | Class, name: str, at: Point | None) -> None:
        """Without `at`, it reads only what the initialiser itself leaves."""
        super().__init__(engine, subject, name if at else (name, None))
        self.name = name
        self.at = at
        declared = at.node.base.type if at is not None and isinstance(at.node, Load) else None
        self.owner = class_of(subject) or (declared if isinstance(declared, Class) else None)

    def effect(self, event: Node, frame: Frame) -> Effect | None:
        if not isinstance(event, Store) or event.name != self.name:
            return None
        is_stored_to = includes(self.engine.nearby(event.base, frame), self.subject)
        return Effect([lambda: _stored(self.engine, event, frame)]) if is_stored_to else None

    def candidates(self, frame: Frame) -> Iterable[Node]:
        body = frame.function.body
        yield from (node for node in body.named.get(self.name, ()) if isinstance(node, Store))
        if self.owner is not None and (writers := self.engine.index.writers(self.owner, self.name)):
            yield from body.calls_named(writers)
            if frame.function.is_constructor:
                yield from body.calls_named(self.owner.constructor_names)
            if isinstance(self.subject, Instance):
                held = holders(self.engine, frame, self.subject)
                yield from (
                    user
                    for node in held
                    for user in body.users.get(node, ())
                    if isinstance(user, Call) and node in user.args
                )

    def initial(self) -> Values:
        subject, members, at = self.subject, self.engine.members, self.at
        if at is None:
            return ()
        if isinstance(subject, Class):
            if at.frame.root.function is subject.initialiser:
                return self._outside_names(subject, at)
            if self.engine.index.stores(subject, self.name):
                self.engine.assume(at.frame)
            return members.at_rest(subject, self.name, True)
        if isinstance(subject, Instance):
            holder = members.holder(subject.cls, self.name)
            return members.at_rest(holder, self.name, True) if holder else (UNRESOLVED,)
        assert isinstance(subject, Unknown)
        is_receiver = subject.is_receiver
        if self.owner is None or subject.origin is Origin.OPEN or (self.owner.is_enum and not is_receiver):
            return self._unset(subject, at)
        self.engine.assume(at.frame)
        values = members.at_rest(self.owner, self.name, False)
        own = tuple(one for one in values if one is not UNRESOLVED and self._may_hold(self.owner, one, is_receiver))
        return own if own and len(own) == len(values) else own + self._unset(subject, at)

    def _may_hold(self, owner: Class, value: Value, is_receiver: bool) -> bool:
        """What was given to one particular instance says nothing of an unknown one, or of one of another class."""
        index = self.engine.index
        for step in () if isinstance(value, Layout) else value.trail:
            if step.kind == "argument" and step.frame and step.frame.receiver:
                given_to = class_of(step.frame.receiver.target)
                declares = step.frame.function.owner and index.related(step.frame.function.owner, owner)
                if declares and not (is_receiver and (given_to is None or index.related(given_to, owner))):
                    return False
        return True

    def elsewhere(self) -> Values:
        engine, subject = self.engine, self.subject
        if not isinstance(subject, Instance) or not subject.homes or subject.cls.is_enum:
            return ()
        found: list[Values] = []
        for store in engine.index.stores(subject.cls, self.name):
            if not store.function.is_constructor:
                found.append(engine.memo.within(budgets.ARGUMENT, partial(self._stored_in, subject, store)) or ())
        return union(found)

    def _stored_in(self, subject: Instance, store: Store) -> Values:
        engine = self.engine
        frames = [engine.root(store.function, merged=True)]
        if store.function.binding == "instance":
            frames += engine.callers.merged_frames(store.function)
        return union(_stored(engine, store, one) for one in frames if includes(engine.nearby(store.base, one), subject))

    def _unset(self, subject: Unknown, at: Point) -> Values:
        return unknown_field(subject, self.name, at.node.type)

    def _outside_names(self, module: Class, at: Point) -> Values:
        """Before a module binds a name, the name may still be a built-in."""
        names = (f"{base.name}.{self.name}" for base in module.bases if isinstance(base, External))
        known = next(filter(self.engine.catalog.knows, names), None)
        return self.engine.members.external(known, at.node, at.frame) if known else ()


def _stored(engine: Engine, store: Store, frame: Frame) -> Values:
    return extend(engine.value(store.value, frame), (Step("assigned", store, store.name),))


def _is_lazy(store: Store) -> bool:
    """Whether the store runs only after a test of the field itself, as in `if iv is None`."""
    tests = [edge.condition for edge in store.function.body.gates(store.block) if edge.condition]
    return any(
        isinstance(node, Load) and node.name == store.name for test in tests for node in (test, *test.operands())
    )


def _kept(values: Values) -> Values:
    for target in targets_of(values):
        if isinstance(target, Obj):
            target.made_once = True
    return mark_shared(values)


def _names(type: Type | None) -> list[str]:
    return [type.name] if isinstance(type, External) else []


def _is_called(node: Node) -> bool:
    return not isinstance(node, Load) or node.only == "method" or node.function.body.call_of(node) is not None
