"""Names for findings that outlast edits around them."""

import os
import re
from collections import Counter

from _cipherfix_core.findings import Finding

from ._scope import Workspace
from ._syntax import Excerpt, unit_at

_IDENTIFIER = re.compile(r"\b[^\W\d]\w*")


class Fingerprinter:
    """Give it every finding of a run, suppressed ones too, in order: copies are told apart by their turn."""

    def __init__(self) -> None:
        self._copies: Counter[str] = Counter()

    def __call__(self, workspace: Workspace, finding: Finding) -> str:
        from hashlib import sha256

        place = finding.place
        unit = unit_at(workspace.project, place.path)
        # Identifiers alone: layout must not matter, and a weak key could be guessed from its hash.
        words = _IDENTIFIER.findall(Excerpt(unit, place.start, place.end).code.decode(errors="ignore")) if unit else []
        path = os.path.relpath(place.path, workspace.root).replace(os.sep, "/")
        identity = "\0".join([finding.rule, path, finding.symbol or "", *words])
        self._copies[identity] += 1
        return sha256(f"{identity}\0{self._copies[identity]}".encode(errors="backslashreplace")).hexdigest()[:16]
