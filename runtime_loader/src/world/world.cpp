#include "kiln/world.h"

#include "actors/passes.h"
#include "actors/stage.h"
#include "math/float_mode.h"
#include "memory/failure.h"
#include "memory/owned.h"
#include "particles/simulator.h"
#include "scene/clock.h"
#include "scene/entity_tree.h"
#include "world/deep_checks.h"

namespace kiln {

static_assert(World::steps_per_second == Clock::steps_per_second &&
              World::max_steps_per_frame == Clock::max_steps_per_frame);

/// Each part may refer to those before it.
struct World::State {
  State(Allocator& allocator, const WorldOptions& options)
      : catalog(allocator, deep_checks()),
        entities(allocator),
        particles(allocator, catalog, options.seed),
        stage{allocator, catalog, entities, particles, clock, options.quality_level, options.seed} {
    particles.set_jobs(options.jobs);
  }

  /// One fixed step, of `steps_left` in this frame.
  void fixed_step(int steps_left) {
    follow_entities(stage, 1.0F / static_cast<float>(steps_left));
    clock.tick();
    step_actors(stage);
    particles.step(Clock::step_seconds);
    reap_actors(stage);
  }

  Clock clock;
  Catalog catalog;
  EntityTree entities;
  particles::Simulator particles;
  Stage stage;
};

Result<World> World::create(const WorldOptions& options) {
  Allocator& allocator = options.allocator != nullptr ? *options.allocator : system_allocator();
  Owned<State> state = make_owned<State>(allocator, allocator, options);
  if (!state || !state->entities.create_root() || !state->stage.create_top()) {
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
    ReturnToAllocator<State>{&state_->stage.allocator}(state_);
  }
}

Content World::content() {
  return Content(state_->catalog);
}

Entities World::entities() {
  return Entities(state_->entities);
}

Actors World::actors() {
  return Actors(state_->stage);
}

Effects World::effects() {
  return state_->particles.effects();
}

int World::step(double seconds) {
  const FloatMode mode;
  Stage& stage = state_->stage;
  stage.output.drop_published_events();
  state_->particles.clear_events();
  const int steps = state_->clock.admit(seconds);
  state_->particles.spread_moves(static_cast<std::uint8_t>(steps));
  state_->particles.set_frame_time(state_->clock.steps_past());
  for (int left = steps; left > 0; --left) {
    state_->fixed_step(left);
  }
  if (steps == 0) {
    // On a fast display, what the game moves is drawn there in this frame too.
    follow_entities(stage, 1);
    settle_actors(stage);
  }
  stage.output.publish_events();
  return steps;
}

Frame World::frame() {
  const FloatMode mode;
  const DrawLists& lists = draw_actors(state_->stage);
  return {lists.meshes, state_->particles.write_draw_list(), lists.voices, lists.icons};
}

std::span<const Event> World::events() const {
  return state_->stage.output.published_events();
}

double World::time() const {
  return state_->clock.time();
}

std::uint64_t World::state_hash() const {
  const std::uint64_t seed = hash_values(state_->particles.effects().state_hash(), time());
  return hash_actors(state_->stage, state_->entities.hash(seed));
}

}  // namespace kiln
