#include <array>

#include "kiln/property.h"
#include "replication/records.h"
#include "replication/session.h"

namespace kiln::test {
namespace {

struct Bound : Session {
  void set(std::string_view name, const Property& value) {
    must(entities.set_property(node, name, value));
  }
  Property seen_by(const Player& player, std::string_view name) const {
    return player.entities.property(player.actors.entity(player[binding]), name);
  }
  /// The server's warnings of the next frame.
  std::string warnings() {
    frames(2);
    std::string all;
    for (const Event& event : world.events()) {
      all += event.kind == Event::Kind::warning ? event.name : "";
    }
    return all;
  }

  Player& ann = join();
  Scope hero = spawn("Hero");
  Entity node = must(entities.create("Hitbox", {{0, 2, 0}}, actors.entity(hero)));
  Scope binding = must(server->bind_node(hero, node));
};

TEST_CASE_FIXTURE(Bound, "a binding carries its node's name, transform and slots") {
  CHECK(must(server->bind_node(hero, node)) == binding);
  must(actors.set_slot(binding, "marker", "Mark"));
  frames();
  move(hero, {5, 0, 0});
  must(entities.set_position(node, {0, 3, 0}));
  Player& bob = join();
  frames();
  for (const Player* player : {&ann, &bob}) {
    const Scope copy = (*player)[binding];
    CHECK(player->entities.find("Hero/Hitbox") == player->actors.entity(copy));
    check_near(must(player->actors.transform(player->actors.find(copy, "Mark"))).origin, {5, 3, 0});
  }
}

TEST_CASE_FIXTURE(Bound, "values of every type reach a client, and a late joiner") {
  const std::array<Property, 10> values{true,
                                        std::int64_t{INT64_MIN},
                                        -7,
                                        0.1F,
                                        "你好",
                                        Vector2{1, 2},
                                        Vector3{1, 2, 3},
                                        Vector4{1, 2, 3, 4},
                                        Color{1, 0, 0.5F, 1},
                                        Id("Glow")};
  frames();
  for (std::size_t at = 0; at < values.size(); ++at) {
    set("value" + std::to_string(at), values[at]);
  }
  frames();
  Player& bob = join();
  frames();
  for (std::size_t at = 0; at < values.size(); ++at) {
    CHECK(seen_by(ann, "value" + std::to_string(at)) == values[at]);
    CHECK(seen_by(bob, "value" + std::to_string(at)) == values[at]);
  }
}

TEST_CASE_FIXTURE(Bound, "only the values that changed are sent, without their names") {
  set("title", "The Lord of a Very Long Title");
  set("health", 50);
  frames();
  set("health", 49);
  set("health", 48);
  frames();
  CHECK(ann.last_size == 8 + 7);  // The envelope; a head, parts, a count, a place, a type and 48.
  CHECK(seen_by(ann, "health") == Property(48));
  set("health", 48);
  frames();
  CHECK(ann.last_size == 0);
}

TEST_CASE_FIXTURE(Bound, "a value may be removed, or come back with another type") {
  set("state", 1);
  set("note", "soon gone");
  frames();
  set("state", Property());
  set("state", "asleep");
  set("note", Property());
  frames();
  CHECK(seen_by(ann, "state") == Property("asleep"));
  CHECK_FALSE(seen_by(ann, "note"));
}

TEST_CASE_FIXTURE(Bound, "a unit's properties are sent only once its own entity is bound") {
  must(entities.set_property(actors.entity(hero), "team", 2));
  frames();
  CHECK_FALSE(ann.entities.property(ann.actors.entity(ann[hero]), "team"));
  must(server->bind_node(hero, actors.entity(hero)));
  frames();
  CHECK(ann.entities.property(ann.actors.entity(ann[hero]), "team") == Property(2));
}

TEST_CASE_FIXTURE(Bound, "a binding ends when it is unbound, or with its node or its scope") {
  must(actors.set_slot(binding, "marker", "Glow"));
  frames();
  SUBCASE("unbound") {
    must(actors.destroy(binding));
    CHECK(entities.alive(node));
  }
  SUBCASE("its node") {
    must(entities.destroy(node));
    CHECK(server->bind_node(hero, node).code() == ErrorCode::stale_handle);
  }
  SUBCASE("its scope") {
    must(actors.kill(hero));
    CHECK(server->bind_node(hero, node).code() == ErrorCode::stale_handle);
  }
  SUBCASE("hidden") {
    show(binding, ann, false);
  }
  frames();
  CHECK_FALSE(ann.entities.find("Hero/Hitbox"));
  CHECK(ann.world.effects().count() == 0);
}

TEST_CASE_FIXTURE(Bound, "a value beyond a limit is warned of, and the others still arrive") {
  set("story", "short");
  frames();
  SUBCASE("a long text") {
    set("story", std::string(replication::max_text_size + 1, 'x'));
    CHECK(warnings() ==
          "`story` of the node `Hitbox` is not synced: its text has more than 4096 bytes");
  }
  SUBCASE("too many") {
    set("health", 1);
    for (std::uint32_t count = 2; count <= replication::max_values; ++count) {
      set("extra" + std::to_string(count), 0);
    }
    CHECK(warnings() ==
          "`extra256` of the node `Hitbox` is not synced: a node has at most 256 such values");
  }
  set("health", 2);
  CHECK(warnings().empty());
  CHECK(seen_by(ann, "story") == Property("short"));
  CHECK(seen_by(ann, "health") == Property(2));
  must(actors.destroy(binding));
  CHECK(server->bind_node(hero, node).code() == ErrorCode::limit_exceeded);
  CHECK(scope_count() == 1);
}

TEST_CASE_FIXTURE(Bound, "what one message cannot hold follows in the next") {
  for (std::uint32_t count = 0; count < replication::max_values; ++count) {
    set("page" + std::to_string(count), std::string(replication::max_text_size, 'x'));
  }
  const Scope gem = spawn("Gem");
  frames();
  CHECK(ann.last_size > 1000000);
  CHECK_FALSE(ann[gem]);
  move(hero, {1, 0, 0});
  frames();
  CHECK(ann[gem]);
  check_near(ann.position(ann[hero]), {1, 0, 0});
  frames();
  CHECK(ann.last_size == 0);
}

}  // namespace
}  // namespace kiln::test
