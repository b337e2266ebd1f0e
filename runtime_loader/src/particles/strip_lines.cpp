#include "particles/strip_lines.h"

#include "math/transform.h"
#include "particles/instance.h"
#include "particles/random.h"
#include "particles/sample.h"

namespace kiln::particles {
namespace {

StripLook look_of(const ParticleInstance& particle) {
  const auto channel = [&](std::uint32_t shift) {
    return static_cast<float>(particle.color >> shift & 0xffU) / 255;
  };
  return {std::abs(particle.size), {channel(0), channel(8), channel(16), channel(24)}};
}

StripLook shown_trail_look(const StripSource& source, std::size_t index) {
  const ParticleInstance& particle = source.shown[index];
  return trail_look(source.job, index, look_of(particle), particle.progress);
}

Vector3 position_at(const TrailPoint& from, const TrailPoint& to, double time) {
  const double span = to.time - from.time;
  const double share = span > 0 ? std::clamp((time - from.time) / span, 0.0, 1.0) : 0;
  return lerp(from.position, to.position, static_cast<float>(share));
}

/// Adds the part of a trail that lies within its lifetime of the frame's moment. The ends are cut
/// between points, so that they move smoothly. `head` is null if the trail has lost its particle.
void trace_trail(const StripSource& source, const Trail& trail, const Vector3* head,
                 const StripLook& look, Array<StripPoint>& line, StripMesh& mesh) {
  const TrailPool& pool = source.strips.pool();
  const TrailSettings& settings = source.job.system->trails;
  const double now = source.strips.lane(source.system).clock - source.lag;
  const double cut = now - trail.lifetime;
  const auto in_world = [&](TrailPoint point) {
    if (settings.world_space == 0) {
      point.position = transform_point(source.job.setting->pool_to_world, point.position);
    }
    return point;
  };
  line.clear();
  for (TrailPoint from = in_world(pool.point(trail.oldest)); from.time < now;) {
    const bool at_head = head != nullptr && (from.next == 0 || pool.point(from.next).time >= now);
    if (!at_head && from.next == 0) {
      break;
    }
    const TrailPoint to = at_head ? TrailPoint{*head, 0, now} : in_world(pool.point(from.next));
    if (to.time > cut) {
      if (line.empty()) {
        line.push_reserved({position_at(from, to, cut), look});
      }
      line.push_reserved({to.time > now ? position_at(from, to, now) : to.position, look});
    }
    from = to;
  }
  std::ranges::reverse(line);
  mesh.add(line, {*source.job.program, settings.style, trail.seed});
}

/// A point of the unit disc, whose first two members are used.
Vector3 stray(std::uint32_t key) {
  const float x = 2 * chance(key, Purpose::beam_across) - 1;
  const float y = 2 * chance(key, Purpose::beam_aside) - 1;
  return {x * std::sqrt(1 - y * y / 2), y * std::sqrt(1 - x * x / 2), 0};
}

}  // namespace

void trace_trails(const StripSource& source, Array<StripPoint>& line, StripMesh& mesh) {
  const Job& job = source.job;
  const TrailPool& pool = source.strips.pool();
  if (source.strips.lingers(source.system)) {
    for (const Trail& trail : pool.trails()) {
      if (trail.state == Trail::State::lingering && trail.system == source.system) {
        trace_trail(source, trail, nullptr, trail.look, line, mesh);
      }
    }
  }
  for (std::size_t index = 0; index < job.count; ++index) {
    if (const std::uint32_t link = source.strips.trail_of(*job.pool, source.system, index)) {
      trace_trail(source, pool.trail(link), &source.shown[index].position,
                  shown_trail_look(source, index), line, mesh);
    }
  }
}

void trace_ribbons(const StripSource& source, Array<RibbonEntry>& order, Array<StripPoint>& line,
                   StripMesh& mesh) {
  const Job& job = source.job;
  const Pool& pool = *job.pool;
  const TrailSettings& settings = job.system->trails;
  order.clear();
  for (std::uint32_t index = 0; index < job.count; ++index) {
    const std::uint32_t id = unscramble(pool.seed(index)) - job.setting->key;
    const float age = settings.orders_by_id != 0 ? 0 : std::max(0.0F, pool[stream::age][index]);
    order.push_reserved(
        {id % settings.ribbons, age, static_cast<std::uint32_t>(source.live.emitted) - id, index});
  }
  std::sort(order.begin(), order.end());

  for (const RibbonEntry* entry = order.begin(); entry != order.end();) {
    const std::uint32_t ribbon = entry->ribbon;
    const std::uint32_t teleports = strip_word(pool, entry->index);
    const bool is_newest = entry == order.begin() || entry[-1].ribbon != ribbon;
    line.clear();
    for (; entry != order.end() && entry->ribbon == ribbon &&
           strip_word(pool, entry->index) == teleports;
         ++entry) {
      const StripLook look = shown_trail_look(source, entry->index);
      if (line.empty() && settings.joins_emitter != 0 && is_newest && teleports == 0) {
        line.push_reserved({job.setting->to_world.origin, look});
      }
      line.push_reserved({source.shown[entry->index].position, look});
    }
    mesh.add(line, {*job.program, settings.style, derive(job.setting->key, ribbon)});
  }
}

void trace_beams(const StripSource& source, Array<StripPoint>& line, StripMesh& mesh) {
  const Job& job = source.job;
  const BeamSettings& beam = job.system->beam;
  const auto [from, to] = source.strips.beam_points(source.system, *job.setting);
  if (from == to) {
    return;
  }
  const Vector3 direction = normalized(to - from);
  const Vector3 across = perpendicular(direction);
  const Vector3 aside = cross(direction, across);
  // The system's clock, unlike an age, does not start again when a beam is renewed.
  const double now = std::max(0.0, source.strips.lane(source.system).clock - source.lag);
  const double slid = now * beam.texture_speed;
  const auto slide = static_cast<float>(slid - std::floor(slid));
  const auto course = std::bit_cast<std::uint64_t>(std::floor(now * beam.jitter_rate));
  for (std::size_t index = 0; index < job.count; ++index) {
    const StripLook look = look_of(source.shown[index]);
    const std::uint32_t seed = job.pool->seed(index);
    const std::uint32_t key = derive(seed, course);
    const float share = chance(seed, Purpose::beam_jitter);
    line.clear();
    line.push_reserved({from, look});
    for (std::uint32_t joint = 1; joint < beam.segments; ++joint) {
      const float along = static_cast<float>(joint) / static_cast<float>(beam.segments);
      const Vector3 offset = stray(derive(key, joint)) *
                             (sample(*job.program, beam.jitter, along, share) * job.setting->scale);
      line.push_reserved({lerp(from, to, along) + across * offset.x + aside * offset.y, look});
    }
    line.push_reserved({to, look});
    mesh.add(line, {*job.program, beam.style, seed, slide});
  }
}

}  // namespace kiln::particles
