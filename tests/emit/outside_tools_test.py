"""Hands what `kiln schema` writes to the programs that it is for: a validator and compilers.

usage: outside_tools_test.py KILN CXX [TEST...]
"""

import importlib
import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

# Debian's packages have no type stubs.
jsonschema: Any = importlib.import_module("jsonschema")
yaml: Any = importlib.import_module("yaml")

KILN, CXX = sys.argv[1:3]
HERE = Path(__file__).resolve().parent
REPOSITORY = HERE.parent.parent

RIGHT_FIELDS = r"""
Truth: Yes; Truth: "false"; Count: 9; Count: "4"; Count: 5.0; Size: 0xff; Big: -1e3; Real: 1e-3
Time: 1.5; Time: 1500ms; Time: 2 min; Time: "00:00:01.5000000"; Time: "1.02:00:00"
Label: 1.10; Label: no; Label: ; Place: [1, 2, 3]; Place: {x: 1, Y: 2, Z: 3}
Tint: "#f80"; Tint: "#ff880080"; Tint: darkGREY; Tint: [2, 0.5, 0]; Tint: {R: 1, G: 1, B: 1, A: 0}
Curve: [[0, 1], [1, 0, -2, -2]]; Curve: [{Time: 0, Value: 1}]; Gradient: [[0, Red], [1, [0, 0, 0]]]
Mood: Calm; Mood: True; Mood: Null; Marks: Min; Marks: [Min, Max]; Marks: []; Unit: null
Case: Never; Case: 5; Case: {Min: 1, Max: 2}; Case: {Fixed: 1}; Case: {Nested: [1, {Which: a}]}
Record: 5; Record: {Other: {Value: 1}}; Numbers: {$append: [1]}; Numbers: ; Named: {a: [1, null]}
Named: {old: $remove}; Named: {old: {$remove: true}}; Count: $reset; Record: {Value: {$reset: true}}
Entity: {Position: [1, 2], Rotation: 90}; Entity: {Behaviours: {Patrol: {Speed: 2}, Camera: {}}}
Entity: {Properties: {a: 1, b: x, c: [1, 2], d: {Color: Red}, e: null, f: [a, {Record: {g: true}}]}}
Call: {Do: open, With: {Reach: {Min: 1}}}; Call: {Do: wave, With: {Hand: left}}
Abstract: true; Allow: [no-effect]; Type: Everything
"""
WRONG_FIELDS = r"""
Truth: maybe; Count: 0; Count: 10; Count: 1.5; Count: many; Size: -1; Real: 0; Real: 1s
Time: -1s; Time: 1 fortnight; Label: [a]; Place: [1, 2]; Place: [1, 2, 11]; Place: {X: 1, Y: 2, Q: 3}
Tint: "#ff888"; Tint: Ornage; Tint: [1, 1, 1, 2]; Curve: []; Curve: [[0, -1]]; Gradient: [[2, Red]]
Mood: calm; Marks: [Mid]; Case: Always; Case: 6; Case: {Min: -1}; Case: {Which: a, Fixed: 1}
Record: {Valeu: 1}; Numbers: 1; Numbers: {$append: [a]}; Named: {a: 1}; Count: $remove; Cuont: 1
Entity: {Position: 1}; Entity: {Rotation: [1]}; Entity: {Properties: {a: {b: 1}}}
Entity: {Behaviours: {Patorl: {}}}; Entity: {Behaviours: {Patrol: {Speed: -1}}}
Call: {Do: open, With: {Hand: left}}; Call: {Do: wave, With: {Reach: {Min: 1}}}
Allow: [no-such-code]; Type: Everythin; Type: GameDataActor
"""


def kiln(*arguments: object) -> "subprocess.CompletedProcess[str]":
    return subprocess.run([KILN, *map(str, arguments)], capture_output=True, text=True, check=False)


def validator_of(text: str) -> Any:
    schema = json.loads(text)
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


def faults(validator: Any, text: str) -> list[str]:
    """An editor takes every key for text, as JSON does."""
    documents = json.loads(json.dumps(list(yaml.safe_load_all(text))))
    return [error.message for each in documents for error in validator.iter_errors(each)]


