// What a client does with a message that it must not carry out.
#include <functional>
#include <limits>
#include <memory>

#include "kiln/property.h"
#include "replication/records.h"
#include "replication/session.h"

namespace kiln::test {
namespace {

using namespace replication;

Message sealed(std::uint64_t sequence, Bytes body) {
  Writer out(system_allocator());
  seal(out, sequence, body, {});
  return {out.written().begin(), out.written().end()};
}

/// A player who holds a few scopes, and the next message for it, which has every kind of record.
struct Intercepted : Session {
  Intercepted() {
    const Scope spy = spawn("Hero");
    const Scope gem = spawn("Gem");
    const Scope erased = spawn("Gem");
    const Scope slain = spawn("Glow");
    frames();
    move(hero, {1, 2, 3});
    must(actors.set_slot(hero, "aura", "Smoke"));
    must(actors.play_transient(hero, "Hit", 0.5F));
    must(actors.impact(hero));
    spawn("Buff", {.radius = 1, .owner = hero, .source = spy, .scale = 2});
    const Entity node = must(entities.create("Hitbox", {{0, 1, 0}}, actors.entity(hero)));
    must(entities.set_property(node, "name", "left"));
    must(entities.set_property(node, "size", Vector3{1, 1, 1}));
    must(server->bind_node(hero, node));
    show(spy, ann, false);
    must(actors.kill(gem));
    must(actors.destroy(erased));
    must(actors.kill(slain));
    message = collect(ann);
    state = ann.world.state_hash();
  }

  /// Gives the player a message, which must fail and change nothing.
  Status refused(const Message& bytes) {
    const Status status = ann.client->receive(bytes);
    CHECK_FALSE(status);
    CHECK(ann.world.state_hash() == state);
    CHECK(ann.client->scope_count() == 5);
    return status;
  }
  /// The refusal of a well-sealed message that first destroys a scope, and then goes wrong.
  std::string refusal_of(const std::function<void(Writer&)>& write) {
    Writer body(system_allocator());
    body.number(0);
    write_head(body, {Kind::destroy, 1}, 0);
    write(body);
    return refused(sealed(1, body.written())).message();
  }

