"""Builds the helper for JVM bytecode into the wheel.

Where that cannot be done the wheel still checks source, and says what it lacks when it meets JVM bytecode.
"""

import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

MODULE = "analyzers/java/soot"
PACKAGES = "analyzers/java"
JARS = "_cipherfix_java/bytecode/jars"


class HelperHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        jars = self._build(Path(self._scratch.name))
        if jars and version == "editable":
            in_place = Path(self.root, PACKAGES, JARS)
            shutil.rmtree(in_place, ignore_errors=True)
            shutil.copytree(jars, in_place)
        elif jars:
            build_data["force_include"][str(jars)] = JARS

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()

    def _build(self, folder: Path) -> Path | None:
        maven = shutil.which("mvn")
        options = ["--batch-mode", "--quiet", "-Dmaven.test.skip=true", f"-Dhelper.build={folder}"]
        if maven and subprocess.run([maven, *options, "package"], cwd=Path(self.root, MODULE)).returncode == 0:
            return folder / "jars"
        cause = "failed" if maven else "was not found"
        self.app.display_warning(f"Maven {cause}, so this cipherfix will not be able to check JVM bytecode")
        return None
