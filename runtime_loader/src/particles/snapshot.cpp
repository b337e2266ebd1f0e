#include "particles/snapshot.h"

#include "math/transform.h"
#include "particles/random.h"
#include "particles/sample.h"

namespace kiln::particles {
namespace {

/// Works out one particle's size and colour, as the kernels do for a block.
class Appearance {
 public:
  Appearance(const Job& job, std::size_t index)
      : program_(*job.program),
        system_(*job.system),
        pool_(*job.pool),
        index_(index),
        progress_(std::min(
            pool_[stream::age][index] / std::max(pool_[stream::lifetime][index], 1e-20F), 1.0F)) {}

  float size(std::uint32_t axis) const {
    const std::uint32_t first = system_.start_size.index(axis);
    const std::uint32_t stored = pool_.layout.start_size;
    const float start =
        stored != 0 ? pool_[stored + first][index_] : system_.start_size.values[first].low[0];
    const std::uint32_t which = system_.size.index(axis);
    const std::uint32_t fast = system_.size_by_speed.index(axis);
    return start * read(system_.size.values[which], progress_, size_purposes[which]) *
           by_speed(system_.size_by_speed.values[fast], system_.size_speeds,
                    along(Purpose::size_by_speed, fast)) *
           (pool_.layout.noise_size != 0 ? pool_[pool_.layout.noise_size][index_] : 1);
  }

  float color(std::uint32_t channel) const {
    const std::uint32_t stored = pool_.layout.start_color;
    const float start =
        stored != 0 ? pool_[stored + channel][index_] : system_.start_color.low[channel];
    return start * read(system_.color, progress_, Purpose::color, channel) *
           by_speed(system_.color_by_speed, system_.color_speeds, Purpose::color_by_speed,
                    channel) *
           (channel < 3 ? system_.brightness : 1);
  }

 private:
  template <std::size_t Channels>
  float read(const Varying<Channels>& value, float time, Purpose purpose,
             std::uint32_t channel = 0) const {
    return sample(program_, value, time, chance(pool_.seed(index_), purpose), channel);
  }

  template <std::size_t Channels>
  float by_speed(const Varying<Channels>& value, SpeedRange range, Purpose purpose,
                 std::uint32_t channel = 0) const {
    if (!range.is_on()) {
      return 1;
    }
    const float time = (length(pool_.total_velocity(index_)) - range.from) * range.scale;
    return read(value, std::clamp(time, 0.0F, 1.0F), purpose, channel);
  }

  const Program& program_;
  const System& system_;
  const Pool& pool_;
  std::size_t index_;
  float progress_;
};

Vector3 rotation_of(const Pool& pool, std::size_t index) {
  const std::uint32_t tilt = pool.layout.tilt;
  return {tilt != 0 ? pool[tilt][index] : 0, tilt != 0 ? pool[tilt + 1][index] : 0,
          pool[stream::rotation][index]};
}

}  // namespace

Particle snapshot(const Job& job, std::size_t index) {
  const Pool& pool = *job.pool;
  const Setting& setting = *job.setting;
  const Appearance look(job, index);
  const float width = look.size(0);
  const Vector3 size = job.system->has_3d_size() ? Vector3{width, look.size(1), look.size(2)}
                                                 : Vector3{width, width, width};
  return {unscramble(pool.seed(index)) - setting.key,
          transform_point(setting.pool_to_world, pool.vector(stream::position, index)),
          transform_direction(setting.pool_to_world, pool.total_velocity(index)),
          size * setting.scale,
          rotation_of(pool, index),
          {look.color(0) * setting.tint[0], look.color(1) * setting.tint[1],
           look.color(2) * setting.tint[2], look.color(3) * setting.tint[3]},
          pool[stream::age][index],
          pool[stream::lifetime][index]};
}

}  // namespace kiln::particles