  Player& ann = join();
  Scope hero = spawn("Hero");
  Message message;
  std::uint64_t state = 0;
};

TEST_CASE_FIXTURE(Intercepted, "every truncated message is refused, and changes nothing") {
  for (std::size_t size = 1; size < message.size(); ++size) {
    const Message prefix(message.begin(), message.begin() + static_cast<std::ptrdiff_t>(size));
    CHECK(std::string(refused(prefix).message()).starts_with("the message is cut short"));
    CHECK(must(ReplicationClient::message_size(prefix)) == 0);
  }
  Message longer = message;
  longer.push_back(std::byte{1});
  CHECK(refused(longer).code() == ErrorCode::damaged);
  CHECK(must(ReplicationClient::message_size(longer)) == message.size());
  must(ann.client->receive(message));
  CHECK(ann.actors.slot(ann[hero], "aura"));
}

TEST_CASE_FIXTURE(Intercepted, "every flipped bit is refused, and changes nothing") {
  for (std::size_t bit = 0; bit < message.size() * 8; ++bit) {
    Message flipped = message;
    flipped[bit / 8] ^= std::byte{1} << bit % 8;
    static_cast<void>(refused(flipped));
  }
  must(ann.client->receive(message));
}

TEST_CASE("damage behind a good checksum is refused whole, or is harmless") {
  auto session = std::make_unique<Intercepted>();
  const Message whole = session->message;
  const Envelope envelope = must(unseal(whole));
  const Bytes body = envelope.bytes.subspan(envelope.body);
  int accepted = 0;
  int refused = 0;
  const auto attempt = [&](Bytes damaged) {
    Player& ann = session->ann;
    if (ann.client->receive(sealed(1, damaged))) {
      ++accepted;
      ann.world.step(0.05);
      ann.world.frame();
      session = std::make_unique<Intercepted>();
    } else {
      ++refused;
      CHECK(ann.world.state_hash() == session->state);
    }
  };
  for (std::size_t at = 0; at < body.size(); ++at) {
    attempt(body.first(at));
    for (const std::byte flip : {std::byte{0x01}, std::byte{0x08}, std::byte{0xff}}) {
      Message damaged(body.begin(), body.end());
      damaged[at] ^= flip;
      attempt(damaged);
    }
  }
  CHECK(accepted > 50);
  CHECK(refused > 300);
}

TEST_CASE_FIXTURE(Intercepted, "a message of another version, size or turn says so") {
  Message newer = message;
  newer[0] = std::byte{2};
  CHECK(std::string(refused(newer).message()) ==
        "the message has format version 2, but this client reads version 1");
  CHECK(ReplicationClient::message_size(newer).code() == ErrorCode::unsupported);
  const Message huge{std::byte{1}, std::byte{0xff}, std::byte{0xff}, std::byte{0xff}, std::byte{2}};
  CHECK(ReplicationClient::message_size(huge).code() == ErrorCode::limit_exceeded);

  move(hero, {});
  const Message next = collect(ann);
  CHECK(std::string(refused(next).message()) ==
        "this is message 2, but the client needs message 1: each must arrive once, and in order");
  must(ann.client->receive(message));
  CHECK(ann.client->receive(message).code() == ErrorCode::invalid_state);
  must(ann.client->receive(next));
}

TEST_CASE_FIXTURE(Intercepted, "a record that makes no sense is named") {
  const auto opens = [](const Opening& opening, Parts parts = 0) {
    return [=](Writer& out) {
      write_head(out, {Kind::open, 9}, 1);
      write_opening(out, opening);
      write_parts(out, parts, identity_pose);
    };
  };
  const auto updates = [](Parts parts, const std::function<void(Writer&)>& rest) {
    return [=](Writer& out) {
      write_head(out, {Kind::update, 0}, 1);
      out.number(parts);
      rest(out);
    };
  };
  const auto sets_slot = [&](const Slot& slot) {
    return updates(part::slots, [=](Writer& out) {
      out.number(1);
      write_slot(out, slot);
    });
  };
  const std::vector<std::pair<std::string, std::function<void(Writer&)>>> cases{
      {"scope 1 is not open",
       [](Writer& out) {
         write_head(out, {Kind::kill, 1}, 1);
       }},
      {"index is out of range",
       [](Writer& out) {
         write_head(out, {Kind::kill, 0}, 2);
       }},
      {"has an owner that is not open", opens({.generation = 1, .has_entity = true, .owner = 1})},
      {"shares an entity that is not there",
       opens({.generation = 1, .has_entity = true, .entity_of = 9})},
      {"has neither an entity nor a position", opens({.generation = 1})},
      {"has no entity to move", opens({.generation = 1, .position = Vector3{}}, 1)},
      {"has no owner to lie within",
       opens({.generation = 1, .has_entity = true}, part::within_owner)},
      {"a name has a `/`", opens({.generation = 1, .has_entity = true, .name = "a/b"})},
      {"as a step of a path", opens({.generation = 1, .has_entity = true, .name = ".."})},
      {"is negative", opens({.generation = 1, .has_entity = true, .radius = -1.0F})},
      {"id number 40, which was never named",
       opens({.generation = 1, .id = 40, .has_entity = true})},
      {"a number is not finite",
       updates(1, [](Writer& out) { out.plain(std::numeric_limits<float>::infinity()); })},
      {"a part that is unknown", updates(part::all + 1, [](Writer& /*out*/) {})},
      {"too many slots", updates(part::slots, [](Writer& out) { out.number(UINT32_MAX); })},
      {"a slot has no name", sets_slot({"", 1})},
      {"has `Hero` put in a slot, but that is a GameDataUnit", sets_slot({"aura", 1})},
      {"has a value that was never named", updates(part::values,
                                                   [](Writer& out) {
                                                     out.number(1);
                                                     write_value_head(out, 1, "second");
                                                     write_property(out, true);
                                                   })},
      {"more than 4096 transients and impacts",
       [](Writer& out) {
         for (std::uint32_t count = 0; count <= max_one_shots; ++count) {
           write_head(out, {Kind::impact, 0}, count == 0 ? 1 : 0);
         }
       }},
  };
  for (const auto& [expected, write] : cases) {
    const std::string refusal = refusal_of(write);
    CHECK_MESSAGE(refusal.find(expected) != std::string::npos, refusal);
  }
  must(ann.client->receive(message));
}

TEST_CASE_FIXTURE(Session, "a client holds no more scopes than it allows") {
  Player ann(session_pack(false), {.max_scopes = 2});
  ann.id = must(server->add_client());
  spawn("Gem");
  const Scope second = spawn("Gem");
  deliver(ann);
  spawn("Gem");
  show(second, ann, false);
  deliver(ann);
  show(second, ann, true);
  CHECK(ann.client->receive(collect(ann)).code() == ErrorCode::limit_exceeded);
  CHECK(ann.scope_count() == 2);
}

}  // namespace
}  // namespace kiln::test
