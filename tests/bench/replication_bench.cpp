// What a server pays, in time and in bytes, for 10,000 scopes and 100 clients. The floor beside
// each time is that of copying the same messages, which any transport must do at least once.
#include <algorithm>
#include <cstdio>
#include <string>
#include <utility>
#include <vector>

#include "harness.h"
#include "kiln/replication.h"
#include "kiln/world.h"

namespace kiln::bench {
namespace {

constexpr std::size_t scope_count = 10000;
constexpr std::size_t client_count = 100;
constexpr int runs = 30;

/// Each client sees one in `stride` of the units, and each unit has a slot.
class Arena {
 public:
  Arena(const std::string& pack, std::size_t stride) : stride_(stride) {
    check(world_.content().mount(pack.c_str()));
    for (std::size_t at = 0; at < scope_count; ++at) {
      const Vector3 position{
          static_cast<float>(at % 100 + 1), 0,
          static_cast<float>(at / 100 + 1)};  // NOLINT(bugprone-integer-division)
      scopes_.push_back(*require(actors_.spawn("Hero", {.transform = {position}})));
      check(actors_.set_slot(scopes_.back(), "aura", "SwordSparks"));
    }
    world_.step(1.0 / 60);
  }

  void join_all() {
    for (std::size_t client = 0; client < client_count; ++client) {
      clients_.push_back(*require(server_.add_client()));
      for (std::size_t at = client % stride_; at < scope_count; at += stride_) {
        check(server_.set_visible(scopes_[at], clients_.back(), true));
      }
    }
  }
  void leave_all() {
    for (const ClientId client : clients_) {
      check(server_.remove_client(client));
    }
    clients_.clear();
  }

  /// Calls `change(scope)` on `count` units: others in each frame, and some for every client.
  template <class Change>
  void change_some(std::size_t count, Change change) {
    ++frame_;
    for (std::size_t done = 0; done < count; ++done) {
      change(scopes_[next_ = (next_ + 7) % scope_count]);
    }
  }
  void move(std::size_t count) {
    change_some(count, [&](Scope scope) {
      check(world_.entities().set_position(actors_.entity(scope),
                                           {static_cast<float>(frame_), 0, 5}));
    });
  }
  void fight(std::size_t count) {
    change_some(count, [&](Scope scope) { check(actors_.play_transient(scope, "Hit")); });
    change_some(count, [&](Scope scope) {
      check(actors_.set_slot(scope, "aura", "BigSwordSparks", SameId::restarts));
    });
  }

  /// Steps the world, and collects every client's message.
  void serve() {
    world_.step(1.0 / 60);
    messages_.clear();
    for (const ClientId client : clients_) {
      messages_.push_back(*require(server_.collect(client)));
    }
  }

  /// Prints the cost of `work`, which ends in `serve`.
  template <class Work, class Between = void (*)()>
  void report(
      const char* name, int times, Work work, Between between = [] {}) {
    const double seconds = least_seconds(times, work, between);
    work();
    std::size_t bytes = 0;
    for (const auto message : messages_) {
      bytes += message.size();
    }
    std::vector<std::byte> sink(bytes);
    const double floor = least_seconds(times, [&] {
      auto at = sink.begin();
      for (const auto message : messages_) {
        at = std::copy(message.begin(), message.end(), at);
      }
      asm volatile("" : : "r"(sink.data()) : "memory");
    });
    std::printf("  %-44s %9.3f %9.3f %12zu\n", name, seconds * 1e3, floor * 1e3,
                bytes / client_count);
  }

 private:
  World world_ = std::move(*require(World::create({.server = true})));
  Actors actors_ = world_.actors();
  ReplicationServer server_ =
      std::move(*require(ReplicationServer::create(world_, {.visible_by_default = false})));
  std::size_t stride_;
  std::vector<Scope> scopes_;
  std::vector<ClientId> clients_;
  std::vector<std::span<const std::byte>> messages_;
  std::size_t next_ = 0;
  int frame_ = 0;
};

void measure(const std::string& pack, std::size_t stride) {
  std::printf("%zu scopes, %zu clients that each see %5zu      %9s %9s %12s\n", scope_count,
              client_count, scope_count / stride, "ms", "copy ms", "bytes/client");
  Arena arena(pack, stride);
  arena.report(
      "all clients join at once", 3,
      [&] {
        arena.join_all();
        arena.serve();
      },
      [&] { arena.leave_all(); });
  arena.report("a frame at rest", runs, [&] { arena.serve(); });
  for (const auto& [name, count] :
       {std::pair{"100 move", 100}, {"1,000 move", 1000}, {"10,000 move", 10000}}) {
    arena.report(name, runs, [&, moving = count] {
      arena.move(static_cast<std::size_t>(moving));
      arena.serve();
    });
  }
  arena.report("1,000 move, 100 transients, 100 slots change", runs, [&] {
    arena.move(1000);
    arena.fight(100);
    arena.serve();
  });
}

}  // namespace
}  // namespace kiln::bench

int main() {
  const kiln::bench::Project project("");
  const std::string pack = project.build("--server");
  for (const std::size_t stride : {1, 10}) {
    kiln::bench::measure(pack, stride);
  }
}
