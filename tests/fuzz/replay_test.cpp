// Replays the fuzzers' seeds, and the inputs with which they have found faults.
#include <doctest/doctest.h>

#include "fuzz/targets/files.h"
#include "fuzz/targets/targets.h"

namespace kiln::fuzz {
namespace {

TEST_CASE("each target accepts its seeds, so that fuzzing starts behind the checks") {
  for (const Target* target : all_targets) {
    const std::vector<Parts> seeds = target->seeds();
    CHECK(!seeds.empty());
    for (const Parts& seed : seeds) {
      const std::string input = join_input(seed);
      INFO(std::string(target->name), ": ", input.substr(0, 200));
      CHECK(target->run(split_input(input)));
    }
  }
}

TEST_CASE("no find is a fault any more") {
  for (const Target* target : all_targets) {
    const std::string folder = "tests/fuzz/finds/" + std::string(target->name);
    for (const Part& find : repository_folder(folder)) {
      INFO(folder, "/", find.name);
      const Parts input = split_input(find.bytes);
      CHECK(!input.empty());
      CHECK_NOTHROW(target->run(input));
    }
  }
}

}  // namespace
}  // namespace kiln::fuzz
