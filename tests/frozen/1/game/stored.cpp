// What a shipped game has lying about: a patch, a saved subtree, and a server's recorded messages.
#include "game.h"
#include "kiln/prefabs.h"
#include "kiln/replication.h"

namespace frozen {
namespace {

std::vector<std::byte> read_file(const std::string& path) {
  std::FILE* file = std::fopen(path.c_str(), "rb");
  expect(file != nullptr, path.c_str());
  std::vector<std::byte> bytes(1 << 20);
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file));
  std::fclose(file);
  return bytes;
}

/// The patch changes `Coin`, adds `Gem` and removes `Obsolete`.
void apply_patch(const std::string& folder) {
  const std::vector<std::byte> patch = read_file(folder + "/packs/game.patch.kpak");
  kiln::World world = world_with(folder + "/packs/game.kpak");
  kiln::Content content = world.content();
  must(content.prepare("Obsolete"));
  must(content.mount(patch, {.priority = 1, .copy = true}));
  expect(must(content.get<game::Item>("Coin")).weight() == 0.5F);
  expect(must(content.get<game::Item>("Gem")).rarity() == game::Rarity::rare);
  expect(content.prepare("Obsolete").code() == kiln::ErrorCode::not_found);
  must(content.unmount(patch));
  expect(must(content.get<game::Item>("Coin")).weight() == 0.25F);
}

/// It is a `Camp` that was moved, and gained properties and a child.
void load_subtree(const std::string& folder) {
  kiln::World world = world_with(folder + "/packs/game.kpak");
  kiln::Entities entities = world.entities();
  const kiln::Entity camp =
      must(world.prefabs().instantiate_packed(read_file(folder + "/subtree.kpak")));
  must(entities.add_child({}, camp));
  run(world, 0.1);
  expect(about(must(entities.global_transform(entities.find("Camp/Tent/Lid"))).origin, {4, 7, 6}));
  expect(entities.property(camp, "Motto") == "onwards" && entities.property(camp, "Lit") == true);
  expect(entities.property(camp, "Prize") == kiln::Id("Sword"));
  expect(entities.property(entities.find("Tent", camp), "Sleepers") == 3);
  const kiln::Entity guard = entities.find("Guard", camp);
  expect(entities.property(guard, "Patrol.Speed") == 2.0F);
  expect(world.actors().definition(world.actors().scope_of(guard)).id == "Hero");
  expect(must(entities.kind(entities.find("Notes", camp))) == kiln::EntityKind::plain);
}

/// The server spawned `Ann`, `Bob`, `Cy` and `Di`, played one-shots, and moved `Ann`, who has a
/// slot and a bound node. It killed `Bob`, destroyed `Cy` and hid `Di`.
void follow_stream(const std::string& folder) {
  const std::vector<std::byte> bytes = read_file(folder + "/replication.stream");
  kiln::World world = world_with(folder + "/packs/game.kpak");
  kiln::ReplicationClient client = must(kiln::ReplicationClient::create(world, {.max_scopes = 16}));
  int clangs = 0;
  for (std::span<const std::byte> rest = bytes; !rest.empty();) {
    const std::size_t size = must(kiln::ReplicationClient::message_size(rest));
    expect(size > 0);
    must(client.receive(rest.first(size)));
    rest = rest.subspan(size);
    clangs += run(world, 0.5, kiln::Event::Kind::created, "Clang");
  }
  kiln::Entities entities = world.entities();
  const kiln::Entity ann = entities.find("Ann");
  const kiln::Scope scope = world.actors().scope_of(ann);
  expect(clangs == 3 && client.local_scope(client.server_scope(scope)) == scope);
  expect(about(must(entities.global_transform(ann)).origin, {7, 8, 9}));
  expect(world.actors().slot(scope, "mood")->id == "Flash");
  const kiln::Entity hitbox = entities.find("Hitbox", ann);
  expect(entities.property(hitbox, "Armour") == 4 && entities.property(hitbox, "Title") == "Dame");
  expect(!entities.find("Bob") && !entities.find("Cy") && !entities.find("Di"));
}

/// Today's server, on the frozen server's pack, serves today's client on the frozen pack.
void serve(const std::string& folder) {
  kiln::World host = world_with(folder + "/packs/server.kpak", {.server = true});
  kiln::World guest = world_with(folder + "/packs/game.kpak");
  kiln::ReplicationServer server =
      must(kiln::ReplicationServer::create(host, {.visible_by_default = false}));
  kiln::ReplicationClient client = must(kiln::ReplicationClient::create(guest));
  const kiln::ClientId player = must(server.add_client());
  const kiln::Scope hero = must(host.actors().spawn("Hero"));
  must(server.bind_node(hero, must(host.entities().create("Hitbox"))));
  must(server.set_visible(hero, player, true));
  host.step(0.1);
  must(client.receive(must(server.collect(player))));
  expect(server.visible(hero, player) && must(server.backlog(player)).dropped == 0);
  expect(client.scope_count() == 2 && guest.actors().model(client.local_scope(hero)));
  must(server.remove_client(player));
}

}  // namespace

void open_stored(const std::string& folder) {
  for (const auto part : {apply_patch, load_subtree, follow_stream, serve}) {
    part(folder);
  }
}

}  // namespace frozen
