// Kinds of transform, and properties.
#include <array>
#include <cmath>
#include <string>

#include "scene/noted_world.h"
#include "support/scenario.h"

namespace kiln::test {
namespace {

TEST_CASE_FIXTURE(NotedWorld, "2D transforms compose under a turned and scaled parent") {
  const Entity panel = must(entities.create_detached("Panel", EntityKind::planar));
  const Entity icon = must(entities.create_detached("Icon", EntityKind::planar));
  REQUIRE(entities.add_child(panel, icon));
  REQUIRE(entities.set_local_transform_2d(panel, {{10, 0}, 90, {2, 2}}));
  REQUIRE(entities.set_local_transform_2d(icon, {{1, 2}, 30, {1, -3}}));
  const Transform2D global = must(entities.global_transform_2d(icon));
  check_near({global.position.x, global.position.y, global.degrees}, {6, 2, 120});
  check_near({global.scale.x, global.scale.y, must(entities.local_transform_2d(icon)).degrees},
             {2, -6, 30});
  CHECK(entities.set_position(icon, {0, 0, 1}).code() == ErrorCode::invalid_argument);
  CHECK(entities.local_transform_2d(make("Solid")).code() == ErrorCode::wrong_type);
}

TEST_CASE_FIXTURE(NotedWorld, "a mirrored 2D entity keeps its place when it is reparented") {
  const Entity panel = must(entities.create_detached("Panel", EntityKind::planar));
  const Entity icon = must(entities.create_detached("Icon", EntityKind::planar));
  REQUIRE(entities.set_local_transform_2d(panel, {{10, 0}, 70, {2, 2}}));
  REQUIRE(entities.set_local_transform_2d(icon, {{1, 2}, 30, {1, -3}}));
  const Matrix before = must(entities.global_transform(icon));
  REQUIRE(entities.reparent(icon, panel, Keep::global_transform));
  const Matrix after = must(entities.global_transform(icon));
  check_near(after.origin, before.origin);
  check_near(after.x, before.x);
  check_near(after.y, before.y);
}

TEST_CASE_FIXTURE(NotedWorld, "a plain entity has no transform, and hands its parent's on") {
  const Entity camp = must(entities.create("Camp", {{10, 0, 0}}));
  const Entity group = must(entities.create_detached("Group", EntityKind::plain));
  REQUIRE(entities.add_child(camp, group));
  const Entity guard = must(entities.create("Guard", {{1, 2, 3}}, group));
  check_near(must(entities.global_transform(guard)).origin, {11, 2, 3});
  CHECK(entities.set_position(group, {1, 0, 0}).code() == ErrorCode::wrong_type);
  REQUIRE(entities.set_global_position(guard, {4, 5, 6}));
  check_near(must(entities.local_transform(guard)).position, {-6, 5, 6});
  CHECK(entities.find("../../Group/./Guard", guard) == guard);
  CHECK(entities.rename(guard, "..").code() == ErrorCode::invalid_argument);
}

TEST_CASE_FIXTURE(NotedWorld, "a property keeps its type") {
  const Entity hero = make("Hero");
  CHECK_FALSE(entities.property(hero, "Speed"));
  REQUIRE(entities.set_property(hero, "Speed", 1.5));
  REQUIRE(entities.set_property(hero, "Speed", 2));
  CHECK(entities.property(hero, "Speed") == Property(2.0F));
  CHECK_FALSE(entities.property(hero, "Speed").as<int>());
  const Status refused = entities.set_property(hero, "Speed", "fast");
  CHECK(std::string(refused.message()) == "`Speed` is of type real, not text");
  CHECK(entities.set_property(hero, "Speed", NAN).code() == ErrorCode::invalid_argument);
  CHECK(entities.set_property(hero, "a/b", 1).code() == ErrorCode::invalid_argument);
  REQUIRE(entities.set_property(hero, "Note.Large", std::int64_t{1} << 40U));
  CHECK(entities.behaviour(hero, "Note")->property("Large").as<std::int64_t>() == std::int64_t{1}
                                                                                      << 40U);
  CHECK(entities.property(hero, "Note.Large").value_or(7) == 7);
}

TEST_CASE_FIXTURE(NotedWorld, "text is copied, even from the property itself") {
  const Entity hero = make("Hero");
  REQUIRE(entities.set_property(hero, "Title", std::string(100, 'x') + " the Bold"));
  const auto title = [&] { return entities.property(hero, "Title").value_or(std::string_view()); };
  REQUIRE(entities.set_property(hero, "Title", title().substr(101)));
  REQUIRE(entities.set_property(hero, "Friend", Id(std::string("Squire"))));
  CHECK(title() == "the Bold");
  std::array<NamedProperty, 3> listed;
  REQUIRE(entities.properties(hero, listed) == 2);
  CHECK(listed[1].name == "Friend");
  CHECK(listed[1].value.value_or(Id()).name == "Squire");
}

TEST_CASE_FIXTURE(NotedWorld, "a slot's next entity has none of the last one's properties") {
  const Entity first = make("First", root);
  const std::uint64_t plain = world.state_hash();
  REQUIRE(entities.set_property(first, "Health", 3));
  CHECK(world.state_hash() != plain);
  REQUIRE(entities.destroy(first));
  const Entity second = make("First", root);
  REQUIRE(second.index == first.index);
  CHECK(entities.properties(second, {}) == 0);
  CHECK(world.state_hash() == plain);
}

}  // namespace
}  // namespace kiln::test
