"""Loads the bundled library models, and the user's."""

from __future__ import annotations

import os
from collections.abc import Sequence

from _cipherfix_core.model_files import read_model_file
from _cipherfix_core.models import Catalog

_FOLDER = os.path.join(os.path.dirname(__file__), "models")


class Libraries:
    """The catalog of each language. The user's files are read at once, so that a bad one fails early."""

    def __init__(self, user_files: Sequence[str] = ()) -> None:
        """Raises `ModelError`."""
        self._catalogs = {language: Catalog() for language in sorted(os.listdir(_FOLDER))}
        self._complete: set[str] = set()
        for path in user_files:
            read_model_file(path, self._catalogs)

    def __call__(self, language: str) -> Catalog:
        if language not in self._complete:
            self._complete.add(language)
            for name in sorted(os.listdir(os.path.join(_FOLDER, language))):
                read_model_file(os.path.join(_FOLDER, language, name), self._catalogs)
        return self._catalogs[language]
