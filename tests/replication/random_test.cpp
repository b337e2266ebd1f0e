// Seeded runs of all that a game may do, against a plain model of who should see what.
#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "kiln/property.h"
#include "math/vector.h"
#include "replication/session.h"
#include "support/random.h"

namespace kiln::test {
namespace {

constexpr std::array slot_names{"aura", "feet", "crown"};
constexpr std::array value_names{"health", "mood"};

/// What the test remembers of a scope that it spawned.
struct Declared {
  Scope scope;
  std::vector<std::size_t> needs;  ///< Its owner and its host, which come before it.
  bool is_unit = false;
  bool is_binding = false;
  bool shown_to_newcomers = true;
  std::set<const Player*> hidden_from;
};

class RandomGame : public Session {
 public:
  explicit RandomGame(std::uint64_t seed) : random_(seed) {}

  void act() {
    const std::size_t at = pick_living();
    const std::size_t choice = random_.below(20);
    if (choice < 4 || at == declared_.size()) {
      spawn_any(at);
    } else if (choice < 8) {
      flip(declared_[at]);
    } else if (choice < 16) {
      change(declared_[at]);
    } else if (choice < 18) {
      play_one_shot(at);
    } else {
      must(choice == 18 ? actors.kill(declared_[at].scope) : actors.destroy(declared_[at].scope));
    }
  }

  /// Players come and go, and some are collected only now and then.
  void end_frame() {
    if (players.empty() || (players.size() < 4 && random_.chance(10))) {
      const Player& player = join();
      for (Declared& each : declared_) {
        set_hidden(each, player, !each.shown_to_newcomers);
      }
      one_shots_[&player] = 0;
    } else if (random_.chance(50)) {
      must(server->remove_client(players.front().id));
      players.pop_front();
    }
    world.step(1.0 / World::steps_per_second);
    for (Player& player : players) {
      if (!random_.chance(3)) {
        deliver(player);
        player.step();
        compare(player);
      }
    }
  }

  void end_all() {
    for (const Declared& each : declared_) {
      static_cast<void>(actors.kill(each.scope));
    }
    frames(80);
    CHECK(scope_count() == 0);
    for (Player& player : players) {
      CHECK(player.client->scope_count() == 0);
      CHECK(player.scope_count() == 0);
      CHECK(player.entities.count() == 0);
      CHECK(player.world.effects().count() == 0);
      CHECK_FALSE(player.actors.first_child(Scope{}));
      CHECK(player.last_size == 0);
    }
  }

  int compared = 0;

 private:
  bool living(Scope scope) const { return actors.alive(scope) && !actors.context(scope)->killed; }

  /// Past the end if it finds none.
  std::size_t pick_living() {
    for (int tries = 0; tries < 8 && !declared_.empty(); ++tries) {
      if (const std::size_t at = random_.below(declared_.size()); living(declared_[at].scope)) {
        return at;
      }
    }
    return declared_.size();
  }

  Vector3 any_place() {
    const auto any = [&] { return static_cast<float>(random_.below(3)) * 1.5F; };
    return {any(), any(), any()};
  }

  void spawn_any(std::size_t at) {
    const std::size_t kind = at == declared_.size() ? 0 : random_.below(5);
    if (kind < 2) {
      declared_.push_back(
          {.scope = spawn(random_.chance() ? "Hero" : "Gem", {.transform = {any_place()}}),
           .is_unit = true});
      return;
    }
    const Scope owner = declared_[at].scope;
    Declared added{.needs = {at}, .is_binding = kind == 2 && declared_[at].is_unit};
    if (added.is_binding) {
      added.scope = must(server->bind_node(
          owner, must(entities.create("Node", {any_place()},
                                      random_.chance() ? actors.entity(owner) : Entity{}))));
    } else {
      const std::size_t source = pick_living();
      added.scope =
          spawn("Glow", {.owner = owner,
                         .source = source < declared_.size() ? declared_[source].scope : Scope{}});
    }
    declared_.push_back(added);
  }

  static void set_hidden(Declared& each, const Player& player, bool hidden) {
    each.hidden_from.erase(&player);
    if (hidden) {
      each.hidden_from.insert(&player);
    }
  }

  void flip(Declared& each) {
    const bool shown = !random_.chance(3);
    const bool for_all = random_.chance(4);
    if (for_all) {
      must(server->set_visible(each.scope, shown));
      each.shown_to_newcomers = shown;
    }
    for (const Player& player : players) {
      if (for_all) {
        set_hidden(each, player, !shown);
      } else if (random_.chance()) {
        show(each.scope, player, shown);
        set_hidden(each, player, !shown);
      }
    }
  }

