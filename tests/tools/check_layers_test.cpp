#include <doctest/doctest.h>

#include <cstdlib>

#include "support/sandbox.h"

namespace kiln::test {
namespace {

/// Whether `tools/check-layers` lets `file` include `header`.
bool allows(const std::string& file, const std::string& header) {
  const Sandbox tree;
  for (const char* known : {"compiler/bake/a.h", "compiler/cli/a.h", "runtime_loader/src/math/a.h",
                            "runtime_loader/src/scene/a.h", "runtime_loader/include/kiln/a.h"}) {
    tree.write(known, "");
  }
  tree.write(file, "#include " + header + "\n");
  const std::string command =
      "'" + source_path("tools/check-layers") + "' '" + tree.path() + "' 2>/dev/null";
  return std::system(command.c_str()) == 0;
}

TEST_CASE("a folder includes only those before it") {
  CHECK(allows("compiler/cli/b.cpp", R"("bake/a.h")"));
  CHECK(allows("compiler/bake/sound/b.cpp", R"("scene/a.h")"));
  CHECK(allows("runtime_loader/src/scene/b.cpp", R"("math/a.h")"));
  CHECK_FALSE(allows("compiler/bake/b.cpp", R"("cli/a.h")"));
  CHECK_FALSE(allows("compiler/bake/b.cpp", R"("../cli/a.h")"));
  CHECK_FALSE(allows("compiler/unheard_of/b.cpp", R"("bake/a.h")"));
  CHECK_FALSE(allows("runtime_loader/src/math/b.cpp", R"("scene/a.h")"));
  CHECK_FALSE(allows("runtime_loader/src/particles/b.cpp", R"("scene/a.h")"));
}

TEST_CASE("the runtime includes neither the compiler nor its libraries") {
  CHECK(allows("runtime_loader/src/scene/b.cpp", "<hwy/highway.h>"));
  for (const char* header : {R"("bake/a.h")", "<yaml.h>", "<nlohmann/json.hpp>", "<assimp/scene.h>",
                             "<stb/stb_image.h>"}) {
    CHECK_FALSE(allows("runtime_loader/src/scene/b.cpp", header));
  }
}

TEST_CASE("the compiler includes system headers in the sources of one folder only") {
  for (const char* header : {"<unistd.h>", "<sys/mman.h>", "<windows.h>", "<csignal>"}) {
    CHECK(allows("compiler/source/system/b.cpp", header));
    CHECK_FALSE(allows("compiler/source/system/b.h", header));
    CHECK_FALSE(allows("compiler/source/b.cpp", header));
    CHECK_FALSE(allows("compiler/bake/b.cpp", header));
  }
  CHECK(allows("compiler/bake/b.cpp", "<zstd.h>"));
  CHECK(allows("compiler/bake/b.cpp", "<cstdio>"));
}

TEST_CASE("a public header includes only public and standard headers") {
  CHECK(allows("runtime_loader/include/kiln/b.h", R"("kiln/a.h")"));
  CHECK(allows("runtime_loader/include/kiln/b.h", "<span>"));
  CHECK_FALSE(allows("runtime_loader/include/kiln/b.h", R"("math/a.h")"));
  CHECK_FALSE(allows("runtime_loader/include/kiln/b.h", "<xxhash.h>"));
}

}  // namespace
}  // namespace kiln::test
