#include "inspect/simulation.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "inspect/simulation_census.h"
#include "inspect/simulation_subject.h"
#include "kiln/sequences.h"
#include "kiln/world.h"

namespace kiln {
namespace {

constexpr double steps_per_second = World::steps_per_second;
/// Times closer than a millionth of a step differ only by rounding. The world counts them so too.
constexpr double rounding = 1e-6 / steps_per_second;

/// Refuses to pass the limit, so that too many instances get an error and not the whole machine.
class LimitedAllocator final : public Allocator {
 public:
  void* allocate(std::size_t size, std::size_t alignment) override {
    if (size > SimulationSettings::max_bytes - used_) {
      has_refused_ = true;
      return nullptr;
    }
    void* block = system_allocator().allocate(size, alignment);
    used_ += block == nullptr ? 0 : size;
    return block;
  }
  void release(void* block, std::size_t size, std::size_t alignment) override {
    used_ -= size;
    system_allocator().release(block, size, alignment);
  }
  bool has_refused() const { return has_refused_; }

 private:
  std::size_t used_ = 0;
  bool has_refused_ = false;
};

std::vector<SimulationReport::Entity> list_entities(Entities entities) {
  std::vector<SimulationReport::Entity> found;
  // Each entry is an entity yet to be listed, and the path of its parent.
  std::vector<std::pair<Entity, std::string>> pending{{entities.first_child(entities.root()), ""}};
  while (!pending.empty()) {
    const auto [entity, prefix] = std::move(pending.back());
    pending.pop_back();
    if (entity) {
      // One with no name, such as the holder of a prefab's instances, has no path.
      const std::string path = prefix + std::string(entities.name(entity));
      if (path != prefix) {
        found.push_back({path, entities.global_transform(entity)->origin});
      }
      pending.emplace_back(entities.next_sibling(entity), prefix);
      pending.emplace_back(entities.first_child(entity), path != prefix ? path + "/" : prefix);
    }
  }
  return found;
}

/// One run: the host's side of the frame loop.
class Run {
 public:
  Run(World& world, Subject& subject, const SimulationSettings& settings)
      : world_(world),
        subject_(subject),
        settings_(settings),
        census_(world, settings.reachable_effects) {}

  Result<SimulationReport> play() {
    for (std::uint32_t instance = 0; instance < settings_.instances; ++instance) {
      if (Status added = subject_.add_instance(settings_.position); !added) {
        return added;
      }
    }
    census_.note_emissions();
    for (const double moment : settings_.moments) {
      if (Status played = play_until(moment); !played) {
        return played;
      }
      settings_.on_moment(world_, report_);
    }
    if (settings_.moments.empty() || host_time_ < settings_.time) {
      if (Status played = play_until(settings_.time); !played) {
        return played;
      }
    }
    return std::move(report_);
  }

 private:
  /// Leaves the report as of that time.
  Status play_until(double time) {
    while (host_time_ < time) {
      // Each frame's end is a product, not a sum, so that rounding errors do not add up.
      const double end = (whole_frames_ + 1) * settings_.frame_time;
      whole_frames_ += end <= time ? 1 : 0;
      if (Status played = play_frame(std::min(end, time)); !played) {
        return played;
      }
    }
    stop_if_due();
    step(0);
    draw();
    sum_up();
    return {};
  }

  /// A frame is cut in two where the subject is to be stopped within it.
  Status play_frame(double end) {
    double allowance = World::max_steps_per_frame / steps_per_second;
    while (host_time_ < end) {
      stop_if_due();
      const double until = stop_at_ && *stop_at_ < end - rounding ? *stop_at_ : end;
      const double seconds = std::min(until - std::exchange(host_time_, until), allowance);
      allowance -= seconds;
      if (Status advanced = advance(seconds); !advanced) {
        return advanced;
      }
    }
    draw();
    return {};
  }

  /// Gives the world at most one fixed step at a time. So the subject moves, and is counted, at
  /// every step, and the result does not depend on the frame time.
  Status advance(double seconds) {
    const Vector3 velocity = settings_.velocity;
    const bool moves = velocity.x != 0 || velocity.y != 0 || velocity.z != 0;
    const int pieces = static_cast<int>(std::ceil((seconds - rounding) * steps_per_second));
    for (int piece = 0; piece < std::max(pieces, 1); ++piece) {
      const double length = seconds / std::max(pieces, 1);
      given_time_ += length;
      if (moves) {
        const double step_time = std::floor((given_time_ + rounding) * steps_per_second);
        if (Status moved = subject_.move_to(position_at(step_time / steps_per_second)); !moved) {
          return moved;
        }
      }
      step(length);
    }
    return {};
  }

