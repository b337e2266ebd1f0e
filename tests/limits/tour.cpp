#include "tour.h"

#include <fmt/core.h>

#include "kiln/animations.h"
#include "kiln/effect_builder.h"
#include "kiln/grids.h"
#include "kiln/pools.h"
#include "kiln/prefabs.h"
#include "kiln/segments.h"
#include "kiln/sequences.h"
#include "kiln/texts.h"
#include "source/system.h"

namespace kiln::test {
namespace {

/// `@` is the version's number.
constexpr std::string_view tour_content = R"(
Body: {Extends: Figure, Radius: @, BirthStandDeathAnimation: {DeathAnimation: Fall}}
Burst:
  Type: GameDataParticle
  Systems:
    core: {MaxParticles: @0, StartLifetime: 0.2, Emission: {RateOverTime: 30}, Trails: {},
           SubEmitters: [{Type: Death, System: puff}], Lights: {}}
    puff: {MaxParticles: 8, StartLifetime: 0.1, Emission: {Bursts: [{Count: 1}]}}
Aura: {Type: GameDataActorParticle, Particle: Burst, Socket: hand, Fade: true}
Mark: {Type: GameDataActorSite, MiniMapIcon: {}, Scale: @}
Ping: {Type: GameDataActorSound, Sound: [Beep], LoopCount: 1}
Flash: {Type: GameDataActorHighlight, To: "#ff000@"}
Face: {Type: GameDataFont, CharacterRanges: [], PixelsPerEm: 8}
Sign: {Type: GameDataActorText, Font: Face, Text: Hi, FontSize: @0}
Board: {Type: GameDataActorGrid, GridSize: @, StateModels: [Figure]}
Arrow: {Type: GameDataActorSegmentedRectangle, Center: {Actor: Mark, Length: @}}
Hero: {Type: GameDataUnit, Model: Body, ActorArray: [Aura, Sign, Board, Arrow],
       ImpactActors: [Ping], DeathRemovalDelay: 0.1}
Gem: {Type: GameDataUnit, Model: Body, ActorArray: [Mark]}
Guard:
  Type: GameDataPrefab
  Root:
    Properties: {Health: @}
    Behaviours: {Note: {Speed: @}}
    Children: {Hand: {Unit: Gem}}
Camp: {Type: GameDataLevel, Root: {Children: {Sentry: {Prefab: Guard, Position: [@, 0, 0]}}}}
Cave: {Type: GameDataLevel, Root: {Children: {Bat: {Unit: Gem}, Rock: {}}}}
Salute:
  Type: GameDataSequence
  Steps:
    - Do: cheer
    - Spawn: {Prefab: Guard, Name: Extra}
    - Parallel: [{PlayTransient: Ping}, {Wait: 0.0@}]
    - Free: Extra
    - Publish: Saluted
)";

std::string tour_version(char number) {
  std::string text(tour_content);
  std::ranges::replace(text, '@', number);
  return text;
}

/// Keeps the value of a success.
template <class T, class Place>
Status keep(Result<T> result, Place& place) {
  if (result) {
    place = std::move(*result);
  }
  return result.status();
}

draft::GameDataParticle coded_effect(float rate) {
  draft::GameDataParticle effect;
  draft::ParticleSystem& system = draft::add_system(effect, "sparks");
  system.max_particles = 16;
  system.start_lifetime = draft::constant(0.2F);
  system.emission.emplace().rate_over_time = draft::constant(rate);
  draft::BeamBuilder().jitter(4, 0.1F, 10).add_to(effect, "beam");
  return effect;
}

}  // namespace

TourPacks::TourPacks() : project(tour_version('1')) {
  project.write("kiln.yaml", "Schemas: [.game.yaml]\nCompression: Zstd");
  project.write(".game.yaml", "Types: {Note: {Extends: Behaviour, Fields: {Speed: {Type: Int}}}}");
  project.build();
  versions[0] = project.read("baked/content.kpak");
  // An id more gives it another size, so the swap shows however coarse the clock is.
  project.write("content.yaml",
                ScenarioProject(tour_version('2')).read("content.yaml") + "Spare: {Extends: Mark}");
  project.build();
  versions[1] = project.read("baked/content.kpak");
}

Tour::Tour(const TourPacks& packs, Allocator& allocator, Jobs* jobs)
    : packs_(packs), allocator_(allocator), jobs_(jobs) {
  system::write_file(packs.live_path, packs.versions[0]);
}

std::string Tour::fresh(std::string_view name) const {
  return fmt::format("{}{:08}", name, rounds_);
}

std::vector<Tour::Act> Tour::opening() {
  const char* path = packs_.live_path.c_str();
  return {
      {"create",
       [this] { return keep(World::create({.allocator = &allocator_, .jobs = jobs_}), world_); }},
      {"create the server's",
       [this] {
         return keep(World::create({.allocator = &allocator_, .server = true}), server_world_);
       }},
      {"mount", [=, this] { return world_->content().mount(path); }},
      {"mount a copy", [=, this] { return server_world_->content().mount(path, {.copy = true}); }},
      {"register a behaviour",
       [this] { return world_->entities().register_behaviour<Note>("Note", journal_); }},
      {"register an action",
       [this] { return world_->sequences().register_action("cheer", [] {}); }},
      {"fill a pool", [this] { return world_->pools().configure("Guard", {.preload = 1}); }},
      {"serve", [this] { return keep(ReplicationServer::create(*server_world_), server_); }},
      {"connect", [this] { return keep(ReplicationClient::create(*world_), client_); }},
      {"add a client", [this] { return keep(server_->add_client(), player_); }},
  };
}

