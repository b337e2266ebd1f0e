// Packs are swapped and unmounted under a world in which one of everything lives. They are mounted
// as copies, so that AddressSanitizer sees any view that outlives its pack.

#include <doctest/doctest.h>

#include <set>

#include <algorithm>

#include "kiln/animations.h"
#include "kiln/grids.h"
#include "kiln/pools.h"
#include "kiln/sequences.h"
#include "support/pack_files.h"
#include "support/random.h"
#include "support/rationed_allocator.h"
#include "support/scenario.h"

namespace kiln::test {
namespace {

/// `@` stands for the version's number.
constexpr std::string_view cast[] = {
    "Other: {Extends: Figure, AssetLayerScale: @}",
    "Look: {Type: GameDataMaterial, AlphaCutoff: 0.@}",
    "Body: {Type: GameDataActorModel, Model: Other, Scale: @}",
    "Cloak: {Type: GameDataActorAdditionModel, Model: Other}",
    "Spray: {Extends: Drip, Systems: {drops: {StartSize: @, Renderer: {Material: Look}}}}",
    "Aura: {Type: GameDataActorParticle, Particle: Spray, Socket: hand}",
    "Ray: {Type: GameDataActorBeam, Beam: Spray}",
    "Floor: {Type: GameDataActorGrid, GridSize: @, StateModels: [Other]}",
    "Lane: {Type: GameDataActorSegmentedRectangle, Center: {Actor: Body, Length: @}}",
    "Ring: {Type: GameDataActorSegmentedSector, RadiusActor: Body, Radius: @}",
    "Hum: {Type: GameDataActorSound, Sound: [Beep], CutoffDistance: @00}",
    "Label: {Type: GameDataActorText, Text: v@}",
    "Spot: {Type: GameDataActorSite, Scale: @, MiniMapIcon: {}}",
    "Flash: {Type: GameDataActorHighlight, To: '#@0@0@0', RepeatBehavior: Forever}",
    "Coat: {Type: GameDataActorMaterial, Material: Look, PropertyAnimations: [{PropertyName: p@}]}",
    "Strike: {Type: GameDataActorAction, LaunchSocket: hand}",
    "Hero: {Type: GameDataUnit, Model: Other, ActorArray: [Cloak, Aura, Flash, Coat, Strike]}",
    ("Props: {Type: GameDataActorScope, ActorArray: [Body, Ray, Floor, Lane, Ring, Hum, Label, "
     "Spot]}"),
    "Camp: {Type: GameDataPrefab, Root: {Name: Camp@, Children: {Guard: {Unit: Hero}}}}",
    ("Story: {Type: GameDataSequence, Steps: [{Wait: 0.3}, {Publish: Done@}, {PlayTransient: "
     "Props}]}"),
};

std::string cast_of(char version) {
  std::string content;
  for (const std::string_view line : cast) {
    content.append(line) += '\n';
  }
  std::ranges::replace(content, '@', version);
  return content;
}

std::vector<std::byte> pack_of_cast(const std::string& content) {
  const ScenarioProject project(content);
  project.build();
  return file_bytes(project, "baked/content.kpak");
}

/// Every id of the cast is something else: a site, which nothing can link to as it did.
std::string recast() {
  std::string content;
  for (const std::string_view line : cast) {
    content += marker(line.substr(0, line.find(':')), 1);
  }
  return content;
}

struct LivingWorld {
  explicit LivingWorld(std::span<const std::byte> pack) : mounted(pack) {
    REQUIRE(error_of(world.content().mount(pack, {.copy = true})) == "");
    populate();
  }

  void populate() {
    Actors actors = world.actors();
    hero = *actors.spawn("Hero");
    const Scope far = *actors.spawn("Hero", {.transform = {.position = {6, 0, 0}}});
    props = *actors.spawn("Props", {.target = far, .source = hero});
    REQUIRE(error_of(actors.set_slot(hero, "buff", "Aura")) == "");
    REQUIRE(error_of(world.animations().play(actors.model(hero), "Wave", {.looping = true})) == "");
    REQUIRE(error_of(world.grids().set_bounds(actors.find(props, "Floor"), {0, 0, 2, 2})) == "");
    REQUIRE(error_of(world.grids().fill(actors.find(props, "Floor"), 0)) == "");
    effect = *world.effects().create("Spray");
    REQUIRE(error_of(world.pools().configure("Camp", {.preload = 2})) == "");
    camp = *world.pools().take("Camp");
    REQUIRE(error_of(world.sequences().play("Story", actors.entity(hero))) == "");
  }

  void swap(std::span<const std::byte> pack) {
    REQUIRE(error_of(world.content().replace(std::exchange(mounted, pack), pack)) == "");
  }

  /// Reads all that the world offers which could lie in a pack, and returns what it would draw.
  std::set<std::string> look() {
    std::string read;
    for (const Event& event : world.events()) {
      read += event.name;
    }
    Actors actors = world.actors();
    for (Scope scope = actors.next_scope(); scope; scope = actors.next_scope(scope)) {
      read += actors.definition(scope).id.name;
      read += actors.slot(scope, "buff").value_or(ActorSlot()).id.name;
      read += world.animations().showing(actors.model(scope)).value_or(PlaybackState()).clip;
      for (Actor actor = actors.first_child(scope); actor; actor = actors.next_sibling(actor)) {
        read += actors.definition(actor).id.name;
      }
    }
    read += world.entities().name(camp);
    PoolStats pools[1];
    read += world.pools().dump(pools) > 0 ? pools[0].prefab.name : "";
    world.state_hash();
    return drawn(world.frame());
  }

