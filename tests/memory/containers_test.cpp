#include <doctest/doctest.h>

#include <map>
#include <string>

#include "memory/failure.h"
#include "memory/hash_map.h"
#include "memory/slot_table.h"
#include "support/random.h"
#include "support/rationed_allocator.h"

namespace kiln {
namespace {

TEST_CASE("an array that is refused memory keeps what it had") {
  test::RationedAllocator allocator;
  allocator.allowed = 1;
  {
    Array<std::string> array(allocator);
    REQUIRE(array.push("kept"));
    CHECK_FALSE(array.push("refused"));
    CHECK_FALSE(array.resize(SIZE_MAX / 2));
    REQUIRE(array.size() == 1);
    CHECK(array[0] == "kept");
  }
  CHECK(allocator.bytes_held == 0);
}

TEST_CASE("a hash map agrees with std::map through random insertions and removals") {
  test::Random random(1);
  HashMap<int> map(system_allocator());
  std::map<std::uint64_t, int> model;
  for (int step = 0; step < 20'000; ++step) {
    const std::uint64_t key = 1 + random.below(300);
    if (random.chance()) {
      *map.insert(key) = model[key] = step;
    } else {
      map.erase(key);
      model.erase(key);
    }
    const std::uint64_t probe = 1 + random.below(300);
    const int* found = map.find(probe);
    REQUIRE((found != nullptr ? *found : -1) == (model.contains(probe) ? model[probe] : -1));
    REQUIRE(map.size() == model.size());
  }
}

TEST_CASE("a hash map with room reserved allocates nothing, whatever the spacing of its keys") {
  for (const std::uint64_t spacing : {1ULL, 64ULL, 4096ULL, 1ULL << 32U, 1ULL << 50U}) {
    test::RationedAllocator allocator;
    HashMap<std::uint64_t> map(allocator);
    REQUIRE(map.reserve(1000));
    allocator.allowed = allocator.allocations;
    for (std::uint64_t count = 1; count <= 3000; ++count) {
      map.erase(count > 1000 ? (count - 1000) * spacing : 0);
      std::uint64_t* value = map.insert(count * spacing);
      REQUIRE((value != nullptr && *value == 0));
      *value = count;
    }
    CHECK(map.insert(3001 * spacing) == nullptr);
    CHECK(map.size() == 1000);
    CHECK(map.find(2000 * spacing) == nullptr);
    CHECK(*map.find(2001 * spacing) == 2001);
  }
}

TEST_CASE("a handle stays stale when its slot is used again") {
  using Key = Handle<struct Tag>;
  SlotTable<int, Key> table(system_allocator());
  const Key first = table.add(1);
  table.remove(first);
  const Key second = table.add(2);
  table.remove(first);
  CHECK(second.index == first.index);
  CHECK(table.find(first) == nullptr);
  CHECK(table.find(Key{}) == nullptr);
  CHECK(*table.find(second) == 2);
}

TEST_CASE("a long message is cut between characters, and a name loses its controls") {
  std::string text;
  for (int count = 0; count < 100; ++count) {
    text += "火";
  }
  CHECK(Status(ErrorCode::io, text).message() == text.substr(0, 252));
  CHECK(std::string(Quoted("a\x1b[2J").text) == "`a?[2J`");
}

}  // namespace
}  // namespace kiln
