"""Checks the manual's YAML, compiles its C++, and looks up the flags that it gives to `kiln`."""

import json
import os
import re
import unittest
from pathlib import Path

from manual import REPOSITORY, Example, examples_of, written_pages
from newcomer import BUILD, NewcomerTest

HERE = Path(__file__).resolve().parent
KILN = BUILD / "bin/kiln"

# An example may name ids and files that it does not show. Nothing else may be wrong with it.
UNSHOWN = {"unknown-id", "missing-asset"}
# The definitions that examples extend without showing them.
PARENTS = {
    "Hero": "{Type: GameDataUnit, Model: Unshown}",
    "Fire": "{Type: GameDataParticle, Systems: {flames: {}, smoke: {}}}",
}
# The game's schema, for a page that shows none.
TYPES = "Types: {Patrol: {Extends: Behaviour, Fields: {Speed: {Type: Float}}}}"


def keys_of(example: Example) -> set[str]:
    return set(re.findall(r"^([^\s#:][^:]*):", example.text, re.MULTILINE))


def translation_unit(pages: list[Path]) -> str:
    """A whole program gets a namespace, and the fragments of a page share a function."""
    includes = f'#include "{HERE / "assumed.inl"}"\n'
    code = ""
    for page in pages:
        name = re.sub(r"\W", "_", page.stem.lower())
        programs, fragments, ends = "", "", ""
        for example in examples_of(page, "cpp"):
            directive = re.compile(r"^#include .*", re.MULTILINE)
            includes += "".join(f"{line}\n" for line in directive.findall(example.text))
            text = f'#line {example.line} "{page}"\n{directive.sub("", example.text)}'
            if "int main(" in text:
                programs += f"namespace line_{example.line} {{\n{text}}}\n"
            else:
                fragments += "{\n" + text
                ends += "}"
        code += f"namespace {name}_page {{\n{programs}void run() {{\n{fragments}{ends}}}\n}}\n"
    return includes + code


class Examples(NewcomerTest):
    def findings(self, project: str) -> list[str]:
        report = json.loads(self.attempt(KILN, "check", project, "--format", "json")[1])
        return [
            f"{each['file']}:{each['line']}: {each['code']}: {each['message']}"
            for each in report["diagnostics"]
            if each["code"] not in UNSHOWN
        ]

    def test_yaml_passes_the_check(self) -> None:
        for page in written_pages():
            # A page's content and schemas are one project. Each kiln.yaml is another.
            schemas: list[str] = []
            defined: set[str] = set()
            projects = [page.stem]
            for example in examples_of(page, "yaml"):
                keys, name = keys_of(example), f"{example.line}.yaml"
                if keys & {"repos", "jobs"}:
                    continue  # For pre-commit and GitHub.
                if keys == {"Types"}:
                    self.write(f"{page.stem}/types/{name}", example.text)
                    schemas.append(f"types/{name}")
                elif not re.search(r"\b(Type|Extends):", example.text):
                    projects.append(f"{page.stem}-{example.line}")
                    self.write(f"{projects[-1]}/kiln.yaml", example.text)
                    if "Schemas" in keys:
                        self.write(f"{projects[-1]}/types/game.yaml", TYPES)
                    self.write(f"{projects[-1]}/content/shared/empty.yaml", "")
                else:
                    self.write(f"{page.stem}/content/{name}", example.text)
                    defined |= keys
            parents = [f"{name}: {text}" for name, text in PARENTS.items() if name not in defined]
            self.write(f"{page.stem}/content/parents.yaml", "\n".join(parents))
            self.write(f"{page.stem}/types/game.yaml", TYPES)
            schemas = schemas or ["types/game.yaml"]
            self.write(f"{page.stem}/kiln.yaml", f"Sources: [content]\nSchemas: {schemas}")
            for project in projects:
                with self.subTest(project):
                    self.assertEqual(self.findings(project), [])

    def test_cpp_compiles(self) -> None:
        own_types = REPOSITORY / "samples/own_types"
        self.succeed(KILN, "schema", own_types, "--header", "game_types.h")
        self.write("examples.cpp", translation_unit(written_pages()))
        flags = "-std=c++20 -fsyntax-only -fno-exceptions -fno-rtti -Werror=unused-result"
        include = REPOSITORY / "runtime_loader/include"
        self.succeed(os.environ["CXX"], *flags.split(), "-I.", f"-I{include}", "examples.cpp")

    def test_commands_and_flags_exist(self) -> None:
        """In examples, and between backquotes."""
        used: dict[str, set[str]] = {}
        for page in written_pages():
            text = page.read_text(encoding="utf-8").replace("\\\n", "")
            lines = re.findall(r"`kiln [^`]*`", text)
            for example in examples_of(page):
                lines += example.text.replace("\\\n", "").splitlines()
            for command, rest in re.findall(r"\bkiln ([a-z]+)([^#&`\n]*)", "\n".join(lines)):
                used.setdefault(command, set()).update(re.findall(r"[ \[](--?[a-z][a-z-]*)", rest))
        self.assertIn("--watch", used["build"])
        for command, flags in used.items():
            with self.subTest(command):
                known = re.findall(r"--?[a-z][a-z-]*", self.succeed(KILN, command, "--help"))
                self.assertEqual(flags - set(known), set())


if __name__ == "__main__":
    unittest.main()
