#include "replication/session.h"

namespace kiln::test {
namespace {

/// A version, a size, a sequence number, an empty preamble and a checksum.
constexpr std::size_t envelope_size = 8;

/// How far the birth clip has moved a hero's hand: it rises by 1 along Z in 30 steps.
float risen(const Player& player, Scope hero) {
  return must(player.actors.socket_transform(player.actors.model(player[hero]), "hand")).origin.z;
}

TEST_CASE_FIXTURE(Session, "a server holds shells, and its client plays their actors") {
  Player& ann = join();
  const Scope hero = spawn("Hero", {.transform = {{1, 2, 3}}, .name = "Ajax"});
  frames();
  CHECK_FALSE(actors.model(hero));
  CHECK(world.frame().meshes.empty());
  CHECK(ann.world.frame().meshes.size() == 1);
  CHECK(ann.entities.find("Ajax") == ann.actors.entity(ann[hero]));
  check_near(ann.position(ann[hero]), {1, 2, 3});
}

TEST_CASE_FIXTURE(Session, "a client maps the server's handles to its own, and back") {
  Player& ann = join();
  const Scope own = must(ann.actors.spawn("Gem"));
  const Scope first = spawn("Hero");
  frames();
  CHECK(ann[first] != own);
  CHECK(ann.client->server_scope(ann[first]) == first);
  CHECK_FALSE(ann.client->server_scope(own));
  CHECK_FALSE(ann[Scope{}]);

  must(actors.destroy(first));
  const Scope second = spawn("Gem");
  REQUIRE(second.index == first.index);
  frames();
  CHECK_FALSE(ann[first]);
  CHECK(ann.actors.definition(ann[second]).id == Id("Gem"));
  CHECK(ann.client->scope_count() == 1);
  CHECK(ann.scope_count() == 2);
}

TEST_CASE_FIXTURE(Session, "a scope's size and seed reach every client alike") {
  Player& ann = join();
  const Scope glow = spawn(
      "Glow", {.radius = 2, .volume = Vector3{1, 2, 3}, .position = Vector3{4, 5, 6}, .scale = 3});
  Player& bob = join();
  must(bob.actors.destroy(must(bob.actors.spawn("Mark"))));  // Its own next seed is not Ann's now.
  frames(30);
  const ScopeContext context = must(ann.actors.context(ann[glow]));
  CHECK(context.radius == 2);
  CHECK(context.scale == 3);
  check_near(context.volume.value_or(Vector3{}), {1, 2, 3});
  check_near(context.position, {4, 5, 6});
  CHECK_FALSE(ann.actors.entity(ann[glow]));
  CHECK(ann.world.effects().state_hash() == bob.world.effects().state_hash());
}

TEST_CASE_FIXTURE(Session, "an idle scope costs no bytes, and many moves cost one update") {
  Player& ann = join();
  const Scope hero = spawn("Hero");
  frames(2);
  CHECK(ann.last_size == 0);
  for (int step = 1; step <= 100; ++step) {
    move(hero, {static_cast<float>(step), 0, 7});
  }
  frames();
  CHECK(ann.last_size == envelope_size + 2 + 2 * sizeof(float));
  check_near(ann.position(ann[hero]), {100, 0, 7});
  move(hero, {100, 0, 7});
  frames();
  CHECK(ann.last_size == 0);
  move(hero, {});
  frames();
  check_near(ann.position(ann[hero]), {});
}

TEST_CASE_FIXTURE(Session, "a client gets each part that changed since its own last message") {
  Player& ann = join();
  Player& bob = join();
  const Scope hero = spawn("Hero");
  frames();
  must(entities.set_local_transform(actors.entity(hero), {{}, {0, 1, 0, 0}, {2, 3, 4}}));
  deliver(ann);
  move(hero, {5, 0, 0});
  frames();
  CHECK(ann.last_size == envelope_size + 2 + sizeof(float));
  for (const Player* player : {&ann, &bob}) {
    const Matrix matrix =
        must(player->entities.global_transform(player->actors.entity((*player)[hero])));
    check_near(matrix.origin, {5, 0, 0});
    check_near(matrix.x, {-2, 0, 0});
    check_near(matrix.z, {0, 0, -4});
  }
}

TEST_CASE_FIXTURE(Session, "a scope moves with an ancestor that the client knows nothing of") {
  Player& ann = join();
  const Entity ship = must(entities.create("Ship", {.scale = {10, 10, 10}}));
  const Scope hero = spawn("Hero", {.transform = {{1, 0, 0}}, .parent = ship});
  frames();
  must(entities.set_position(ship, {0, 0, 5}));
  frames();
  check_near(ann.position(ann[hero]), {10, 0, 5});
  move(hero, {3e38F, 0, 0});  // Its global position overflows.
  frames();
  check_near(ann.position(ann[hero]), {10, 0, 5});
}

TEST_CASE_FIXTURE(Session, "what stands on a unit, or lies within its owner, moves for free") {
  Player& ann = join();
  const Scope hero = spawn("Hero");
  const Scope buff = spawn("Buff", {.owner = hero});
  const Scope shared = spawn("Buff", {.entity = actors.entity(hero)});
  const Scope pet =
      spawn("Gem", {.transform = {{0, 1, 0}}, .parent = actors.entity(hero), .owner = hero});
  frames(40);
  move(hero, {5, 0, 0});
  frames();
  CHECK(ann.last_size == envelope_size + 2 + sizeof(float));
  check_near(ann.position(ann[pet]), {5, 1, 0});
  for (const Scope scope : {buff, shared}) {
    CHECK(ann.actors.parent(ann.actors.find(ann[scope], "Ring")) == ann.actors.model(ann[hero]));
  }
  must(entities.reparent(actors.entity(pet), {}));
  frames();
  check_near(ann.position(ann[pet]), {0, 1, 0});
}

TEST_CASE_FIXTURE(Session, "a scope goes on following an entity once the first on it has gone") {
  Player& ann = join();
  const Entity post = must(entities.create("Post", {{1, 0, 0}}));
  const Scope first = spawn("Hero", {.entity = post});
  const Scope second = spawn("Glow", {.entity = post});
  frames();
  must(actors.destroy(first));
  must(entities.set_position(post, {2, 0, 0}));
  frames(2);
  CHECK_FALSE(must(ann.actors.context(ann[second])).killed);
  check_near(ann.position(ann[second]), {2, 0, 0});
  must(actors.destroy(second));
  frames();
  CHECK(ann.entities.count() == 0);
}

TEST_CASE_FIXTURE(Session, "Kill plays a death where the unit last stood, and Destroy does not") {
  Player& ann = join();
  const Scope slain = spawn("Hero");
  const Scope erased = spawn("Hero");
  const Scope buff = spawn("Buff", {.owner = erased});
  frames(40);
  const Scope body = ann[slain];
  const Scope gone = ann[buff];
  move(slain, {9, 0, 0});
  SUBCASE("by a call") {
    must(actors.kill(slain));
  }
  SUBCASE("by the end of its entity") {
    deliver(ann);
    must(entities.destroy(actors.entity(slain)));
  }
  must(actors.destroy(erased));
  frames(30);
  CHECK_FALSE(actors.alive(slain));
  CHECK_FALSE(ann.actors.alive(gone));
  CHECK(ann.world.frame().meshes.size() == 1);
  check_near(ann.position(body), {9, 0, 0});
  frames(31);
  CHECK(ann.scope_count() == 0);
  CHECK(ann.entities.count() == 0);
}

TEST_CASE_FIXTURE(Session, "a corpse can be moved and destroyed, but is not rebuilt") {
  Player& ann = join();
  const Scope gem = spawn("Gem");
  frames();
  must(actors.kill(gem));
  Player& bob = join();
  move(gem, {0, -1, 0});
  frames();
  CHECK(must(ann.actors.context(ann[gem])).killed);
  check_near(ann.position(ann[gem]), {0, -1, 0});
  CHECK(bob.scope_count() == 0);
  must(actors.destroy(gem));
  frames();
  CHECK(ann.scope_count() == 0);
}

TEST_CASE_FIXTURE(Session, "a late joiner sees a unit as it stands, without its birth or its cry") {
  Player& ann = join();
  const Scope herald = spawn("Herald");
  frames();
  Player& bob = join();
  frames(14);
  CHECK(risen(ann, herald) == doctest::Approx(0.5).epsilon(0.1));
  CHECK(risen(bob, herald) == 0);
  CHECK(ann.created("Ping") == 1);
  CHECK(bob.created("Ping") == 0);
  CHECK(bob.created("Mark") == 1);
}

TEST_CASE_FIXTURE(Session, "a copy that the client's game destroyed ignores its server") {
  Player& ann = join();
  const Scope hero = spawn("Hero");
  frames();
  must(ann.actors.destroy(ann[hero]));
  move(hero, {1, 0, 0});
  must(actors.set_slot(hero, "aura", "Glow"));
  must(actors.impact(hero));
  spawn("Buff", {.owner = hero});
  frames();
  CHECK(ann.scope_count() == 0);
  must(actors.kill(hero));
  frames();
  CHECK(ann.client->scope_count() == 0);
}

TEST_CASE_FIXTURE(Session, "either end may be destroyed while scopes live, and made again") {
  Player& ann = join();
  const Scope own = must(ann.actors.spawn("Gem"));
  const Scope doomed = spawn("Gem");
  const Scope hero = spawn("Hero");
  frames();
  server.reset();
  ann.client.reset();
  CHECK(ann.scope_count() == 1);
  CHECK(ann.actors.alive(own));

  must(actors.destroy(doomed));
  const Scope buff = spawn("Buff", {.owner = hero});  // It has a lower index than its owner.
  must(actors.set_slot(hero, "aura", "Glow"));
  move(hero, {3, 0, 0});
  server = must(ReplicationServer::create(world));
  ann.client = must(ReplicationClient::create(ann.world));
  ann.id = must(server->add_client());
  frames();
  CHECK(must(ann.actors.context(ann[buff])).owner == ann[hero]);
  CHECK(ann.actors.find(ann[hero], "Glow"));
  check_near(ann.position(ann[hero]), {3, 0, 0});
}

TEST_CASE_FIXTURE(Session, "each end needs the right kind of world, and live handles") {
  Player& ann = join();
  CHECK(ReplicationServer::create(world).code() == ErrorCode::invalid_state);
  CHECK(ReplicationServer::create(ann.world).code() == ErrorCode::invalid_state);
  CHECK(ReplicationClient::create(world).code() == ErrorCode::invalid_state);
  const Scope hero = spawn("Hero");
  CHECK(server->visible(hero, ann.id));
  CHECK(server->set_visible(Scope{}, ann.id, true).code() == ErrorCode::stale_handle);
  CHECK(server->set_visible(Scope{9, 1}, true).code() == ErrorCode::stale_handle);
  must(server->remove_client(ann.id));
  CHECK_FALSE(server->visible(hero, ann.id));
  for (const ErrorCode code :
       {server->remove_client(ann.id).code(), server->collect(ann.id).code(),
        server->backlog(ann.id).code(), server->set_visible(hero, ann.id, true).code()}) {
    CHECK(code == ErrorCode::stale_handle);
  }
}

}  // namespace
}  // namespace kiln::test
