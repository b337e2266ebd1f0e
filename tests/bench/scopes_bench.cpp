// What many scopes cost a server and one client, when they stand side by side, all on one, or each
// on the one before.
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
Plain: {Type: GameDataUnit, Model: Squire})";

constexpr double frame_seconds = 1.0 / World::steps_per_second;
constexpr int runs = 5;

/// Where the scopes go that follow a first, which is a unit.
struct Formation {
  const char* name;
  SpawnOptions (*options)(Scope first, Scope last);
};

constexpr std::array formations{
    Formation{"side by side", [](Scope, Scope) { return SpawnOptions{}; }},
    Formation{"all on one", [](Scope first, Scope) { return SpawnOptions{.target = first}; }},
    Formation{"a chain of targets", [](Scope, Scope last) { return SpawnOptions{.target = last}; }},
    Formation{"a chain of owners", [](Scope, Scope last) { return SpawnOptions{.owner = last}; }}};

enum class Phase : std::uint8_t { spawn, move, kill };

/// The least time that each end takes for a phase.
struct Costs {
  double server = 1e9;
  double client = 1e9;
};

class Session {
 public:
  explicit Session(const std::string& pack)
      : there_(open_world(pack, {.server = true})), here_(open_world(pack)) {}

  /// Goes through all the phases, again and again, and times one.
  Costs measure(const Formation& formation, std::size_t count, Phase timed) {
    Costs least;
    for (int run = 0; run < runs; ++run) {
      for (const Phase phase : {Phase::spawn, Phase::move, Phase::kill}) {
        const double start = thread_seconds();
        act(phase, formation, count);
        there_.step(frame_seconds);
        const std::span<const std::byte> message = *require(server_.collect(peer_));
        const double sent = thread_seconds();
        check(client_.receive(message));
        here_.step(frame_seconds);
        if (phase == timed) {
          least = {std::min(least.server, sent - start),
                   std::min(least.client, thread_seconds() - sent)};
        }
      }
    }
    return least;
  }

 private:
  void act(Phase phase, const Formation& formation, std::size_t count) {
    Actors actors = there_.actors();
    if (phase == Phase::spawn) {
      scopes_.assign(1, *require(actors.spawn("Plain")));
      while (scopes_.size() < count) {
        scopes_.push_back(
            *require(actors.spawn("Mark", formation.options(scopes_.front(), scopes_.back()))));
      }
      return;
    }
    for (const Scope scope : scopes_) {
      // Not each has an entity, and one may have ended with its owner.
      static_cast<void>(phase == Phase::move
                            ? there_.entities().set_position(actors.entity(scope), {1, 0, 0})
                            : actors.kill(scope));
    }
  }

  World there_;
  World here_;
  ReplicationServer server_ = std::move(*require(ReplicationServer::create(there_)));
  ReplicationClient client_ = std::move(*require(ReplicationClient::create(here_)));
  ClientId peer_ = *require(server_.add_client());
  std::vector<Scope> scopes_;
};

void measure(const ScalingTable& table) {
  const Project project(content);
  const std::string pack = project.build();
  for (const Formation& formation : formations) {
    for (const auto& [end, cost] :
         {std::pair{"server", &Costs::server}, {"client", &Costs::client}}) {
      for (const auto& [what, phase] :
           {std::pair{"spawn", Phase::spawn}, {"move", Phase::move}, {"kill", Phase::kill}}) {
        const std::string name = std::string(formation.name) + ": " + what + ", " + end;
        table.row(name.c_str(), 1000, [&, timed = phase, whose = cost](std::size_t count) {
          return Session(pack).measure(formation, count, timed).*whose;
        });
      }
    }
  }
}

}  // namespace
}  // namespace kiln::bench

int main(int argc, char** argv) {
  kiln::bench::measure({argc, argv});
}
