#include "source/path.h"

#include <doctest/doctest.h>

#include "source/glob.h"
#include "source/system.h"
#include "support/sandbox.h"

namespace kiln {
namespace {

TEST_CASE("a path is followed with either slash, but not out of the root") {
  CHECK(follow_path("fx/fire", "..\\art//./a.png").value() == "fx/art/a.png");
  CHECK(follow_path("fx", "..").value().empty());
  CHECK_FALSE(follow_path("fx", "../../a.png").has_value());
  CHECK(is_within("fx/a", "fx"));
  CHECK_FALSE(is_within("fx2/a", "fx"));
}

TEST_CASE("a star stays within a name, and two cross folders") {
  CHECK(matches_glob("fx/*.yaml", "fx/fire.yaml"));
  CHECK_FALSE(matches_glob("fx/*.yaml", "fx/old/fire.yaml"));
  CHECK(matches_glob("fx/**/*.yaml", "fx/fire.yaml"));
  CHECK(matches_glob("**/old/?.yaml", "a/b/old/火.yaml"));
  CHECK(matches_glob("fx", "fx/old/fire.yaml"));
  CHECK_FALSE(matches_glob("*a*a*a*a*a*a*a*a*a*a*a*a*b", std::string(200, 'a')));
}

TEST_CASE("a file is replaced whole or not at all") {
  const test::Sandbox folder;
  folder.write("pack", "old");
  {
    system::ReplacementFile abandoned(folder.path("pack"));
    abandoned.write(std::as_bytes(std::span("new")));
    abandoned.flush();
    CHECK(folder.read("pack") == "old");
  }
  CHECK(system::list_folder(folder.path()).size() == 1);
  folder.write("pack", "new");
  CHECK(folder.read("pack") == "new");
}

}  // namespace
}  // namespace kiln
