"""Holds this build to one folder of tests/frozen.

usage: frozen_test.py FOLDER KILN GAME
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from collections.abc import Iterator
from pathlib import Path
from typing import Any

FROZEN, KILN, GAME = (Path(argument).resolve() for argument in sys.argv[1:4])
REPOSITORY = Path(__file__).resolve().parents[2]
COMMANDS = json.loads((FROZEN / "commands.json").read_text(encoding="utf-8"))


def kind_of(value: Any) -> str:
    return "number" if type(value) in (int, float) else type(value).__name__


def losses(old: Any, new: Any, exact: bool, path: str = "") -> Iterator[str]:
    """What `new` lacks of the keys and types of `old`, and if `exact` of its values."""
    if old is None and not exact:
        return
    if kind_of(old) != kind_of(new):
        yield f"{path} was {kind_of(old)}, and is {kind_of(new)}"
    elif isinstance(old, dict):
        for key, value in old.items():
            if key not in new:
                yield f"{path}/{key} is gone"
            else:
                # A baker's figures may be corrected.
                yield from losses(value, new[key], exact and key != "Baked", f"{path}/{key}")
    elif isinstance(old, list) and not exact:
        for index, item in enumerate(old):
            if all(any(losses(item, other, False)) for other in new):
                yield f"{path} has nothing like its item {index}"
    elif isinstance(old, list) and len(old) == len(new):
        for index, (item, other) in enumerate(zip(old, new)):
            yield from losses(item, other, True, f"{path}/{index}")
    elif exact and old != new:
        yield f"{path} was {old!r}, and is {new!r}"


def pins_of(lock: Path) -> set[tuple[str, str]]:
    """Each line of a lock that may never change, with the type that it is about."""
    pins = set()
    owner = ""
    for line in lock.read_text(encoding="utf-8").splitlines():
        if not line.startswith(" "):
            owner = line
        elif not line.startswith("  Next:"):
            pins.add((owner, line))
    return pins


class FrozenTest(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(shutil.copytree(FROZEN, Path(scratch.name) / "frozen"))

    def output(self, program: Path, *arguments: str, statuses: tuple[int, ...] = (0,)) -> str:
        done = subprocess.run(
            [program, *arguments],
            cwd=self.folder,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        self.assertIn(done.returncode, statuses, f"{arguments}\n{done.stdout}{done.stderr}")
        return done.stdout

    def test_the_game_plays_the_old_packs(self) -> None:
        self.output(GAME, "play", "packs/game.kpak")
        self.output(GAME, "play", "packs/compressed.kpak")

    def test_the_game_opens_the_patch_the_subtree_and_the_stream(self) -> None:
        self.output(GAME, "stored", ".")

    def test_the_game_plays_what_the_old_sources_build_now(self) -> None:
        self.output(KILN, "build", "project", "-o", "fresh")
        self.output(GAME, "play", "fresh/game.kpak")

    def test_old_packs_and_old_sources_hold_the_same_fields(self) -> None:
        old = next(run for run in COMMANDS["runs"] if run["line"] == "dump packs/game.kpak")
        for path in ("project", "packs/game.kpak", "packs/compressed.kpak", "packs/server.kpak"):
            with self.subTest(path):
                new = json.loads(self.output(KILN, "dump", path))
                self.assertEqual(list(losses(old["json"], new, exact=True)), [])

    def test_old_snapshots_are_compared_and_their_fields_match(self) -> None:
        text = self.output(KILN, "snapshot", "project", "--format", "json", statuses=(0, 1))
        report = json.loads(text)
        recorded = len(list(self.folder.glob("project/snapshots/*.snap")))
        self.assertEqual(report["stats"]["unchanged"] + report["stats"]["changed"], recorded)
        for snapshot in report["snapshots"]:
            sections = {change["section"] for change in snapshot["changes"]}
            self.assertEqual(sections & {"Definition", "Fields"}, set())

    def test_command_lines_keep_their_status_and_the_keys_of_their_json(self) -> None:
        for run in COMMANDS["runs"]:
            with self.subTest(run["line"]):
                words = [*run["line"].split(), "--format", "json"]
                new = json.loads(self.output(KILN, *words, statuses=(run["status"],)))
                self.assertEqual(list(losses(run["json"], new, exact=False)), [])

    def test_each_flag_and_each_diagnostic_code_is_still_there(self) -> None:
        for command, flags in COMMANDS["flags"].items():
            offered = re.findall(r"--?[a-z][a-z-]*", self.output(KILN, *command.split(), "--help"))
            self.assertEqual(set(flags) - set(offered), set(), command)
        self.assertEqual(set(COMMANDS["codes"]) - set(self.output(KILN, "explain").split()), set())

    def test_the_built_in_lock_has_only_grown(self) -> None:
        lost = pins_of(FROZEN / "builtin.lock") - pins_of(REPOSITORY / "schema/layout.lock")
        self.assertEqual(lost, set())

    def test_each_definition_type_is_in_some_frozen_pack(self) -> None:
        registry = REPOSITORY / "runtime_loader/src/pack/generated/builtin_types.cpp"
        types = set(re.findall(r"content::(\w+)::", registry.read_text(encoding="utf-8")))
        self.assertIn("GameDataUnit", types)
        for pack in FROZEN.parent.glob("*/packs/game.kpak"):
            dump = json.loads(self.output(KILN, "dump", str(pack)))
            types -= {definition["Type"] for definition in dump.values()}
        self.assertEqual(types, set())


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
