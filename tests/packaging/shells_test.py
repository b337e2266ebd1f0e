"""Presses Tab in real shells, and formats the manual page."""

import os
import pty
import re
import shlex
import subprocess
import unittest

from newcomer import NewcomerTest

# What is typed before Tab, and the word that it becomes.
COMPLETIONS = {
    "kiln bui": "build",
    "kiln --vers": "--version",
    "kiln build --wat": "--watch",
    "kiln build --cache-d": "--cache-dir",
    "kiln build --strict --format sa": "sarif",
    "kiln build --format=sa": "--format=sarif",
    "kiln build -o some": "some_folder",
    "kiln build -j some_fi": "some_fi",
    "kiln check some_fi": "some_file.yaml",
    "kiln check build --wat": "--wat",
    "kiln simulate . Hero --isa sc": "scalar",
    "kiln explain unknown-fi": "unknown-field",
    "kiln import u": "unity",
    "kiln import unity some_fi": "some_file.yaml",
}


class Shells(NewcomerTest):
    def setUp(self) -> None:
        super().setUp()
        self.share = self.install() / "share"
        self.write("some_file.yaml", "")
        (self.folder / "some_folder").mkdir()
        self.environment |= {"HOME": str(self.scratch), "TERM": "vt100"}

    def check_typed(self, shell: str, set_up: str) -> None:
        """Types each line at a terminal, where `kiln` only notes its last argument."""
        keys = f'{set_up}; kiln() {{ echo "${{@: -1}}" >>../typed; }}\n'
        keys += "".join(f"{line}\t\n" for line in COMPLETIONS) + "exit\n"
        ours, theirs = pty.openpty()
        os.write(ours, keys.encode())
        with subprocess.Popen(
            ["setsid", "--ctty", "--wait", *shell.split()],
            cwd=self.folder,
            env=self.environment,
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
        ):
            os.close(theirs)
            try:
                while os.read(ours, 4096):
                    pass
            except OSError:
                pass  # The shell has closed the terminal.
        os.close(ours)
        words = [word.rstrip("/") for word in (self.scratch / "typed").read_text().splitlines()]
        self.assertEqual(dict(zip(COMPLETIONS, words, strict=True)), COMPLETIONS)

    def test_bash(self) -> None:
        script = self.share / "bash-completion/completions/kiln"
        self.check_typed("bash --norc -i", f"source {shlex.quote(str(script))}")

    def test_zsh(self) -> None:
        folder = shlex.quote(str(self.share / "zsh/site-functions"))
        self.check_typed("zsh -f -i", f"fpath=({folder} $fpath); autoload compinit; compinit -uD")

    def test_fish(self) -> None:
        script = self.share / "fish/vendor_completions.d/kiln.fish"
        asking = "source $argv[1]; complete -C $argv[2]"
        for line, word in COMPLETIONS.items():
            with self.subTest(line):
                offers = self.succeed("fish", "--no-config", "-c", asking, script, line)
                # It also offers loose matches, but takes one that starts alike if there is any.
                start = line.split()[-1]
                words = [re.split(r"/?\t|/$", offer)[0] for offer in offers.splitlines()]
                self.assertEqual([w for w in words if w.startswith(start)] or [start], [word])

    def test_the_manual_page_has_every_command_and_flag(self) -> None:
        groff = ["groff", "-man", "-ww", "-Tascii", "-P-cbou", self.share / "man/man1/kiln.1"]
        self.assertEqual(self.succeed(*groff, "-z"), "")
        shared, *sections = re.split(r"^   kiln ", self.succeed(*groff), flags=re.MULTILINE)
        listed = self.succeed("kiln", "--help").partition("Subcommands:")[2].partition("\n\n")[0]
        commands = re.findall(r"^  (\w+)", listed, re.MULTILINE)
        self.assertEqual([section.split()[0] for section in sections], commands)
        for command, section in zip(commands, sections, strict=True):
            for flag in re.findall(r"--[a-z-]+", self.succeed("kiln", command, "--help")):
                self.assertIn(flag, shared + section, command)


if __name__ == "__main__":
    unittest.main()
