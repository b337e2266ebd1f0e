// A server and a client whose content differs, or changes.
#include "replication/session.h"

namespace kiln::test {
namespace {

/// The session's content, with `from` replaced.
std::string content_with(std::string_view from, std::string_view to) {
  std::string content(session_content);
  return content.replace(content.find(from), from.size(), to);
}

constexpr std::string_view hit_line = "Hit: {Type: GameDataActorScope, ActorArray: [Ping]}";

TEST_CASE_FIXTURE(Session, "a client with other content is refused until it has mounted the same") {
  const ScenarioProject other(content_with(hit_line, ""));
  const std::string pack = other.build();
  Player ann(pack);
  ann.id = must(server->add_client());
  const Scope hero = spawn("Hero");
  const Message first = collect(ann);
  const Status status = ann.client->receive(first);
  CHECK(status.code() == ErrorCode::unsupported);
  CHECK(std::string(status.message())
            .starts_with("the server has other content than this client: its fingerprint is "));
  CHECK(ann.scope_count() == 0);

  must(ann.world.content().unmount(pack.c_str()));
  must(ann.world.content().mount(session_pack(false).c_str()));
  must(ann.client->receive(first));
  CHECK(ann[hero]);
}

TEST_CASE_FIXTURE(Session, "a client with partial content is refused only what it lacks") {
  std::string line;
  std::string expected;
  SUBCASE("an unknown id") {
    expected = "the server names `Hit`, which is in no pack that this client has mounted";
  }
  SUBCASE("another definition") {
    line = "Hit: {Type: GameDataActorScope, ActorArray: [Thud]}";
    expected = "the server has other content than this client: they differ in `Hit`";
  }
  const ScenarioProject other(content_with(hit_line, line));
  Player ann(other.build(), {.partial_content = true});
  ann.id = must(server->add_client());
  const Scope hero = spawn("Hero");
  deliver(ann);
  move(hero, {1, 0, 0});
  must(actors.play_transient(hero, "Hit"));
  const Message message = collect(ann);
  CHECK(ann.client->receive(message).message() == expected);
  check_near(ann.position(ann[hero]), {});

  must(ann.world.content().mount(session_pack(false).c_str()));
  must(ann.client->receive(message));
  ann.step();
  CHECK(ann.created("Ping") == 1);
}

TEST_CASE_FIXTURE(Session, "when the server's content changes, its clients' must too") {
  Player& ann = join();
  const Scope hero = spawn("Hero");
  must(actors.set_slot(hero, "aura", "Glow"));
  spawn("Hit");
  frames();
  const Actor glow = ann.actors.find(ann[hero], "Glow");
  must(actors.play_transient(hero, "Hit"));

  const ScenarioProject other(content_with(hit_line, ""));
  const std::string pack = other.build();
  const auto swap_pack = [&](Peer& peer, bool is_server) {
    must(peer.world.content().mount(pack.c_str()));
    must(peer.world.content().unmount(session_pack(is_server).c_str()));
  };
  swap_pack(*this, true);
  const Message message = collect(ann);
  CHECK(ann.client->receive(message).code() == ErrorCode::unsupported);
  swap_pack(ann, false);
  must(ann.client->receive(message));
  must(actors.set_slot(hero, "more", "Glow"));
  frames();
  CHECK(ann.client->scope_count() == 1);
  CHECK(ann.actors.alive(glow));
  CHECK(ann.created("Glow") == 2);
}

}  // namespace
}  // namespace kiln::test
