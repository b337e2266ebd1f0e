"""Makes the .deb and the tarball, and uses what is in them."""

import json
import re
import unittest
from pathlib import Path

from manual import REPOSITORY
from newcomer import BUILD, NewcomerTest

TRIANGLE = """solid t
facet normal 0 0 1
outer loop
vertex 0 0 0
vertex 1 0 0
vertex 0 1 0
endloop
endfacet
endsolid t
"""


def files_below(folder: Path) -> set[str]:
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


class Packages(NewcomerTest):
    def package(self, generator: str, extension: str) -> Path:
        self.succeed("cpack", "--config", BUILD / "CPackConfig.cmake", "-G", generator, "-B", ".")
        (made,) = self.folder.glob(f"kiln*.{extension}")
        return made

    def check_stands_alone(self, prefix: Path) -> None:
        for name in files_below(prefix):
            if not name.startswith("share/doc/"):
                paths = re.findall(rb"(?<![\w./})])/[\w/. -]+", (prefix / name).read_bytes())
                ours = (f"{REPOSITORY}/".encode(), f"{BUILD}/".encode())
                self.assertEqual([path for path in paths if path.startswith(ours)], [], name)

        # These need the built-in files, kiln-import and the default typefaces.
        kiln = self.folder / "link to kiln"
        kiln.symlink_to(prefix / "bin/kiln")
        self.assertIn("unknown-field", self.succeed(kiln, "explain", "unknown-field"))
        self.succeed(kiln, "init", "game")
        self.write("game/content/shard.stl", TRIANGLE)
        self.write("game/content/shard.yaml", "Shard: {Type: GameDataModel, Asset: shard.stl}")
        self.write("game/content/sign.yaml", "Sign: {Type: GameDataActorText, Text: Hi 你好}")
        self.succeed(kiln, "build", "game", "--strict")
        dump = json.loads(self.succeed(kiln, "dump", "game/baked/starter.kpak"))
        self.assertEqual(dump["Shard"]["Baked"]["Triangles"], 1)

    def test_the_tarball_holds_an_installation(self) -> None:
        tarball = self.package("TGZ", "tar.gz")
        self.succeed("tar", "-xf", tarball)
        prefix = self.folder / tarball.name.removesuffix(".tar.gz")
        self.check_stands_alone(prefix)
        self.assertEqual(files_below(prefix), files_below(self.install()))
        headers = files_below(REPOSITORY / "runtime_loader/include")
        self.assertEqual(files_below(prefix / "include"), headers)
        licenses = prefix / "share/doc/kiln/licenses"
        self.assertIn("Yann Collet", (licenses / "xxhash").read_text())
        self.assertIn("Version 2.0", (licenses / "Apache-2.0").read_text())

    def test_the_deb_names_its_needs_and_uses_debians_places(self) -> None:
        deb = self.package("DEB", "deb")
        depends = self.succeed("dpkg-deb", "--field", deb, "Depends")
        for needed in ("fonts-dejavu-core", "fonts-droid-fallback", "libassimp", "libzstd1"):
            self.assertIn(needed, depends)
        self.assertNotIn("curl", depends)
        self.assertEqual(self.succeed("dpkg-deb", "--field", deb, "Recommends"), "libcurl4\n")
        self.succeed("dpkg-deb", "--extract", deb, "root")
        for name in (
            "bash-completion/completions/kiln",
            "doc/kiln/copyright",
            "fish/vendor_completions.d/kiln.fish",
            "man/man1/kiln.1.gz",
            "zsh/vendor-completions/_kiln",
        ):
            self.assertTrue((self.folder / "root/usr/share" / name).is_file(), name)
        self.check_stands_alone(self.folder / "root/usr")


if __name__ == "__main__":
    unittest.main()
