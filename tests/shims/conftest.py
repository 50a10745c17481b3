"""Builds the Java shim for the tests that cross languages."""

import os
import re
import subprocess
from pathlib import Path

import pytest

JAVA = Path(__file__).resolve().parents[2] / "shims" / "java"


@pytest.fixture(scope="session")
def java_classes(tmp_path_factory):
    """The shim and its test peer, compiled with the JDK alone."""
    classes = tmp_path_factory.mktemp("classes")
    sources = [*JAVA.glob("src/main/java/org/cryptsafe/*.java"), JAVA / "src/test/java/org/cryptsafe/InteropPeer.java"]
    subprocess.run(["javac", "-J-XX:TieredStopAtLevel=1", "-d", classes, *sources], check=True)
    return classes


@pytest.fixture(scope="session")
def java_classpath(java_classes, tmp_path_factory):
    """The same, with the BouncyCastle that the Maven module tests against."""
    version = re.search(r"<bouncycastle.version>(.+?)<", (JAVA / "pom.xml").read_text())[1]
    name = f"bcprov-jdk18on-{version}.jar"
    jar = Path.home() / ".m2/repository/org/bouncycastle/bcprov-jdk18on" / version / name
    if not jar.exists():
        jar = tmp_path_factory.mktemp("jars") / name
        options = [f"-Dartifact=org.bouncycastle:bcprov-jdk18on:{version}", f"-DoutputDirectory={jar.parent}"]
        subprocess.run(["mvn", "-B", "-q", "dependency:copy", *options], cwd=jar.parent, check=True)
    return os.pathsep.join([str(java_classes), str(jar)])
