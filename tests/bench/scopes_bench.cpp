// What many scopes cost a server and one client, in each shape that they can make.
#include <algorithm>
#include <string>
#include <vector>

#include "harness.h"
#include "kiln/replication.h"
#include "kiln/world.h"
#include "scaling.h"

namespace kiln::bench {
namespace {

constexpr std::string_view content = R"(
Spot: {Type: GameDataActorSite, Socket: hand_r}
Mark: {Type: GameDataActorScope, ActorArray: [Spot]}
Corpse: {Type: GameDataUnit, DeathRemovalDelay: 10s}
Plain: {Type: GameDataUnit, Model: Squire})";

constexpr double frame_seconds = 1.0 / World::steps_per_second;
constexpr int runs = 2;

/// The scopes so far, of which the first is a unit.
struct Crowd {
  Actors actors;
  std::vector<Scope> scopes;
};

struct Formation {
  const char* name;
  const char* id;
  SpawnOptions (*next)(const Crowd& crowd);
};

constexpr std::array formations{
    Formation{"side by side", "Mark", [](const Crowd&) { return SpawnOptions{}; }},
    Formation{"all on one", "Mark",
              [](const Crowd& crowd) { return SpawnOptions{.target = crowd.scopes.front()}; }},
    Formation{"all on one entity", "Mark",
              [](const Crowd& crowd) {
                return SpawnOptions{.entity = crowd.actors.entity(crowd.scopes.front())};
              }},
    Formation{"a chain of targets", "Mark",
              [](const Crowd& crowd) { return SpawnOptions{.target = crowd.scopes.back()}; }},
    Formation{"lingering owners", "Corpse",
              [](const Crowd& crowd) { return SpawnOptions{.owner = crowd.scopes.back()}; }}};

constexpr std::array phases{"spawn", "move and aim", "hide and show", "kill and destroy"};

class Session {
 public:
  explicit Session(const std::string& pack)
      : there_(open_world(pack, {.server = true})), here_(open_world(pack)) {}

  /// For each phase, the server's seconds and then the client's. They are the mean of going through
  /// the scopes from the first and from the last.
  std::vector<double> measure(const Formation& formation, std::size_t count) {
    std::vector<double> least(2 * phases.size(), 1e9);
    live(formation, count, false);  // So that the memory is there.
    for (int run = 0; run < runs; ++run) {
      seconds_ = {};
      live(formation, count, false);
      live(formation, count, true);
      std::ranges::transform(least, seconds_, least.begin(),
                             [](double old, double both) { return std::min(old, both / 2); });
    }
    return least;
  }

 private:
  void live(const Formation& formation, std::size_t count, bool backwards) {
    Actors actors = there_.actors();
    std::vector<Scope>& scopes = crowd_.scopes;
    frame(0, [&] {
      scopes.assign(1, *require(actors.spawn("Plain")));
      while (scopes.size() < count) {
        scopes.push_back(*require(actors.spawn(formation.id, formation.next(crowd_))));
      }
    });
    if (backwards) {
      std::ranges::reverse(scopes);
    }
    const auto each = [&](std::size_t phase, auto change) {
      frame(phase, [&] { std::ranges::for_each(scopes, change); });
    };
    each(1, [&](Scope scope) {
      if (const Entity entity = actors.entity(scope)) {
        check(there_.entities().set_position(entity, {1, 0, 0}));
      }
      check(actors.set_source(scope, scopes[count / 2]));
    });
    for (const bool shown : {false, true}) {
      each(2, [&](Scope scope) { check(server_.set_visible(scope, peer_, shown)); });
    }
    // One may have gone already, by itself or with its owner.
    each(3, [&](Scope scope) { static_cast<void>(actors.kill(scope)); });
    each(3, [&](Scope scope) { static_cast<void>(actors.destroy(scope)); });
  }

  /// One frame at each end, in which the server's game does `work`.
  template <class Work>
  void frame(std::size_t phase, Work work) {
    const auto timed = [&](std::size_t end, auto part) {
      const double start = thread_seconds();
      part();
      seconds_[2 * phase + end] += thread_seconds() - start;
    };
    timed(0, [&] {
      work();
      there_.step(frame_seconds);
    });
    // A large crowd takes more than one message.
    std::span<const std::byte> message;
    do {
      timed(0, [&] { message = *require(server_.collect(peer_)); });
      timed(1, [&] { check(client_.receive(message)); });
    } while (!message.empty());
    timed(1, [&] { here_.step(frame_seconds); });
  }

  World there_;
  World here_;
  ReplicationServer server_ = std::move(*require(ReplicationServer::create(there_)));
  ReplicationClient client_ =
      std::move(*require(ReplicationClient::create(here_, {.max_scopes = 1'000'000})));
  ClientId peer_ = *require(server_.add_client());
  Crowd crowd_{there_.actors()};
  std::array<double, 2 * phases.size()> seconds_{};
};

void measure(const ScalingTable& table) {
  const Project project(content);
  const std::string pack = project.build();
  for (const Formation& formation : formations) {
    std::vector<std::string> names;
    for (const char* phase : phases) {
      for (const char* end : {", server", ", client"}) {
        names.push_back(std::string(formation.name) + ": " + phase + end);
      }
    }
    table.rows(names, 1000,
               [&](std::size_t count) { return Session(pack).measure(formation, count); });
  }
}

}  // namespace
}  // namespace kiln::bench

int main(int argc, char** argv) {
  kiln::bench::measure({argc, argv});
}
