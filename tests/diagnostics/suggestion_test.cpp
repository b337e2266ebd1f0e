#include "diagnostics/suggestion.h"

#include <doctest/doctest.h>

namespace kiln {
namespace {

std::string meant(std::string_view written, const std::vector<std::string_view>& candidates) {
  const std::optional<Suggestion> found = nearest(written, candidates);
  return found ? std::string(found->name) : "nothing";
}

TEST_CASE("a name is suggested up to a slip in three letters, and four in all") {
  CHECK(meant("abcdef", {"abcdxy"}) == "abcdxy");
  CHECK(meant("abcdef", {"abcxyz"}) == "nothing");
  CHECK(meant("abcdefghijklmnop", {"abcdefghijkl1234"}) == "abcdefghijkl1234");
  CHECK(meant("abcdefghijklmnop", {"abcdefghijkl"}) == "abcdefghijkl");
  CHECK(meant("abcdefghijklmnop", {"abcdefghijk12345"}) == "nothing");
}

TEST_CASE("letter case and separators are no slips") {
  CHECK(meant("ab", {"xy", "A_- B"}) == "A_- B");
  CHECK(meant("FIRE_BALL", {"firewall", "fireball"}) == "fireball");
}

TEST_CASE("the nearest name wins wherever it stands, and the first in order of two as near") {
  CHECK(meant("fireball", {"firewalk", "firewall"}) == "firewall");
  CHECK(meant("fireball", {"firewall", "firewalk"}) == "firewall");
  CHECK(meant("fireball", {"firewall", "firefall"}) == "firefall");
  CHECK(meant("火花爆炸", {"烟雾弥漫", "火焰爆炸"}) == "火焰爆炸");
}

}  // namespace
}  // namespace kiln
