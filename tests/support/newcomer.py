"""A test that starts as a new user does: in an empty folder, with Kiln installed elsewhere."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

# CTest sets this, and CXX, and puts its own CMake first on the path.
BUILD = Path(os.environ["KILN_BUILD_FOLDER"])


class NewcomerTest(unittest.TestCase):
    maxDiff = None

    def setUp(self) -> None:
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.folder = self.scratch / "my work"
        self.folder.mkdir()
        self.environment = {
            name: value for name, value in os.environ.items() if not name.startswith("GIT_")
        }

    def install(self) -> Path:
        """Installs Kiln, moves it, puts it on the path, and returns its prefix."""
        self.succeed("cmake", "--install", BUILD, "--prefix", self.scratch / "first")
        prefix = (self.scratch / "first").rename(self.scratch / "my tools")
        self.environment["PATH"] = f"{prefix / 'bin'}:{self.environment['PATH']}"
        return prefix

    def write(self, name: str, text: str) -> None:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text, encoding="utf-8")

    def attempt(self, *command: object) -> tuple[int, str]:
        """The command's exit status, and all that it printed."""
        result = subprocess.run(
            [str(word) for word in command],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            check=False,
        )
        return result.returncode, result.stdout

    def succeed(self, *command: object) -> str:
        status, output = self.attempt(*command)
        self.assertEqual(status, 0, f"{command}\n{output}")
        return output
