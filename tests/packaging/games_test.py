"""Builds a game in each way that docs/install.md gives, from that page's own CMake."""

import os
import re
import shutil
import unittest
from pathlib import Path

from manual import REPOSITORY, examples_of
from newcomer import NewcomerTest

FINDING, FETCHING = (each.text for each in examples_of(REPOSITORY / "docs/install.md", "cmake"))
FIND_PACKAGE = "find_package(kiln REQUIRED)"
CROSS = "-DCMAKE_SYSTEM_NAME=Linux"  # Naming the system makes any build a cross build.
PLUG_IN = """
add_library(plug_in SHARED main.cpp)
target_link_libraries(plug_in PRIVATE kiln::runtime)
target_link_options(plug_in PRIVATE LINKER:--no-undefined)
"""


class Games(NewcomerTest):
    def setUp(self) -> None:
        super().setUp()
        self.prefix = self.install()
        self.succeed("kiln", "init", "content")
        shutil.copy(Path(__file__).with_name("game.cc"), self.folder / "main.cpp")
        self.write("CMakeLists.txt", FINDING)

    def fetch_kiln(self) -> None:
        """Has the game fetch a new repository that holds this checkout's files."""
        copy = self.scratch / "repository"
        shutil.copytree(
            REPOSITORY,
            copy,
            ignore=lambda folder, _: [".git", "build"] if Path(folder) == REPOSITORY else [],
        )
        git = ["git", "-C", copy, "-c", "user.name=test", "-c", "user.email=test@example.com"]
        self.succeed(*git, "init", "--initial-branch=main")
        self.succeed(*git, "add", ".")
        self.succeed(*git, "-c", "commit.gpgsign=false", "commit", "--message=Kiln")
        fetching = FETCHING.replace("https://example.com/kiln.git", copy.as_uri())
        self.write("CMakeLists.txt", FINDING.replace(FIND_PACKAGE, fetching))

    def configure(self, *options: str) -> None:
        self.succeed("cmake", "-G", "Ninja", "-B", "build", *options)

    def refusal(self, *options: str) -> str:
        status, output = self.attempt("cmake", "-G", "Ninja", "-B", "build", *options)
        self.assertNotEqual(status, 0, output)
        return " ".join(output.split())

    def check_plays(self) -> None:
        """It must agree with a game that is built without CMake, on the installed runtime."""
        played = self.succeed("build/game", "build/packs/starter.kpak")
        self.assertRegex(played, r"^[1-9]\d* particles")
        (library,) = self.prefix.rglob("libkiln_runtime.a")
        folders = [f"-I{self.prefix}/include", f"-L{library.parent}"]
        libraries = ["-lkiln_runtime", "-lzstd", "-pthread"]
        self.succeed(os.environ["CXX"], "-std=c++20", "main.cpp", *folders, *libraries)
        self.assertEqual(self.succeed("./a.out", "build/packs/starter.kpak"), played)

    def test_find_package_serves_a_program_and_a_shared_library(self) -> None:
        self.write("CMakeLists.txt", FINDING + PLUG_IN)
        self.write("content/kiln.yaml", "{Name: starter, Sources: [content], Compression: Zstd}")
        self.configure()
        self.succeed("cmake", "--build", "build")
        self.check_plays()

    def test_a_project_with_no_compiler_can_bake(self) -> None:
        lines = FINDING.replace("game CXX", "game NONE").partition("add_executable")[0]
        self.write("CMakeLists.txt", lines)
        self.configure()
        self.succeed("cmake", "--build", "build")
        self.succeed("kiln", "verify", "build/packs/starter.kpak")

    def test_a_cross_build_bakes_with_a_kiln_that_runs_here(self) -> None:
        target = shutil.copytree(self.prefix, self.scratch / "target")
        (target / "bin/kiln").write_text("#!/no/such/loader\n")
        self.configure(CROSS, f"-DCMAKE_PREFIX_PATH={target}")
        self.succeed("cmake", "--build", "build", "--target", "game_content")
        self.succeed("kiln", "verify", "build/packs/starter.kpak")

        unseen = ["-UKILN_EXECUTABLE", "-DCMAKE_IGNORE_PATH=/bin;/usr/bin;/usr/local/bin"]
        shutil.rmtree(self.prefix / "bin")
        self.assertIn("needs a `kiln` that runs on this machine", self.refusal(*unseen))

    def test_fetch_content_needs_none_of_the_compilers_libraries(self) -> None:
        self.fetch_kiln()
        self.configure("-DCMAKE_CXX_FLAGS=-ffast-math", "-DCMAKE_UNITY_BUILD=ON")
        cache = (self.folder / "build/CMakeCache.txt").read_text()
        searches = r"^(?:PKG_CONFIG\w*|(?!FETCHCONTENT)\w+_DIR(?=:PATH))"
        self.assertEqual(re.findall(searches, cache, re.MULTILINE), [])
        self.succeed("cmake", "--build", "build")
        self.check_plays()
        self.succeed("cmake", "--install", "build", "--prefix", "shipped")
        self.assertFalse((self.folder / "shipped").exists())

    def test_fetch_content_says_what_is_missing(self) -> None:
        self.fetch_kiln()
        nowhere = (
            f"-DCMAKE_FIND_ROOT_PATH={self.folder}",
            "-DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY",
        )
        self.assertIn("needs the headers of Highway", self.refusal(*nowhere))
        self.write("include/hwy/highway.h", "")
        self.assertIn("needs the headers of xxHash", self.refusal())
        self.write("include/xxhash.h", "")
        self.assertIn("-DKILN_ZSTD=OFF", self.refusal())
        self.configure("-DKILN_ZSTD=OFF")
        self.assertNotIn("libzstd", (self.folder / "build/build.ninja").read_text())

    def test_fetch_content_can_bring_the_compiler(self) -> None:
        self.fetch_kiln()
        self.configure("-DKILN_BUILD_COMPILER=ON")
        needs = self.succeed("ninja", "-C", "build", "-t", "inputs", "game_content").splitlines()
        for program in ("kiln", "kiln-import"):
            self.assertIn(f"_deps/kiln-build/compiler/{program}", needs)


if __name__ == "__main__":
    unittest.main()