  std::set<std::string> drawn(const Frame& frame) {
    std::set<std::string> things;
    for (const MeshDraw& mesh : frame.meshes) {
      const Blob indices = mesh.baked.meshes()[mesh.mesh].indices();
      things.insert(fmt::format("mesh {} {} {} {}", mesh.model.name, mesh.material.name,
                                mesh.properties.empty() ? "" : mesh.properties[0].name,
                                world.content().blob(indices).size()));
    }
    for (const ParticleBatch& batch : frame.particles.batches) {
      things.insert(
          fmt::format("particles {} {:.0f}", batch.material.name, batch.instances[0].size));
    }
    for (const Voice& voice : frame.voices) {
      things.insert(
          fmt::format("voice {} {}", voice.sound.name, voice.definition.baked()->frames()));
    }
    for (const TextDraw& text : frame.texts) {
      things.insert(fmt::format("text {} {} {}", text.font.name, text.atlas.width(),
                                text.glyphs.back().bottom_right.x));
    }
    for (const MapIcon& icon : frame.icons) {
      things.insert(fmt::format("icon {}", icon.icon.z_index()));
    }
    return things;
  }

  /// Looks both before the first step and after the last.
  std::string play(int steps) {
    look();
    for (int step = 0; step < steps; ++step) {
      world.step(1.0 / 60);
    }
    std::string text;
    for (const std::string& thing : look()) {
      text += thing + '\n';
    }
    return text;
  }

  RationedAllocator allocator;
  World world = std::move(*World::create({.allocator = &allocator}));
  std::span<const std::byte> mounted;
  Scope hero;
  Scope props;
  Effect effect;
  Entity camp;
};

struct Versions {
  std::vector<std::byte> first = pack_of_cast(cast_of('1'));
  std::vector<std::byte> second = pack_of_cast(cast_of('2'));
  std::vector<std::byte> retyped = pack_of_cast(recast());
  std::vector<std::byte> emptied = pack_of_cast("");
};

const Versions& versions() {
  static const Versions built;
  return built;
}

TEST_CASE("after a swap, what lives shows as it would have from the new pack") {
  LivingWorld swapped(versions().first);
  LivingWorld fresh(versions().second);
  CHECK(swapped.play(5) != fresh.play(5));
  swapped.swap(versions().second);
  const std::string shown = swapped.play(5);
  CHECK(shown == fresh.play(5));
  for (const char* kind : {"mesh Other Look p2", "particles Look 2", "voice", "text", "icon"}) {
    CHECK_MESSAGE(shown.find(kind) != std::string::npos, std::string(kind));
  }
  CHECK(swapped.world.actors().alive(swapped.hero));
  CHECK(swapped.world.actors().alive(swapped.props));
  CHECK(swapped.world.effects().exists(swapped.effect));
  CHECK(swapped.world.entities().alive(swapped.camp));
}

TEST_CASE("swapping in an equal pack changes nothing") {
  LivingWorld swapped(versions().first);
  LivingWorld left(versions().first);
  for (int round = 0; round < 4; ++round) {
    CHECK(swapped.play(8) == left.play(8));
    swapped.swap(versions().first);
    CHECK(swapped.world.state_hash() == left.world.state_hash());
  }
}

TEST_CASE("what lives ends when its pack is unmounted, and can be spawned again after") {
  LivingWorld living(versions().first);
  const std::string before = living.play(5);
  REQUIRE(error_of(living.world.content().unmount(living.mounted)) == "");
  CHECK(living.play(30) == "");
  CHECK(!living.world.effects().exists(living.effect));
  CHECK(living.world.actors().spawn("Hero").code() == ErrorCode::not_found);
  REQUIRE(error_of(living.world.content().mount(living.mounted, {.copy = true})) == "");
  living.populate();
  CHECK(living.play(5) == before);
}

TEST_CASE("definitions may be edited, change type or go, at any moment") {
  Random random(5);
  for (int round = 0; round < 12; ++round) {
    LivingWorld living(versions().first);
    for (int change = 0; change < 3; ++change) {
      living.play(static_cast<int>(random.below(14)));
      if (random.chance(3)) {
        (void)living.world.actors().kill(random.chance() ? living.hero : living.props);
      }
      living.swap(change < 2 && !random.chance(4) ? versions().second
                  : random.chance()               ? versions().retyped
                                                  : versions().emptied);
    }
    CHECK(living.play(25).find("Other") == std::string::npos);
  }
}

TEST_CASE("memory stays flat over many reloads") {
  LivingWorld living(versions().first);
  living.play(120);
  std::vector<std::size_t> held;
  for (int round = 0; round < 30; ++round) {
    for (const auto* pack : {&versions().second, &versions().first}) {
      living.swap(*pack);
      living.play(1);
    }
    held.push_back(living.allocator.bytes_held);
  }
  CHECK(held.back() <= held[10]);
}

TEST_CASE("packs cannot change from within a callback") {
  const ScenarioProject project(
      "Meddle: {Type: GameDataSequence, Steps: [{Wait: 0.05}, {Do: meddle}]}");
  project.build();
  World world = world_with(project, {"baked/content.kpak"});
  const std::string path = project.path("baked/content.kpak");
  ErrorCode code = ErrorCode::none;
  const auto meddle = [&] { code = world.content().unmount(path.c_str()).code(); };
  REQUIRE(error_of(world.sequences().register_action("meddle", meddle)) == "");
  REQUIRE(error_of(world.sequences().play("Meddle")) == "");
  world.step(0.2);
  CHECK(code == ErrorCode::invalid_state);
  CHECK(error_of(world.content().prepare("Meddle")) == "");
}

}  // namespace
}  // namespace kiln::test