  Vector3 position_at(double time) const {
    const auto along = [&](float start, float speed) {
      return static_cast<float>(start + speed * time);
    };
    const Vector3 start = settings_.position;
    const Vector3 speed = settings_.velocity;
    return {along(start.x, speed.x), along(start.y, speed.y), along(start.z, speed.z)};
  }

  void stop_if_due() {
    if (stop_at_ && *stop_at_ <= host_time_ + rounding) {
      subject_.stop();
      stop_at_.reset();
    }
  }

  void step(double seconds) {
    world_.step(seconds);
    for (const EffectEvent& event : world_.effects().events()) {
      if (event.kind == EffectEvent::Kind::stopped) {
        report_.events.push_back({world_.time(), "stopped", std::string(event.name)});
      }
    }
    for (const Event& event : world_.events()) {
      if (!event.entity || !event.name.empty()) {
        report_.events.push_back(
            {event.time, std::string(name_of(event.kind)), std::string(event.name)});
      }
    }
    if (subject_.loses_effects()) {
      census_.note_emissions();
    }
  }

  void draw() {
    const Frame frame = world_.frame();
    report_.draws = {frame.meshes.size(), frame.particles.instances.size(), frame.voices.size(),
                     frame.icons.size(), frame.texts.size()};
  }

  void sum_up() {
    report_.time = world_.time();
    report_.instruction_set = world_.effects().instruction_set();
    report_.hash = world_.state_hash();
    std::ranges::stable_sort(report_.events, {}, &SimulationReport::Event::time);
    report_.entities = list_entities(world_.entities());
    report_.systems = census_.count(settings_.list_particles);
    if (settings_.list_actors) {
      report_.actors = list_actors(world_.actors());
    }
    report_.lists_particles = settings_.list_particles;
  }

  World& world_;
  Subject& subject_;
  const SimulationSettings& settings_;
  ParticleCensus census_;
  SimulationReport report_;
  std::optional<double> stop_at_ = settings_.stop_at;  ///< Until it has been stopped.
  double whole_frames_ = 0;
  double host_time_ = 0;
  double given_time_ = 0;  ///< Behind the host's by what long frames have dropped.
};

Result<SimulationReport> simulate_in(World& world, const SimulationSettings& settings) {
  if (Status added = world.content().add_types(settings.own_types); !added) {
    return added;
  }
  if (settings.instruction_set) {
    if (Status set = world.effects().set_instruction_set(*settings.instruction_set); !set) {
      return set;
    }
  }
  const Result<Definition> definition = world.content().prepare(settings.id);
  if (!definition) {
    return definition.status();
  }
  const std::unique_ptr<Subject> subject = make_subject(world, *definition, settings);
  for (const auto& [name, from] : settings.conditions) {
    const auto is_true = [&world, due = from - rounding] { return world.time() >= due; };
    if (Status added = world.sequences().register_condition(name, is_true); !added) {
      return added;
    }
  }
  if (!subject) {
    return Status(ErrorCode::wrong_type,
                  fmt::format("only a particle, an actor, a scope, a unit, a prefab, a level or a "
                              "sequence can be played, and `{}` is a {}",
                              settings.id, definition->type->name));
  }
  return Run(world, *subject, settings).play();
}

}  // namespace

Result<SimulationReport> simulate(std::span<const std::span<const std::byte>> packs,
                                  const SimulationSettings& settings) {
  LimitedAllocator allocator;
  Result<ThreadPool> pool = ThreadPool::create(settings.threads);
  if (!pool) {
    return pool.status();
  }
  Result<World> world = World::create({.allocator = &allocator,
                                       .seed = settings.seed,
                                       .jobs = settings.threads > 1 ? &*pool : nullptr,
                                       .entity_events = settings.entity_events});
  if (!world) {
    return world.status();
  }
  for (const std::span<const std::byte> pack : packs) {
    if (Status mounted = world->content().mount(pack); !mounted) {
      return mounted;
    }
  }
  Result<SimulationReport> report = simulate_in(*world, settings);
  if (!report && allocator.has_refused()) {
    return Status(
        ErrorCode::limit_exceeded,
        fmt::format("{} instances of `{}` need more than the {} GiB that a simulation "
                    "may use",
                    settings.instances, settings.id, SimulationSettings::max_bytes >> 30U));
  }
  if (report.code() == ErrorCode::out_of_memory) {
    return Status(ErrorCode::out_of_memory,
                  fmt::format("there is not enough memory to play `{}`", settings.id));
  }
  return report;
}

}  // namespace kiln
