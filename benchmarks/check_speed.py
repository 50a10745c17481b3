"""Compares the CPU time of `cipherfix check` with Ruff's, on pinned wheels that use much cryptography.

The wheels are downloaded and unpacked, but never run. Exit code 1 means that the ratio is over the limit.
"""

import argparse
import compileall
import os
import resource
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import zipfile
from importlib.util import find_spec
from pathlib import Path

PINS = (
    "broadlink==0.19.0",
    "django==5.2.20",
    "paramiko==5.1.0",
    "pymysql==1.2.4",
    "pypdf==7.4.2",
    "pysnmp==7.1.30",
    "streamlink==8.6.3",
    "tinytuya==1.20.0",
    "wechatpy==1.8.18",
)
COMMANDS = {
    "cipherfix": ["check"],
    "ruff": ["check", "--isolated", "--no-cache", "--select", "S303,S304,S305,S324,S505"],
}
PACKAGES = ("cipherfix", "_cipherfix_core", "_cipherfix_java", "_cipherfix_python", "_cipherfix_rules")


def unpack_wheels(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for pin in PINS:
        if not (folder / pin).exists():
            with tempfile.TemporaryDirectory(dir=folder) as scratch:
                download = ["download", "--quiet", "--no-deps", "--only-binary", ":all:", "--dest", scratch, pin]
                subprocess.run([sys.executable, "-m", "pip", *download], check=True)
                with zipfile.ZipFile(next(Path(scratch).glob("*.whl"))) as wheel:
                    wheel.extractall(Path(scratch, pin))
                Path(scratch, pin).rename(folder / pin)


def compile_cipherfix() -> None:
    """pip does this when it installs a wheel, but not for an editable install."""
    for package in PACKAGES:
        spec = find_spec(package)
        for location in (spec.submodule_search_locations or ()) if spec else ():
            compileall.compile_dir(location, quiet=1)


def cpu_seconds(tool: str, folder: Path) -> float:
    """User and system time of the tool and all its child processes."""
    command = [os.path.join(sysconfig.get_path("scripts"), tool), *COMMANDS[tool], "."]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode != 1:
        sys.exit(f"{tool} should have found something, but exited with {done.returncode}:\n{done.stderr}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> int:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "cipherfix-benchmarks", "wheels")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wheels", type=Path, default=cache, help="where the wheels are unpacked")
    parser.add_argument("--runs", type=int, default=5, help="of each tool, taking turns (default: 5)")
    parser.add_argument("--limit", type=float, default=4, help="the highest ratio that passes (default: 4)")
    options = parser.parse_args()
    unpack_wheels(options.wheels)
    compile_cipherfix()
    runs = [{tool: cpu_seconds(tool, options.wheels) for tool in COMMANDS} for _ in range(options.runs)]
    medians = {}
    for tool in COMMANDS:
        times = [run[tool] for run in runs]
        medians[tool] = statistics.median(times)
        print(f"{tool:<10} {medians[tool]:.2f} CPU seconds (median; {min(times):.2f} to {max(times):.2f})")
    ratio = medians["cipherfix"] / medians["ruff"]
    print(f"ratio      {ratio:.2f} (limit {options.limit:g})")
    return int(ratio > options.limit)


if __name__ == "__main__":
    sys.exit(main())
