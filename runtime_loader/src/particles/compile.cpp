#include "particles/compile.h"

#include <cmath>

#include "math/functions.h"
#include "math/transform.h"
#include "memory/failure.h"
#include "particles/shape_compiler.h"
#include "particles/system_order.h"
#include "particles/value_compiler.h"

namespace kiln::particles {
namespace {

using Written = content::ParticleSystem;

bool is_zero(const Value& value) {
  return value.is_constant() && value.low[0] == 0;
}

/// The whole cycles that cover the longest life.
std::uint32_t prewarm_cycles(Written written) {
  const double cycles = std::ceil(upper_bound(written.start_lifetime()) / written.duration());
  return static_cast<std::uint32_t>(std::clamp(cycles, 1.0, 1e9));
}

std::uint32_t firings(content::ParticleBurst burst, double duration) {
  // The margin keeps a firing that rounding puts just short of the cycle's end out of the cycle.
  const double room = (duration - burst.time()) - duration * 2e-7;
  const double fitting = std::clamp(std::ceil(room / burst.interval()), 0.0, 1e9);
  return static_cast<std::uint32_t>(
      burst.cycles() == 0 ? fitting : std::min<double>(fitting, burst.cycles()));
}

Trigger trigger_of(content::ParticleSubEmitterType type) {
  using enum content::ParticleSubEmitterType;
  if (type == birth) {
    return Trigger::birth;
  }
  return type == collision ? Trigger::collision : Trigger::death;
}

class EffectCompiler {
 public:
  EffectCompiler(content::GameDataParticle effect, Allocator& allocator, Problems& problems)
      : effect_(effect),
        order_(order_systems(effect.systems(), problems)),
        problems_(&problems),
        systems_(allocator),
        bursts_(allocator),
        planes_(allocator),
        sub_emitters_(allocator),
        numbers_(allocator),
        values_(numbers_) {}

  /// False when memory is refused.
  bool write(Array<std::byte, 16>& bytes) {
    for (std::uint32_t rank = 0; rank < effect_.systems().size() && !refused_; ++rank) {
      add_system(order_.written[rank]);
    }
    if (refused_ || values_.out_of_memory() || !numbers_.resize(numbers_.size() + max_lanes)) {
      return false;
    }
    check_limits();
    const ProgramHeader header{size_of(systems_), size_of(bursts_), size_of(planes_),
                               size_of(sub_emitters_), size_of(numbers_)};
    bytes.clear();
    return append(bytes, header) && append(bytes, systems_) && append(bytes, bursts_) &&
           append(bytes, planes_) && append(bytes, sub_emitters_) && append(bytes, numbers_);
  }

 private:
  template <class T>
  static std::uint32_t size_of(const Array<T>& array) {
    return static_cast<std::uint32_t>(array.size());
  }

  template <class Items>
  static bool append(Array<std::byte, 16>& bytes, const Items& array) {
    const auto added = std::as_bytes(std::span(array));
    if (!bytes.resize(bytes.size() + added.size())) {
      return false;
    }
    std::ranges::copy(added, bytes.end() - added.size());
    return true;
  }

  void report(Problem::Kind kind, const Place& place, const Status& cause) {
    problems_->report({kind, name_, place, cause});
  }

  /// Compiles each item of a written list into `array`, and returns where they lie.
  template <class T, class Item, class Compile>
  Slice add_items(Array<T>& array, List<Item> list, std::uint32_t limit, Place place,
                  Compile compile_item) {
    if (list.size() > limit) {
      report(Problem::Kind::limit, place,
             failure(ErrorCode::limit_exceeded, "%s has %u entries; the limit is %u",
                     Quoted(place.list).text, list.size(), limit));
      return {};
    }
    const std::uint32_t first = size_of(array);
    for (place.item = 0; *place.item < list.size(); ++*place.item) {
      refused_ |= !array.push(compile_item(list[*place.item], place));
    }
    return {first, list.size()};
  }

