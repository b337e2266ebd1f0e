"""Does what the README and the tutorial say, with an installed Kiln.

An example that starts with its file's name is saved, `sh` is run and must succeed, and the command
of a `console` must print what is shown.
"""

import shlex
import unittest

from manual import REPOSITORY, Example, examples_of
from newcomer import NewcomerTest


def script_of(example: Example) -> str:
    if example.file_name:
        name = shlex.quote(example.file_name)
        return f'mkdir -p "$(dirname {name})"; printf %s {shlex.quote(example.text)} >{name}\n'
    if example.language == "console":
        command, _, shown = example.text.removeprefix("$ ").partition("\n")
        return f"diff -u <(printf %s {shlex.quote(shown)}) <({command} 2>&1)\n"
    if example.language == "sh":
        # `set -e` would overlook a failure before `&&`.
        return "".join(f"{{ {line}\n}} || exit\n" for line in example.text.splitlines())
    raise ValueError(f"{example.place}: this is neither a command nor a named file")


class Walkthrough(NewcomerTest):
    def follow(self, examples: list[Example]) -> None:
        self.install()
        self.succeed("bash", "-ec", "".join(f"echo {e.place}\n{script_of(e)}" for e in examples))

    def test_the_readme(self) -> None:
        set_up, *examples = examples_of(REPOSITORY / "README.md")
        # The first commands build and test Kiln, so CI runs them itself.
        for line in set_up.text.splitlines():
            self.assertIn(line.partition("#")[0].strip(), (REPOSITORY / ".ci/run").read_text())
        self.follow(examples)
        self.assertTrue((self.folder / "game/baked/starter.kpak").exists())
        self.assertTrue((self.folder / "mage.png").exists())

    def test_the_first_effect(self) -> None:
        self.follow(examples_of(REPOSITORY / "docs/first-effect.md"))
        self.succeed("kiln", "check", "game", "--strict")


if __name__ == "__main__":
    unittest.main()
