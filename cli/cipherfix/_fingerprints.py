"""Names for findings that outlast edits around them."""

import os
import re
from collections import Counter

from _cipherfix_core.compiled import INSIDE
from _cipherfix_core.findings import Finding

from ._bytecode import split_member
from ._scope import Workspace
from ._syntax import Excerpt, unit_at

_IDENTIFIER = re.compile(r"\b[^\W\d]\w*")
_VERSION = re.compile(r"-\d[^/]*(?=\.\w+!/)")


class Fingerprinter:
    """Give it every finding of a run, suppressed ones too, in order: copies are told apart by their turn."""

    def __init__(self) -> None:
        self._copies: Counter[str] = Counter()

    def __call__(self, workspace: Workspace, finding: Finding) -> str:
        from hashlib import sha256

        place = finding.place
        unit = unit_at(workspace.project, place.path)
        # Identifiers alone: layout must not matter, and a weak key could be guessed from its hash.
        words = (
            _IDENTIFIER.findall(Excerpt(unit, place.start, place.end).code.decode(errors="ignore"))
            if unit
            else [finding.callee]
        )
        on_disk, member = split_member(place.path)
        path = os.path.relpath(on_disk, workspace.root).replace(os.sep, "/")
        if member is not None:
            # An archive's name changes with every release.
            path = _VERSION.sub("", f"{path}{INSIDE}{member}")
        identity = "\0".join([finding.rule, path, finding.symbol or "", *words])
        self._copies[identity] += 1
        return sha256(f"{identity}\0{self._copies[identity]}".encode(errors="backslashreplace")).hexdigest()[:16]