  void add_system(std::uint32_t index) {
    const auto [name, written] = effect_.systems()[index];
    name_ = name;
    System system{.written = index};
    system.set(Feature::sub_emitter, order_.is_sub_emitter[index]);
    place_system(system, written);
    add_main(system, written);
    add_emission(system, written);
    add_appearance(system, written);
    add_limit(system, written);
    add_noise(system, written);
    add_collision(system, written);
    add_sub_emitters(system, written);
    if (values_.take_too_many_keys()) {
      report(Problem::Kind::limit, {},
             failure(ErrorCode::limit_exceeded, "a curve or gradient has more than %u keys",
                     max_keys));
    }
    refused_ |= !systems_.push(system);
  }

  /// The rank of the system called `name`, or `no_system`.
  std::uint32_t rank_of(std::string_view name) const {
    const std::uint32_t index = index_of(effect_.systems(), name);
    return index == no_system ? no_system : order_.rank[index];
  }

  void place_system(System& system, Written written) {
    const float scale = effect_.asset_layer_scale();
    Matrix above = to_matrix({.scale = {scale, scale, scale}});
    const auto parent = written.parent();
    if (parent && rank_of(*parent) < systems_.size()) {
      system.parent = rank_of(*parent);
      above = systems_[system.parent].matrix;
    }
    system.matrix = above * to_matrix({written.position(), from_euler_degrees(written.rotation()),
                                       written.scale()});
    const Matrix& matrix = system.matrix;
    if (!(length(matrix.x) + length(matrix.y) + length(matrix.z) < 1e12F)) {
      report(Problem::Kind::limit, {.field = "Scale"},
             failure(ErrorCode::limit_exceeded, "with its parents' scales, the scale passes 1e12"));
      system.matrix = {};
    }
  }

  void add_main(System& system, Written written) {
    system.capacity = written.max_particles();
    system.duration = std::max(written.duration(), min_duration);
    if (written.prewarm() && written.loop() && !system.has(Feature::sub_emitter)) {
      system.prewarm_cycles = prewarm_cycles(written);
    } else {
      system.delay = written.start_delay();
    }
    system.start_lifetime = values_.value(written.start_lifetime());
    system.start_speed = values_.value(written.start_speed());
    system.start_size = values_.value(written.start_size());
    system.start_rotation = values_.value(written.start_rotation(), math::radians_per_degree);
    system.start_color = values_.tint(written.start_color(), system.brightness);
    system.gravity = values_.value(written.gravity_modifier());
    system.set(Feature::gravity, !is_zero(system.gravity));
    system.set(Feature::loop, written.loop());
    system.set(Feature::world_space, written.simulation_space() == content::ParticleSpace::world);
    system.set(Feature::reports_stop, written.stop_action() != content::ParticleStopAction::none);
  }

  void add_emission(System& system, Written written) {
    if (const auto shape = written.shape()) {
      system.shape = compile_shape(*shape);
    }
    const auto emission = written.emission();
    if (!emission) {
      return;
    }
    system.rate_over_time = values_.value(emission->rate_over_time());
    system.rate_over_distance = values_.value(emission->rate_over_distance());
    const auto compile_burst = [&](content::ParticleBurst burst, const Place& /*place*/) {
      return Burst{burst.time(), std::max(burst.interval(), min_burst_interval),
                   firings(burst, system.duration), burst.probability(),
                   values_.value(burst.count())};
    };
    system.bursts =
        add_items(bursts_, emission->bursts(), max_bursts, {"Emission", "Bursts"}, compile_burst);
  }

  void add_appearance(System& system, Written written) {
    const auto size = written.size_over_lifetime();
    system.size = size ? values_.value(size->size()) : Value{.low = {1}};
    const auto color = written.color_over_lifetime();
    system.color =
        color ? values_.tint(color->color(), system.brightness) : Tint{.low = {1, 1, 1, 1}};
    if (const auto spin = written.rotation_over_lifetime()) {
      system.spin = values_.value(spin->z(), math::radians_per_degree);
    }
    system.set(Feature::spin, !is_zero(system.spin));
    system.set(Feature::drawn, written.renderer().has_value());
  }

