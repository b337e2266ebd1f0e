#include <algorithm>
#include <cstring>
#include <vector>

#include "director/show.h"
#include "support/random.h"
#include "support/rationed_allocator.h"
#include "support/repacked.h"

namespace kiln::test {
namespace {

using PackBytes = std::vector<std::byte>;

PackBytes pack_of(std::string_view content) {
  const Sandbox project(content);
  project.build();
  const std::string text = project.read("baked/content.kpak");
  const std::span<const std::byte> bytes = std::as_bytes(std::span(text));
  return {bytes.begin(), bytes.end()};
}

template <class T>
std::byte* find_value(PackBytes& bytes, T value) {
  const auto found = std::ranges::search(bytes, std::as_bytes(std::span(&value, 1)));
  REQUIRE_FALSE(found.empty());
  return found.data();
}

template <class T>
auto replacing(T old, T forged) {
  return [=](PackBytes& bytes) { std::memcpy(find_value(bytes, old), &forged, sizeof forged); };
}

/// Points the link to `Q` at another id of one letter.
auto relinking(Id id) {
  return [=](PackBytes& bytes) {
    std::byte* link = find_value(bytes, Id("Q").hash);
    std::memcpy(link, &id.hash, sizeof id.hash);
    link[layout::follow(link + sizeof id.hash) - link] = static_cast<std::byte>(id.name[0]);
  };
}

/// What `play` says of `S`, once its record has been forged.
template <class Forge>
std::string refusal_after(std::string_view steps, std::string_view on_cancel, Forge forge) {
  const std::string content = sequence_of(steps, on_cancel) +
                              "Q: {Type: GameDataSequence, Steps: [{Publish: Done}]}\n"
                              "W: {Type: GameDataSequence, Steps: [{Wait: 1}]}";
  const PackBytes pack = repacked(pack_of(content), [&](PackItem& item, PackBytes& bytes) {
    if (item.name == "S") {
      forge(bytes);
    }
  });
  World world = granted(World::create());
  REQUIRE(world.content().mount(pack));
  return world.sequences().play("S").message();
}

TEST_CASE("the runtime refuses in a forged pack what the compiler would have") {
  CHECK(refusal_after("{Repeat: {Steps: [{Wait: 0.123}]}}", "", replacing(0.123F, 0.0F)) ==
        "sequence `S`, step 1 `Repeat`: it repeats for ever, and none of its steps waits");
  CHECK(refusal_after("{Wait: 1}", "{Repeat: {Count: 12345, Steps: [{Publish: Again}]}}",
                      replacing(12345U, UINT32_MAX))
            .ends_with("the sequence has more than 65536 steps"));
  CHECK(refusal_after("{Wait: 1}", "{Sequence: Q}", relinking("W")) ==
        "sequence `S`, step 2 `W`: it waits, but clean-up must finish at once");
  CHECK(refusal_after("{Sequence: Q}", "", relinking("S")).find("itself") != std::string::npos);
}

TEST_CASE("a forged pack that nests many huge sequences is refused before it takes much memory") {
  const auto bytes_held = [](int count) {
    std::string content =
        "Q: {Type: GameDataSequence, Steps: [{Wait: 1}]}\n"
        "a: {Type: GameDataSequence, Steps: [{Wait: 1}]}\n";
    for (char name = 'b'; name <= 'n'; ++name) {
      content += fmt::format(
          "'{0}': {{Type: GameDataSequence, Steps: [{{Sequence: '{1}'}}, {{Sequence: '{1}'}}]}}\n",
          name, static_cast<char>(name - 1));
    }
    std::string steps;
    for (int index = 0; index < count; ++index) {
      content +=
          fmt::format("Part{}: {{Type: GameDataSequence, Steps: [{{Sequence: Q}}]}}\n", index);
      steps += fmt::format("{{Sequence: Part{}}}, ", index);
    }
    const PackBytes pack = repacked(pack_of(content + sequence_of(steps + "{Wait: 1}")),
                                    [](PackItem& item, PackBytes& bytes) {
                                      if (item.name.starts_with("Part")) {
                                        relinking("n")(bytes);
                                      }
                                    });
    RationedAllocator allocator;
    World world = granted(World::create({.allocator = &allocator}));
    REQUIRE(world.content().mount(pack));
    CHECK(std::string(world.sequences().play("S").message()) ==
          "sequence `S` has more than 65536 steps");
    return allocator.bytes_held;
  };
  CHECK(bytes_held(40) < bytes_held(4) * 11 / 10);
}

TEST_CASE("a sequence that is damaged under a right hash is refused, or plays safely") {
  const PackBytes pack =
      pack_of(sequence_of("{Spawn: Crate}, {Parallel: [{Tween: {Entity: Crate, Rotation: [0, 9, "
                          "0], Duration: 0.03}}, {WaitFrames: 1}, "
                          "{Sequence: [{Do: {Action: a, Arguments: {b: [c, 1]}}}, {DoBlocking: "
                          "a}]}]}, {SetSlot: {Slot: s, Actor: Spot}}, "
                          "{PlayTransient: Spot}, {Repeat: {Count: 2, Steps: [{WaitUntil: "
                          "{Condition: c, Timeout: 0.02}}]}}",
                          "{Free: Crate}, {ClearSlot: s}") +
              "Crate: {Type: GameDataPrefab, Root: {}}\nSpot: {Type: GameDataActorSite}");
  constexpr std::uint32_t words[] = {0, 1, 2, 4, 10, 11, 12, 15, 16, 17, 0x7f7fffff};
  Random random(8);
  int played = 0;
  for (int round = 0; round < 400; ++round) {
    const PackBytes damaged = repacked(pack, [&](PackItem& item, PackBytes& bytes) {
      if (item.name == "S") {
        std::memcpy(&bytes[random.below(bytes.size() / 4) * 4], &random.pick(words), 4);
      }
    });
    World world = granted(World::create());
    REQUIRE(world.content().mount(damaged));
    played += world.sequences().play("S", granted(world.entities().create("Source"))) ? 1 : 0;
    world.step(0.05);
  }
  CHECK(played > 50);
  CHECK(played < 350);
}

TEST_CASE("a run outlives its pack, and the next takes the new steps but is still its rival") {
  const auto version = [](std::string_view word) {
    return pack_of(
        fmt::format("S: {{Type: GameDataSequence, Concurrency: RejectPerSource, Steps: [{{Wait: "
                    "0.1}}, {{Sequence: Say}}]}}\n"
                    "Say: {{Type: GameDataSequence, Steps: [{{Do: {{Action: say, Arguments: "
                    "{{Word: {}}}}}}}]}}",
                    word));
  };
  PackBytes old = version("old");
  PackBytes fresh = version("new");
  std::string said;
  World world = granted(World::create());
  Sequences sequences = world.sequences();
  REQUIRE(sequences.register_action("say", [&](const Property& arguments) {
    said += *arguments.field("Word").as<std::string_view>();
  }));
  REQUIRE(world.content().mount(old));
  CHECK(granted(sequences.play("S")));
  REQUIRE(world.content().replace(old, fresh));
  old = PackBytes();
  CHECK_FALSE(granted(sequences.play("S")));
  world.step(0.2);
  CHECK(granted(sequences.play("S")));
  REQUIRE(world.content().unmount(fresh));
  fresh = PackBytes();
  world.step(0.2);
  CHECK(said == "oldnew");
  CHECK(sequences.play("S").code() == ErrorCode::not_found);
}

}  // namespace
}  // namespace kiln::test
