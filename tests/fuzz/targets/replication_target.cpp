// The target that gives a client messages. Each part is a preamble and records, which are given
// their fingerprints, sequence number and checksum here.
#include <cstring>

#include "fuzz/targets/compiling.h"
#include "fuzz/targets/game.h"
#include "fuzz/targets/targets.h"
#include "kiln/replication.h"
#include "pack/catalog.h"
#include "replication/wire.h"

namespace kiln::fuzz {
namespace {

/// So that an input outlasts changes to how its content is compiled.
void mend_fingerprints(std::string& body) {
  static const std::unique_ptr<Catalog> catalog = [] {
    auto made = std::make_unique<Catalog>(system_allocator(), std::span<const DeepCheck>());
    must(made->mount(must(Pack::open_memory(menagerie_pack()))));
    return made;
  }();
  replication::Reader in(bytes_in(body));
  const auto mend = [&](std::uint64_t fingerprint) {
    in.hash();
    if (!in.failed()) {
      std::memcpy(&body[in.offset() - sizeof fingerprint], &fingerprint, sizeof fingerprint);
    }
  };
  const std::uint64_t head = in.number();
  if (head % 2 != 0) {
    mend(catalog->fingerprint());
  }
  for (std::uint64_t count = head / 2; count > 0 && !in.failed(); --count) {
    if (const std::string_view name = in.text(UINT32_MAX, ""); !name.empty()) {
      mend(catalog->fingerprint(name));
    }
  }
}

bool try_messages(const Parts& input) {
  Game game;
  must(game.world().content().mount(menagerie_pack()));
  std::uint64_t taken = 0;
  {
    Result<ReplicationClient> client = ReplicationClient::create(game.world(), {.max_scopes = 64});
    for (Part part : input) {
      static_cast<void>(client->receive(bytes_in(part.bytes)));  // As it is, it tries the envelope.
      mend_fingerprints(part.bytes);
      replication::Writer sealed(system_allocator());
      replication::seal(sealed, taken, bytes_in(part.bytes), {});
      const std::vector message(sealed.written().begin(), sealed.written().end());
      const std::uint64_t before = game.world().state_hash();
      const Status status = client->receive(message);
      if (!status) {
        ensure(status.code() == ErrorCode::out_of_memory || game.world().state_hash() == before,
               "a refused message changed the world", status.message());
        break;
      }
      ++taken;
      game.play(1);
    }
    game.read_entities(game.world().entities().root());
  }
  game.finish();
  return taken == input.size();
}

/// What a server says while it does all that it can with `unit` and `actor`.
Parts record_server(Id unit, Id actor, bool binds_node) {
  Game game({.server = true});
  must(game.world().content().mount(menagerie_pack()));
  Actors actors = game.world().actors();
  Entities entities = game.world().entities();
  Result<ReplicationServer> server = ReplicationServer::create(game.world());
  const ClientId client = *server->add_client();
  Parts messages;
  const auto send = [&] {
    game.play(1);
    const replication::Envelope envelope = must(replication::unseal(must(server->collect(client))));
    messages.push_back({"it.message", text_of(envelope.bytes.subspan(envelope.body))});
  };

  const Scope first = must(actors.spawn(unit, {.transform = {{1, 2, 3}}, .name = "First"}));
  const Scope second = must(actors.spawn(actor, {.entity = actors.entity(first)}));
  const Scope third = must(actors.spawn(actor, {.radius = 2,
                                                .volume = Vector3{1, 2, 3},
                                                .owner = first,
                                                .position = Vector3{4, 0, 0},
                                                .scale = 2,
                                                .duration = 1}));
  must(actors.set_slot(first, "aura", actor));
  const Entity node = *entities.create("Node", {}, actors.entity(first));
  if (binds_node) {
    for (const Property value : {Property(true), Property(-7), Property(0.5F), Property("text"),
                                 Property(Vector3{1, 2, 3}), Property(Color()), Property(unit)}) {
      must(entities.set_property(node, name_of(value.type()), value));
    }
    must(server->bind_node(first, node));
  }
  send();
  must(entities.set_local_transform(actors.entity(first), {{0, 1, 0}, {0, 1, 0, 0}, {2, 2, 2}}));
  must(entities.set_property(node, name_of(Property::Type::text), "other"));
  must(actors.set_source(third, second));
  must(actors.set_slot(first, "aura", actor, SameId::restarts));
  must(actors.play_transient(first, actor, 0.5F));
  must(actors.impact(first));
  send();
  must(actors.destroy(second));
  must(binds_node ? server->set_visible(first, false) : actors.kill(first));
  send();
  return messages;
}

std::vector<Parts> message_seeds() {
  return {record_server("Gem", "Mark", true), record_server("Gem", "Ping", false),
          record_server("Hero", "Blush", true), record_server("Hero", "Arrow", false),
          record_server("Gem", "Zap", false)};
}

}  // namespace

const Target replication_target{"replication", try_messages, message_seeds};

}  // namespace kiln::fuzz