  void change(const Declared& each) {
    const Entity entity = actors.entity(each.scope);
    const std::size_t choice = random_.below(6);
    if (choice < 2 && entity) {
      must(entities.set_local_transform(
          entity, {any_place(), {0, any_place().x, 0, 1}, any_place() + Vector3{1, 1, 1}}));
    } else if (choice < 4 && each.is_binding) {
      must(entities.set_property(entity, random_.pick(value_names),
                                 random_.chance(4) ? Property() : Property(random_.below(300))));
    } else if (choice == 4) {
      must(actors.clear_slot(each.scope, random_.pick(slot_names)));
    } else if (const std::size_t source = pick_living(); choice == 0 && source < declared_.size()) {
      must(actors.set_source(each.scope, declared_[source].scope));
    } else {
      must(actors.set_slot(each.scope, random_.pick(slot_names),
                           random_.chance() ? "Mark" : "Smoke",
                           random_.chance(4) ? SameId::restarts : SameId::keeps_playing));
    }
  }

  void play_one_shot(std::size_t at) {
    must(actors.play_transient(declared_[at].scope, "Ping"));
    for (const Player& player : players) {
      one_shots_[&player] += should_see(player, at) ? 1 : 0;
    }
  }

  bool should_see(const Player& player, std::size_t at) const {
    const Declared& each = declared_[at];
    return !each.hidden_from.contains(&player) &&
           std::ranges::all_of(each.needs,
                               [&](std::size_t needed) { return should_see(player, needed); });
  }

  void compare(const Player& player) {
    std::uint32_t held = 0;
    for (std::size_t at = 0; at < declared_.size(); ++at) {
      const Scope scope = declared_[at].scope;
      held += server->visible(scope, player.id) ? 1 : 0;
      if (!living(scope)) {
        REQUIRE((!player[scope] || player.actors.context(player[scope])->killed));
        continue;
      }
      REQUIRE(static_cast<bool>(player[scope]) == should_see(player, at));
      if (player[scope]) {
        compare_scope(player, scope, player[scope]);
        compare_slots(player, scope, player[scope]);
        ++compared;
      }
    }
    REQUIRE(player.client->scope_count() == held);
    REQUIRE(player.created("Ping") == one_shots_[&player]);
  }

  void compare_scope(const Player& player, Scope scope, Scope copy) const {
    const ScopeContext declared = *actors.context(scope);
    const ScopeContext copied = *player.actors.context(copy);
    REQUIRE(player.actors.definition(copy).id == actors.definition(scope).id);
    REQUIRE_FALSE(copied.killed);
    REQUIRE(copied.owner == player[declared.owner]);
    REQUIRE(copied.target == player[declared.target]);
    if (living(declared.source)) {
      REQUIRE((player.actors.alive(copied.source) ? copied.source : Scope{}) ==
              player[declared.source]);
    }
    if (const Entity entity = actors.entity(scope)) {
      const Matrix expected = *entities.global_transform(entity);
      const Matrix actual = must(player.entities.global_transform(player.actors.entity(copy)));
      for (Vector3 Matrix::*column : {&Matrix::x, &Matrix::y, &Matrix::z, &Matrix::origin}) {
        REQUIRE(length(actual.*column - expected.*column) < 1e-4F);
      }
      for (const char* name : value_names) {
        REQUIRE(player.entities.property(player.actors.entity(copy), name) ==
                entities.property(entity, name));
      }
    }
  }

  void compare_slots(const Player& player, Scope scope, Scope copy) {
    for (const char* name : slot_names) {
      const ActorSlot expected = actors.slot(scope, name).value_or(ActorSlot{});
      const ActorSlot actual = player.actors.slot(copy, name).value_or(ActorSlot{});
      REQUIRE(actual.id == expected.id);
      REQUIRE(actual.version == expected.version);
      if (expected.id) {
        // While the copy lasts, a version keeps its actor.
        const std::array key{player.id.index, player.id.generation, copy.index, copy.generation,
                             actual.version};
        REQUIRE(slot_actors_.emplace(key, actual.actor).first->second == actual.actor);
        REQUIRE(player.actors.alive(actual.actor));
      }
    }
  }

  Random random_;
  std::vector<Declared> declared_;
  std::map<const Player*, int> one_shots_;
  std::map<std::array<std::uint32_t, 5>, Actor> slot_actors_;
};

TEST_CASE("whatever a game does, each client ends up as the server declares, and leaks nothing") {
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    CAPTURE(seed);
    RandomGame game(seed);
    for (int frame = 0; frame < 100; ++frame) {
      CAPTURE(frame);
      for (std::uint64_t count = 0; count < 1 + seed; ++count) {
        game.act();
      }
      game.end_frame();
    }
    CHECK(game.compared > 200);
    game.end_all();
  }
}

}  // namespace
}  // namespace kiln::test
