"""Measures `cipherfix check` on the jars of POI 5.4.1 and PDFBox 3.0.5 together. It needs Maven, and Linux.

SpotBugs with only FindSecBugs' crypto detectors took 63 CPU seconds and 1.5 GB for them, on two cores. The target is a
tenth of that time, in under 500 MB. Exit code 1 means that it is missed.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from check_speed import compile_cipherfix

ARTIFACTS = {"poi-5.4.1.jar": "org.apache.poi:poi:5.4.1", "pdfbox-3.0.5.jar": "org.apache.pdfbox:pdfbox:3.0.5"}
# Prints the CPU seconds and peak kilobytes of Python, and then of the JVM, which counts once it has ended.
MEASURED = """
import atexit, resource, sys
usages = lambda: map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
atexit.register(lambda: print(*(f"{one.ru_utime + one.ru_stime} {one.ru_maxrss}" for one in usages())))
from cipherfix._main import main
sys.exit(main(sys.argv[1:]))
"""


def fetch_jars(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, artifact in ARTIFACTS.items():
        if not (folder / name).exists():
            copy = ["dependency:copy", f"-Dartifact={artifact}", "-DoutputDirectory=."]
            subprocess.run(["mvn", "--batch-mode", "--quiet", *copy], cwd=folder, check=True)


def measure(folder: Path) -> list[float]:
    with tempfile.TemporaryDirectory() as scratch:
        arguments = ["check", "--jobs", "1", "--output", os.path.join(scratch, "report"), *ARTIFACTS]
        done = subprocess.run([sys.executable, "-c", MEASURED, *arguments], cwd=folder, capture_output=True, text=True)
    if done.returncode != 1:
        sys.exit(f"cipherfix should have found something, but exited with {done.returncode}:\n{done.stderr}")
    return [float(word) for word in done.stdout.split()]


def main() -> int:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "cipherfix-benchmarks", "jars")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jars", type=Path, default=cache, help="where the jars are kept")
    parser.add_argument("--runs", type=int, default=3, help="to take the median of (default: 3)")
    parser.add_argument("--seconds", type=float, default=6.3, help="the most CPU time that passes (default: 6.3)")
    parser.add_argument("--megabytes", type=float, default=500, help="the most memory that passes (default: 500)")
    options = parser.parse_args()
    fetch_jars(options.jars)
    compile_cipherfix()
    runs = [measure(options.jars) for _ in range(options.runs)]
    python_time, python_peak, jvm_time, jvm_peak = map(statistics.median, zip(*runs, strict=True))
    seconds, megabytes = python_time + jvm_time, (python_peak + jvm_peak) / 1024
    print(f"{seconds:.1f} CPU seconds, {jvm_time:.1f} of them in the JVM (limit {options.seconds:g})")
    print(f"{megabytes:.0f} MB, {jvm_peak / 1024:.0f} of them in the JVM (limit {options.megabytes:g})")
    return int(seconds > options.seconds or megabytes >= options.megabytes)


if __name__ == "__main__":
    sys.exit(main())
