#include "kiln/world.h"

#include "actors/passes.h"
#include "kiln/grids.h"
#include "kiln/segments.h"
#include "kiln/sounds.h"
#include "kiln/texts.h"
#include "math/float_mode.h"
#include "memory/failure.h"
#include "memory/owned.h"
#include "scene/lifecycle.h"
#include "world/deep_checks.h"
#include "world/state.h"

namespace kiln {
namespace {

/// Gives the `stopped` events from `first` on to the behaviours of their entities.
void tell_of_stops(Scene& scene, Effects effects, std::size_t first) {
  const Callbacks callbacks(scene);
  for (std::size_t index = first; index < effects.events().size(); ++index) {
    const EffectEvent event = effects.events()[index];
    const EntityState* state =
        event.kind == EffectEvent::Kind::stopped ? scene.tree.state(event.entity) : nullptr;
    for (BehaviourRecord* record = state != nullptr ? state->behaviours : nullptr;
         record != nullptr; record = record->next) {
      if (record->entered && record->object != nullptr) {
        record->object->particle_system_stopped(event);
      }
    }
  }
}

}  // namespace

static_assert(World::steps_per_second == Clock::steps_per_second &&
              World::max_steps_per_frame == Clock::max_steps_per_frame);

World::State::State(Allocator& allocator, const WorldOptions& options)
    : catalog(allocator, deep_checks(), options.server ? Audience::server : Audience::client),
      events(allocator, clock),
      entities(allocator, options.entity_events ? &events : nullptr),
      scene{entities, catalog, events, Behaviours(allocator)},
      particles(allocator, catalog, options.seed),
      stage{allocator,
            catalog,
            entities,
            particles.effects(),
            events,
            clock,
            options.quality_level,
            options.seed,
            options.terrain,
            options.server},
      workshop(allocator, scene, Actors(stage), clock, options.server),
      director({stage, Entities(scene), Actors(stage), Animations(stage), Prefabs(workshop)}) {
  particles.set_jobs(options.jobs);
}

void World::State::fixed_step(int steps_left) {
  clock.tick();
  step_behaviours(scene, BehaviourRecord::physics_list, Clock::step_seconds);
  director.tick(Clock::step_seconds);
  free_queued(scene);
  follow_entities(stage, 1.0F / static_cast<float>(steps_left));
  step_actors(stage);
  run_animation_cues(stage);
  const std::size_t earlier_events = particles.effects().events().size();
  particles.step(Clock::step_seconds);
  tell_of_stops(scene, particles.effects(), earlier_events);
  reap_actors(stage);
}

void World::State::rebind() {
  particles.rebind();
  rebind_actors(stage);
  workshop.blueprints.forget();
  director.rebind();
  events.keep_names();
}

Result<World> World::create(const WorldOptions& options) {
  Allocator& allocator = options.allocator != nullptr ? *options.allocator : system_allocator();
  Owned<State> state = make_owned<State>(allocator, allocator, options);
  if (!state || !state->entities.create_root() || !state->stage.create_top() ||
      !state->director.start()) {
    return out_of_memory();
  }
  return World(state.release());
}

World::World(World&& other) noexcept : state_(std::exchange(other.state_, nullptr)) {}

World& World::operator=(World&& other) noexcept {
  std::swap(state_, other.state_);
  return *this;
}

World::~World() {
  if (state_ != nullptr) {
    const FloatMode mode;
    state_->stepping = true;
    state_->director.finish();
    state_->scene.closing = true;
    Pools(state_->workshop).clear();
    close_scene(state_->scene);
    ReturnToAllocator<State>{&state_->stage.allocator}(state_);
  }
}

Entities World::entities() {
  return Entities(state_->scene);
}

Actors World::actors() {
  return Actors(state_->stage);
}

Effects World::effects() {
  return state_->particles.effects();
}

Prefabs World::prefabs() {
  return Prefabs(state_->workshop);
}

Pools World::pools() {
  return Pools(state_->workshop);
}

Animations World::animations() {
  return Animations(state_->stage);
}

Sounds World::sounds() {
  return Sounds(state_->stage);
}

Texts World::texts() {
  return Texts(state_->stage);
}

Grids World::grids() {
  return Grids(state_->stage);
}

Segments World::segments() {
  return Segments(state_->stage);
}

int World::step(double seconds) {
  if (state_->stepping || state_->scene.depth > 0) {
    state_->events.add({.kind = Event::Kind::warning,
                        .name = "`step` was called from a callback, and did nothing"});
    return 0;
  }
  const FloatMode mode;
  Stage& stage = state_->stage;
  state_->stepping = true;
  state_->events.drop_published();
  state_->particles.clear_events();
  change_level(state_->workshop);
  const int steps = state_->clock.admit(seconds);
  state_->particles.spread_moves(static_cast<std::uint8_t>(steps));
  state_->particles.set_frame_time(state_->clock.steps_past());
  notice_entities(stage, true);
  for (int left = steps; left > 0; --left) {
    state_->fixed_step(left);
  }
  const bool may_move = state_->scene.behaviours.has_any(BehaviourRecord::frame_list) ||
                        state_->entities.first_queued();
  step_behaviours(state_->scene, BehaviourRecord::frame_list,
                  seconds > 0 ? std::min(seconds, max_steps_per_frame * Clock::step_seconds) : 0);
  free_queued(state_->scene);
  tend_pools(state_->workshop);
  if (steps == 0 || may_move) {
    // What has moved since the last fixed step is drawn there in this frame too.
    follow_entities(stage, 1);
    settle_actors(stage);
  }
  state_->events.publish();
  state_->stepping = false;
  return steps;
}

Frame World::frame() {
  const FloatMode mode;
  const DrawLists& lists = draw_actors(state_->stage);
  return {lists.meshes, state_->particles.write_draw_list(), lists.voices, lists.icons,
          lists.texts};
}

std::span<const Event> World::events() const {
  return state_->events.published();
}

double World::time() const {
  return state_->clock.time();
}

std::uint64_t World::state_hash() const {
  const std::uint64_t seed = hash_values(state_->particles.effects().state_hash(), time());
  return hash_actors(state_->stage, state_->director.hash(state_->entities.hash(seed)));
}

}  // namespace kiln
