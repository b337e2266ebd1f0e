#include "scene/entity_tree.h"

#include <doctest/doctest.h>

#include <cmath>
#include <random>
#include <string>
#include <vector>

#include "math/transform.h"
#include "support/random.h"
#include "support/scenario.h"

namespace kiln::test {
namespace {

struct Tree : EntityTree {
  Tree() : EntityTree(system_allocator()) { REQUIRE(create_root()); }
  Entity add(std::string_view name, const Transform& local = {}, Entity parent = {}) {
    return create(name, local, parent).value_or({});
  }
  Status reparent(Entity entity, Entity above, Keep keep) {
    return link(entity, or_root(above), keep);
  }
  Status destroy(Entity entity) {
    Status status = check_changeable(entity);
    discard(entity);
    return status;
  }
};

const Transform turned_and_doubled{{10, 0, 0}, from_euler_degrees({0, 90, 0}), {2, 2, 2}};

TEST_CASE_FIXTURE(Tree, "a child's global position includes its parent's") {
  const Entity child = add("Guard", {{1, 2, 3}}, add("Camp", {{10, 0, 0}}));
  check_near(global(child)->origin, {11, 2, 3});
  REQUIRE(set_local(parent(child), turned_and_doubled));
  check_near(global(child)->origin, {16, 4, -2});
}

TEST_CASE_FIXTURE(Tree, "reparenting keeps the local or the global transform") {
  const Entity camp = add("Camp", turned_and_doubled);
  const Entity guard = add("Guard", {{16, 4, -2}});
  REQUIRE(reparent(guard, camp, Keep::global_transform));
  check_near(local(guard)->position, {1, 2, 3});
  check_near(global(guard)->x, {1, 0, 0});
  CHECK(find("Camp/Guard", {}) == guard);
  CHECK_FALSE(find("Guard", {}));
  REQUIRE(reparent(guard, {}, Keep::local_transform));
  check_near(global(guard)->origin, {1, 2, 3});
}

TEST_CASE_FIXTURE(Tree, "an impossible change is refused, and changes nothing") {
  const Entity camp = add("Camp");
  const Entity guard = add("Guard", {}, camp);
  const Entity flat = add("Flat", {.scale = {1, 0, 1}});
  const std::uint64_t before = hash(0);
  CHECK(reparent(camp, guard, Keep::local_transform).code() == ErrorCode::invalid_argument);
  CHECK(reparent(guard, guard, Keep::local_transform).code() == ErrorCode::invalid_argument);
  CHECK(reparent(guard, flat, Keep::global_transform).code() == ErrorCode::invalid_argument);
  CHECK(set_position(guard, {NAN, 0, 0}).code() == ErrorCode::invalid_argument);
  CHECK(set_local(guard, {.rotation = {0, 0, 0, INFINITY}}).code() == ErrorCode::invalid_argument);
  CHECK(destroy(root()).code() == ErrorCode::invalid_argument);
  CHECK(rename(guard, "a/b").code() == ErrorCode::invalid_argument);
  CHECK(create(std::string(1025, 'a'), {}, {}).code() == ErrorCode::limit_exceeded);
  CHECK(hash(0) == before);
}

TEST_CASE_FIXTURE(Tree, "a name that a sibling has gains a number") {
  const Entity first = add("Guard");
  const Entity second = add("Guard");
  CHECK(name(first) == "Guard");
  CHECK(name(second) == "Guard#2");
  CHECK(name(add("Guard", {}, first)) == "Guard");
  REQUIRE(rename(first, "Guard"));
  CHECK(find("Guard", {}) == first);
  REQUIRE(rename(first, "Captain"));
  REQUIRE(rename(second, "Guard"));
  CHECK(find("Guard", {}) == second);
  CHECK_FALSE(find("Guard#2", {}));
  CHECK(name(add("")).empty());
  CHECK(name(add("")).empty());
  CHECK_FALSE(find("", {}));
}

TEST_CASE_FIXTURE(Tree, "a handle stays stale after its slot is reused") {
  const Entity camp = add("Camp");
  const Entity guard = add("Guard", {}, camp);
  REQUIRE(destroy(camp));
  CHECK(add("Other").index == camp.index);
  for (const Entity gone : {camp, guard}) {
    CHECK(destroy(gone).code() == ErrorCode::stale_handle);
    CHECK(set_position(gone, {}).code() == ErrorCode::stale_handle);
    CHECK(create("Child", {}, gone).code() == ErrorCode::stale_handle);
    CHECK(global(gone) == nullptr);
    CHECK(name(gone).empty());
  }
  CHECK(count() == 1);
}

TEST_CASE_FIXTURE(Tree, "only what has moved is worked out again") {
  std::vector<Entity> hands(1000);
  for (Entity& hand : hands) {
    hand = add("Hand", {}, add("Guard"));
    global(hand);
  }
  const std::uint64_t before = transform_updates();
  REQUIRE(set_position(parent(hands[7]), {1, 0, 0}));
  REQUIRE(set_position(parent(hands[7]), {2, 0, 0}));
  float sum = 0;
  for (const Entity hand : hands) {
    sum += global(hand)->origin.x;
  }
  CHECK(sum == 2);
  CHECK(transform_updates() - before == 2);
}

TEST_CASE_FIXTURE(Tree, "a chain of 200,000 is moved and destroyed without recursion") {
  const Entity top = add("Link");
  Entity last = top;
  for (int depth = 0; depth < 200'000; ++depth) {
    last = add("Link", {{1, 0, 0}}, last);
  }
  CHECK(global(last)->origin.x == 200'000);
  REQUIRE(set_position(top, {5, 0, 0}));
  CHECK(global(last)->origin.x == 200'005);
  REQUIRE(destroy(top));
  CHECK(count() == 0);
}

TEST_CASE_FIXTURE(Tree, "each of a chain of 100,000 finds its owner and what was spawned above") {
  std::vector<Entity> chain{add("Link")};
  while (chain.size() < 100'000) {
    chain.push_back(add("Link", {}, chain.back()));
  }
  mark_spawned(chain[0]);
  std::size_t found = 0;
  for (std::size_t depth = chain.size() - 1; depth > 0; --depth) {
    const bool is_owned = static_cast<bool>(set_owner(chain[depth], chain[depth / 2]));
    found += is_owned && nearest_spawned(chain[depth]) == chain[0] ? 1 : 0;
  }
  CHECK(found == chain.size() - 1);
}

TEST_CASE_FIXTURE(Tree, "after random moves, ancestry is what a climb finds") {
  Random random(3);
  std::vector<Entity> all{add("Link")};
  while (all.size() < 200) {
    all.push_back(add("Link", {}, all.back()));
  }
  const auto climb = [&](Entity from, auto wanted) {
    while (from && !wanted(from)) {
      from = parent(from);
    }
    return from;
  };
  for (int round = 0; round < 3000; ++round) {
    Entity& entity = all[random.below(all.size())];
    const Entity other = random.pick(all);
    const bool is_below = static_cast<bool>(climb(other, [&](Entity at) { return at == entity; }));
    REQUIRE(static_cast<bool>(set_owner(other, entity)) == (is_below && other != entity));
    REQUIRE(nearest_spawned(other) == climb(other, [&](Entity at) { return state(at)->spawned; }));
    if (random.chance(200)) {
      mark_spawned(entity);
    } else if (random.chance(10)) {
      REQUIRE(static_cast<bool>(reparent(entity, other, Keep::local_transform)) == !is_below);
    } else if (!is_below && !first_child(entity)) {
      discard(entity);
      entity = add("Link", {}, other);
    }
  }
}

TEST_CASE_FIXTURE(Tree, "names that differ only in their last digits are told apart") {
  for (const char* wanted : {"7", "07", "007", "0007", "1007", "a", "a0", "a00", "a1", "a#1"}) {
    const Entity entity = add(wanted);
    CHECK(name(entity) == wanted);
    CHECK(find(wanted, {}) == entity);
  }
}

TEST_CASE_FIXTURE(Tree, "100,000 siblings of one name are each found, and removed in any order") {
  std::vector<Entity> guards(100'000);
  for (Entity& guard : guards) {
    guard = add("Guard");
  }
  CHECK(find("Guard#100000", {}) == guards.back());
  for (std::size_t index = 1; index < guards.size(); index += 2) {
    static_cast<void>(destroy(guards[guards.size() - index]));
  }
  CHECK(count() == 50'000);
  CHECK(next_sibling(guards[0]) == guards[2]);
}

TEST_CASE_FIXTURE(Tree, "random changes leave every position the sum of its ancestors'") {
  std::mt19937 random(1);
  std::vector<Entity> all{root()};
  const auto any = [&] { return all[random() % all.size()]; };
  for (int round = 0; round < 5000; ++round) {
    const Vector3 position{static_cast<float>(random() % 9), 0, 0};
    const auto choice = random() % 20;
    if (choice < 8) {
      all.push_back(add("Node", {position}, any()));
    } else if (choice < 14) {
      static_cast<void>(set_position(any(), position));
    } else if (choice < 19) {
      static_cast<void>(reparent(any(), any(), Keep::local_transform));
    } else if (destroy(any())) {
      std::erase_if(all, [&](Entity entity) { return !alive(entity); });
    }
    const Entity probe = any();
    float sum = 0;
    for (Entity at = probe; at; at = parent(at)) {
      sum += local(at)->position.x;
    }
    REQUIRE(global(probe)->origin.x == sum);
    REQUIRE((probe == root() || find(name(probe), parent(probe)) == probe));
  }
}

}  // namespace
}  // namespace kiln::test