class OutsideTools(unittest.TestCase):
    def setUp(self) -> None:
        self.project = Path(self.enterContext(tempfile.TemporaryDirectory()))
        shutil.copy(HERE / "awkward_types.yaml", self.project)
        (self.project / "kiln.yaml").write_text("Schemas: [awkward_types.yaml]")

    def test_samples_are_valid(self) -> None:
        projects = sorted(REPOSITORY.glob("samples/*/kiln.yaml"))
        self.assertGreater(len(projects), 1)
        for settings in projects:
            self.assertEqual(kiln("schema", settings, "--json-schema", self.project).returncode, 0)
            of_content = validator_of((self.project / "kiln.schema.json").read_text())
            of_settings = validator_of((self.project / "kiln-project.schema.json").read_text())
            self.assertEqual(faults(of_settings, settings.read_text()), [])
            self.assertTrue(faults(of_settings, "Nmae: a"))
            schemas = yaml.safe_load(settings.read_text()).get("Schemas", [])
            others = {settings, *(settings.parent / each for each in schemas)}
            for file in set(settings.parent.rglob("*.yaml")) - others:
                self.assertEqual(faults(of_content, file.read_text()), [], file)

    def test_validator_and_compiler_agree(self) -> None:
        validator = validator_of(kiln("schema", self.project).stdout)
        parent = "A: {Type: Everything, Named: {old: []}}\n"
        rows = [
            (f"{parent}B:\n  Extends: A\n  {field}\n", fields == RIGHT_FIELDS)
            for fields in (RIGHT_FIELDS, WRONG_FIELDS)
            for field in fields.strip().replace("\n", "; ").split("; ")
        ]
        rows += [("", True), ("A: {Type: GameDataActor, Abstract: true}", True)]
        rows += [(f"A: {body}", False) for body in ("1", "{}", "{Type: GameDataTexture}")]
        for text, is_right in rows:
            with self.subTest(text):
                (self.project / "content.yaml").write_text(text)
                self.assertEqual(kiln("check", self.project).returncode == 0, is_right)
                self.assertEqual(not faults(validator, text), is_right)

    def test_header_compiles_whatever_the_names(self) -> None:
        header = self.project / "types.h"
        made = kiln("schema", self.project, "--header", header, "--namespace", "game::data")
        self.assertEqual(made.returncode, 0, made.stdout)
        (self.project / "a.cpp").write_text(
            '#include <cstdio>\n#include "kiln/view.h"\n#define major(x) x\n#define Marks 1\n'
            'using namespace kiln;\n#include "types.h"\nstatic_assert(BUFSIZ > Marks);\n'
            "const void* list() { return &game::data::definition_types; }\n"
        )
        (self.project / "b.cpp").write_text(
            '#include "types.h"\nconst void* list();\nint main() {\n'
            "  const game::data::Everything all;\n"
            "  return list() != &game::data::definition_types || all.count() != 3 ||\n"
            "         all.label().size() != 13 || all.record().other() ||\n"
            "         game::data::item().item_() != 0 || game::data::T_().next();\n}\n"
        )
        flags = "-std=gnu++20 -Wall -Wextra -Wpedantic -Wshadow -Werror -fno-exceptions -fno-rtti"
        runtime = REPOSITORY / "runtime_loader"
        tables = self.project / "tables.cpp"
        sources = sorted(runtime.glob("src/pack/generated/*_tables.cpp"))
        tables.write_text("".join(f'#include "{source}"\n' for source in sources))
        command = [*flags.split(), f"-I{runtime}/include", f"-I{runtime}/src"]
        subprocess.run([CXX, *command, "-c", tables], cwd=self.project, check=True)
        for compiler in filter(shutil.which, {CXX, "clang++-16"}):
            with self.subTest(compiler):
                inputs = ["a.cpp", "b.cpp", "tables.o"]
                subprocess.run([compiler, *command, *inputs], cwd=self.project, check=True)
                subprocess.run([self.project / "a.out"], check=True)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1] + sys.argv[3:])
