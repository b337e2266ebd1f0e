#include "replication/session.h"

#include <algorithm>

namespace kiln::test {
namespace {

constexpr double frame_seconds = 1.0 / World::steps_per_second;

}  // namespace

const std::string_view session_content = R"(
Body:
  Extends: Figure
  BirthStandDeathAnimation: {BirthAnimation: Rise, DeathAnimation: Wave}
Glow: {Type: GameDataActorParticle, Particle: Drip}
Smoke: {Type: GameDataActorParticle, Particle: Drip, Fade: true}
Mark: {Type: GameDataActorSite}
Ring: {Type: GameDataActorSite, Socket: hand}
Ping: {Type: GameDataActorSound, Sound: [Beep], LoopCount: 1, IsTransient: true}
Thud: {Extends: Ping}
Ray:
  Type: GameDataParticle
  Systems: {ray: {Loop: true, StartLifetime: 0.5, Emission: {RateOverTime: 60}, Beam: {}}}
Bolt: {Type: GameDataActorBeam, Beam: Ray, Duration: 0, LaunchSocket: hand}
Trail: {Extends: Glow, Socket: hand, ParentRemovalProcedure: Detach}
Arrow: {Type: GameDataActorSegmentedRectangle, Launch: Mark, Impact: Ping}
Hero: {Type: GameDataUnit, Model: Body, ImpactActors: [Thud]}
Herald: {Extends: Hero, ActorArray: [Ping, Mark]}
Gem: {Type: GameDataUnit, ActorArray: [Mark], DeathRemovalDelay: 0.5}
Chime: {Type: GameDataActorSound, Sound: [Beep], LoopCount: 1}
Puff: {Extends: Glow, ForceOneShot: true}
Zap: {Type: GameDataActorBeam, Beam: Ray}
Blush: {Type: GameDataActorHighlight, To: [1, 0, 0, 1], Duration: 1}
Flash: {Type: GameDataActorMaterial, ForceOneShot: true, IntroDuration: 1}
Star: {Extends: Hero, ActorArray: [Chime, Puff, Zap, Blush, Flash]}
Buff: {Type: GameDataActorScope, ActorArray: [Ring]}
Hit: {Type: GameDataActorScope, ActorArray: [Ping]}
)";

void must(const Status& status) {
  if (!status) {
    FAIL(std::string(status.message()));
  }
}

const std::string& session_pack(bool server) {
  static const ScenarioProject for_clients(session_content);
  static const ScenarioProject for_server(session_content);
  static const std::string client_pack = for_clients.build();
  static const std::string server_pack = [] {
    const Outcome outcome = for_server.run("build", {"--server", "-o", for_server.path(".server")});
    REQUIRE_MESSAGE(outcome.status == 0, outcome.out, outcome.err);
    return for_server.path(".server/content.kpak");
  }();
  return server ? server_pack : client_pack;
}

Peer::Peer(const std::string& pack, bool is_server)
    : world(must(World::create({.allocator = &memory.allocator, .server = is_server}))) {
  must(world.content().mount(pack.c_str()));
}

int Peer::scope_count() const {
  int count = 0;
  for (Scope scope = actors.next_scope(); scope; scope = actors.next_scope(scope)) {
    ++count;
  }
  return count;
}

Vector3 Peer::position(Scope scope) const {
  return must(entities.global_transform(actors.entity(scope))).origin;
}

Player::Player(const std::string& pack, const ReplicationClientOptions& options)
    : Peer(pack, false), client(must(ReplicationClient::create(world, options))) {}

int Player::created(std::string_view name) const {
  return static_cast<int>(std::ranges::count(created_, name));
}

void Player::step() {
  world.step(frame_seconds);
  for (const Event& event : world.events()) {
    if (event.kind == Event::Kind::warning) {
      FAIL_CHECK(std::string(event.name));
    } else if (event.kind == Event::Kind::created) {
      created_.emplace_back(event.name);
    }
  }
}

Session::Session(const ReplicationServerOptions& options)
    : Peer(session_pack(true), true), server(must(ReplicationServer::create(world, options))) {}

Player& Session::join() {
  Player& player = players.emplace_back();
  player.id = must(server->add_client());
  return player;
}

Message Session::collect(const Player& player) {
  const std::span<const std::byte> bytes = must(server->collect(player.id));
  return {bytes.begin(), bytes.end()};
}

void Session::deliver(Player& player) {
  const Message message = collect(player);
  player.last_size = message.size();
  must(player.client->receive(message));
}

void Session::frames(int count) {
  for (int frame = 0; frame < count; ++frame) {
    world.step(frame_seconds);
    for (Player& player : players) {
      deliver(player);
      player.step();
    }
  }
}

}  // namespace kiln::test
