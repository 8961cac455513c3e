"""Installs the build in $HUNCH_BUILD once, into a scratch prefix that is then moved."""

import atexit
import functools
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["HUNCH_BUILD"]).resolve()
ONE_FILE = ROOT / "build/site/hunch.html"
PATIENCE = 120


def run(*command, **options):
    """Returns the standard output, and fails the test unless the command succeeds."""
    options.setdefault("input", "")
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=PATIENCE,
                          **options)
    if done.returncode != 0:
        raise AssertionError(f"{command} gave {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def scratch_folder():
    folder = Path(tempfile.mkdtemp(prefix="hunch-package-"))
    atexit.register(shutil.rmtree, folder)
    return folder


@functools.cache
def moved_prefix():
    folder = scratch_folder()
    # Naming the one component keeps install_manifest.txt, by which a real install is removed.
    run("cmake", "--install", BUILD, "--component", "Unspecified", "--prefix", "/nowhere/hunch",
        env={**os.environ, "DESTDIR": str(folder / "staged")})
    return (folder / "staged/nowhere/hunch").rename(folder / "moved")


def dynamic_section(file):
    return run("readelf", "--dynamic", file)


class Installed(unittest.TestCase):
    """Each test has an empty home, and the installed program first in its PATH."""

    def setUp(self):
        self.prefix = moved_prefix()
        self.libraries = next(self.prefix.rglob("libhunch.a")).parent
        self.home = scratch_folder()
        self.env = {"PATH": f"{self.prefix / 'bin'}:{os.environ['PATH']}",
                    "HOME": str(self.home), "LC_ALL": "C.UTF-8"}

    def call(self, *command, **options):
        return run(*command, env=self.env, cwd=self.home, **options)

    def start(self, *command):
        process = subprocess.Popen(command, env=self.env, cwd=self.home, encoding="utf-8",
                                   stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                   stderr=subprocess.DEVNULL, bufsize=1)
        self.addCleanup(process.communicate, timeout=PATIENCE)
        self.addCleanup(process.terminate)
        return process

    def commands(self):
        """The name of each command in the program's help."""
        listing = self.call("hunch", "--help").partition("Examples:")[0]
        names = re.findall(r"^  hunch ([a-z]+(?: [a-z]+)?) ", listing, re.MULTILINE)
        self.assertIn("deck import", names)
        return names

    def flags(self, command):
        lines = self.call("hunch", *command.split(), "--help").splitlines()
        return {line.split()[0] for line in lines if line.startswith("  --")}
