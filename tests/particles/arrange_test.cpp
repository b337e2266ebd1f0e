// The order of drawing, against the standard library's sort.

#include "particles/arrange.h"

#include <doctest/doctest.h>

#include <vector>

#include "particles/random.h"

namespace kiln::test {
namespace {

/// Makes a key from a random word.
using KeyMaker = std::uint32_t (*)(std::uint32_t);

void check_arranged(std::uint32_t count, std::uint32_t kinds, KeyMaker make_key, Jobs* jobs) {
  std::vector<ParticleInstance> records(count);
  std::vector<Vector4> sizes(count);
  std::vector<std::uint32_t> keys(count);
  std::vector<std::uint32_t> meshes(count);
  std::vector<std::uint32_t> expected_counts(kinds);
  std::vector<std::array<std::uint32_t, 4>> expected(count);
  for (std::uint32_t index = 0; index < count; ++index) {
    const std::uint32_t random = particles::derive(index, 0) % 5000;
    records[index].random = static_cast<float>(random);
    sizes[index].x = records[index].size = static_cast<float>(index);
    keys[index] = make_key != nullptr ? make_key(particles::derive(index, 1)) : 0;
    // One more than there are, which counts as the last.
    meshes[index] = particles::derive(index, 2) % (kinds + 1);
    expected[index] = {std::min(meshes[index], kinds - 1), keys[index],
                       make_key != nullptr ? random : 0, index};
    ++expected_counts[expected[index][0]];
  }
  std::ranges::sort(expected);

  std::vector<ParticleInstance> shown(count);
  std::vector<Vector4> shown_sizes(count);
  std::vector<particles::SortEntry> room(2 * std::size_t{count});
  std::vector<std::uint32_t> counts(kinds);
  particles::arrange({{.instances = records.data(),
                       .extras = {sizes.data()},
                       .keys = make_key != nullptr ? keys.data() : nullptr,
                       .meshes = kinds > 1 ? meshes.data() : nullptr},
                      {.instances = shown.data(), .extras = {shown_sizes.data()}},
                      count,
                      room.data(),
                      counts},
                     jobs);
  const auto index_of = [](const auto& row) { return static_cast<float>(row[3]); };
  CHECK(std::ranges::equal(shown, expected, {}, &ParticleInstance::size, index_of));
  CHECK(std::ranges::equal(shown_sizes, expected, {}, &Vector4::x, index_of));
  CHECK(counts == expected_counts);
}

TEST_CASE("records come by mesh, key, random number and place, however their keys are spread") {
  const std::array<KeyMaker, 6> makers{
      nullptr,
      [](std::uint32_t word) { return word; },
      [](std::uint32_t) { return 7U; },
      [](std::uint32_t word) { return word % 3 == 0 ? ~0U : word % 40; },
      [](std::uint32_t word) { return word >> word % 32; },
      [](std::uint32_t word) { return word & 0xc0300c03U; }};
  Result<ThreadPool> pool = ThreadPool::create(3);
  REQUIRE(pool);
  for (std::size_t maker = 0; maker < makers.size(); ++maker) {
    CAPTURE(maker);
    for (const std::uint32_t count : {1, 2, 16, 17, 300, 2500}) {
      CAPTURE(count);
      check_arranged(count, 1, makers[maker], nullptr);
      check_arranged(count, 64, makers[maker], nullptr);
    }
    check_arranged(20'000, maker % 2 == 0 ? 3 : 1, makers[maker], &*pool);
  }
}

}  // namespace
}  // namespace kiln::test