  void add_limit(System& system, Written written) {
    if (const auto limit = written.limit_velocity_over_lifetime()) {
      const bool by_size = limit->multiply_drag_by_particle_size();
      system.limit = {values_.value(limit->limit()),
                      values_.value(limit->drag(), by_size ? math::pi : 1), limit->dampen()};
      system.set(Feature::limit, limit->dampen() > 0 || !is_zero(system.limit.drag));
      system.set(Feature::drag_by_size, by_size);
      system.set(Feature::drag_by_speed, limit->multiply_drag_by_particle_velocity());
    }
  }

  void add_noise(System& system, Written written) {
    if (const auto noise = written.noise()) {
      const double scale = noise->damping() ? 1.0 / noise->frequency() : 1;
      system.noise = {values_.value(noise->strength(), scale), noise->frequency()};
      system.set(Feature::noise, !is_zero(system.noise.strength));
    }
  }

  void add_collision(System& system, Written written) {
    const auto collision = written.collision();
    if (!collision) {
      return;
    }
    const auto compile_plane = [&](content::ParticlePlane plane, Place place) {
      const Vector3 normal = normalized(plane.normal(), {});
      if (normal == Vector3{}) {
        place.field = "Normal";
        report(Problem::Kind::invalid, place,
               failure(ErrorCode::invalid_argument, "a plane's `Normal` has no direction"));
      }
      return Plane{plane.position(), normal, plane.follow_system() ? 1U : 0U};
    };
    system.collision = {
        add_items(planes_, collision->planes(), max_planes, {"Collision", "Planes"}, compile_plane),
        values_.value(collision->bounce()),
        values_.value(collision->dampen()),
        values_.value(collision->lifetime_loss()),
        collision->min_kill_speed(),
        collision->max_kill_speed(),
        collision->radius_scale() / 2};
    system.set(Feature::collision, system.collision.planes.count > 0);
  }

  void add_sub_emitters(System& system, Written written) {
    const auto compile_slot = [&](content::ParticleSubEmitter slot, const Place& /*place*/) {
      return SubEmitter{trigger_of(slot.type()), rank_of(slot.system()), slot.emit_probability()};
    };
    system.sub_emitters = add_items(sub_emitters_, written.sub_emitters(), max_sub_emitters,
                                    {.list = "SubEmitters"}, compile_slot);
  }

  void check_limits() {
    const Program program{systems_, bursts_, planes_, sub_emitters_, numbers_};
    if (total_capacity(program) > max_effect_particles) {
      problems_->report(
          {Problem::Kind::limit,
           std::nullopt,
           {},
           failure(ErrorCode::limit_exceeded, "the systems' `MaxParticles` add up to more than %u",
                   max_effect_particles)});
    }
    if (!problems_->status()) {
      return;  // Sub-emitters may name no system.
    }
    std::uint32_t culprit = 0;
    if (const Status cost = check_prewarm(program, culprit); !cost) {
      name_ = effect_.systems()[systems_[culprit].written].key;
      report(Problem::Kind::limit, {.field = "Prewarm"}, cost);
    }
  }

  content::GameDataParticle effect_;
  SystemOrder order_;
  Problems* problems_;
  Array<System> systems_;
  Array<Burst> bursts_;
  Array<Plane> planes_;
  Array<SubEmitter> sub_emitters_;
  Array<float> numbers_;
  ValueCompiler values_;
  std::string_view name_;  ///< Of the system in hand.
  bool refused_ = false;
};

}  // namespace

Result<Program> compile(content::GameDataParticle effect, Array<std::byte, 16>& bytes,
                        ProblemSink* sink) {
  Problems problems(sink);
  const std::uint32_t count = effect.systems().size();
  if (count > max_systems) {
    problems.report({Problem::Kind::limit,
                     std::nullopt,
                     {},
                     failure(ErrorCode::limit_exceeded,
                             "the effect has %u systems; the limit is %u", count, max_systems)});
    return problems.status();
  }
  if (!EffectCompiler(effect, bytes.allocator(), problems).write(bytes)) {
    return out_of_memory();
  }
  if (!problems.status()) {
    return problems.status();
  }
  return read_program(bytes, count);
}

}  // namespace kiln::particles