std::vector<Tour::Act> Tour::round() {
  std::vector<Act> acts;
  acts.push_back({"change level", [this] { return world_->prefabs().change_level("Camp"); }});
  add_actors(acts);
  add_prefabs(acts);
  add_effects(acts);
  add_replication(acts);
  acts.push_back({"rebuild", [this] {
                    system::write_file(packs_.live_path, packs_.versions[(rounds_ + 1) % 2]);
                    return Status();
                  }});
  acts.push_back({"reload", [this] { return world_->content().reload(); }});
  acts.push_back({"reload the server", [this] { return server_world_->content().reload(); }});
  add_endings(acts);
  return acts;
}

void Tour::add_actors(std::vector<Act>& acts) {
  acts.insert(
      acts.end(),
      {{"spawn",
        [this] { return keep(world_->actors().spawn("Hero", {.name = fresh("Hero")}), hero_); }},
       {"set a slot", [this] { return world_->actors().set_slot(hero_, fresh("slot"), "Flash"); }},
       {"impact", [this] { return world_->actors().impact(hero_); }},
       {"play a clip",
        [this] {
          return world_->animations().play(world_->actors().model(hero_), "Wave").status();
        }},
       {"set a text", [this] { return world_->texts().set_text(actor("Sign"), fresh("Hi")); }},
       {"size a grid",
        [this] {
          return world_->grids().set_bounds(actor("Board"), {0, 0, 2, 2});
        }},
       {"stretch", [this] { return world_->segments().set_length(actor("Arrow"), 4); }},
       {"play a sequence", [this] {
          return world_->sequences().play("Salute", world_->actors().entity(hero_)).status();
        }}});
}

void Tour::add_prefabs(std::vector<Act>& acts) {
  acts.insert(
      acts.end(),
      {{"spawn a prefab",
        [this] {
          const std::string name = fresh("Guard");
          return keep(world_->prefabs().spawn({.prefab = "Guard",
                                               .net_id = rounds_ + 1,
                                               .payload = std::as_bytes(std::span(name)),
                                               .name = name}),
                      guard_);
        }},
       {"set a property",
        [this] {
          return world_->entities().set_property(guard_, fresh("Key"), Property(fresh("text")));
        }},
       {"pack", [this] { return keep(world_->prefabs().pack(guard_), saved_); }},
       {"unpack", [this] { return keep(world_->prefabs().instantiate_packed(saved_), copy_); }},
       {"add a child", [this] { return world_->entities().add_child(guard_, copy_); }},
       {"take", [this] { return keep(world_->pools().spawn({.prefab = "Guard"}), pooled_); }}});
}

void Tour::add_effects(std::vector<Act>& acts) {
  acts.insert(
      acts.end(),
      {{"define", [this] { return world_->effects().define(fresh("Coded"), coded_effect(20)); }},
       {"create an effect",
        [this] { return keep(world_->effects().create(fresh("Coded")), effect_); }},
       {"seek", [this] { return world_->effects().seek(effect_, 0.1); }},
       {"define again",
        [this] { return world_->effects().define(fresh("Coded"), coded_effect(40)); }}});
}

void Tour::add_replication(std::vector<Act>& acts) {
  const auto node = [this] { return server_world_->actors().entity(remote_); };
  acts.insert(
      acts.end(),
      {{"spawn on the server",
        [this] {
          return keep(server_world_->actors().spawn("Gem", {.name = fresh("Gem")}), remote_);
        }},
       {"set a slot there",
        [this] { return server_world_->actors().set_slot(remote_, fresh("slot"), "Mark"); }},
       {"bind", [=, this] { return server_->bind_node(remote_, node()).status(); }},
       {"sync",
        [=, this] { return server_world_->entities().set_property(node(), fresh("Key"), 5); }},
       {"play there",
        [this] { return server_world_->actors().play_transient(remote_, "Ping").status(); }},
       {"collect", [this] { return keep(server_->collect(player_), message_); }},
       {"receive", [this] { return client_->receive(message_); }}});
}

void Tour::add_endings(std::vector<Act>& acts) {
  const Act stop{"stop", [this] {
                   world_->effects().destroy(effect_);
                   return world_->effects().undefine(fresh("Coded"));
                 }};
  acts.insert(acts.end(),
              {stop,
               {"give back", [this] { return world_->pools().give_back(pooled_); }},
               {"kill", [this] { return world_->actors().kill(hero_); }},
               {"kill there", [this] { return server_world_->actors().kill(remote_); }},
               {"collect the end", [this] { return keep(server_->collect(player_), message_); }},
               {"receive the end", [this] { return client_->receive(message_); }},
               {"leave the level", [this] { return world_->prefabs().change_level("Cave"); }},
               {"count the round", [this] {
                  ++rounds_;
                  return Status();
                }}});
}

void Tour::play_frame(double seconds) {
  for (World* each : {&*server_world_, &*world_}) {
    each->step(seconds);
    for (const Event& event : each->events()) {
      warnings += event.kind == Event::Kind::warning ? 1 : 0;
    }
  }
  frame_ = world_->frame();
}

std::string Tour::census() {
  int scopes = 0;
  for (Scope at = world_->actors().next_scope(); at; at = world_->actors().next_scope(at)) {
    ++scopes;
  }
  return fmt::format("{} entities, {} behaviours, {} scopes, {} effects, {} meshes, {} icons",
                     world_->entities().count(), journal_.live, scopes, world_->effects().count(),
                     frame_.meshes.size(), frame_.icons.size());
}

}  // namespace kiln::test
