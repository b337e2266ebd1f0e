#include "particles/strip_lines.h"

#include "math/transform.h"
#include "particles/instance.h"
#include "particles/perpendicular.h"
#include "particles/random.h"
#include "particles/strip_heads.h"

namespace kiln::particles {
namespace {

/// How far `time` is along the way between two others, from 0 to 1.
float share_at(double from, double to, double time) {
  return static_cast<float>(to > from ? std::clamp((time - from) / (to - from), 0.0, 1.0) : 0);
}

/// The part of a trail that lies within its lifetime of the frame's moment, written backwards from
/// `end`. Its ends are cut between points, so that they move smoothly. `head` is null if the trail
/// has lost its particle.
std::span<StripPoint> trail_line(const StripSource& source, const Trail& trail, const Vector3* head,
                                 StripPoint* const end) {
  const TrailPool& pool = source.strips.pool();
  const double now = source.now();
  const double cut = now - trail.lifetime;
  const Job& job = source.job;
  StripPoint* first = end;
  const Vector3* from = nullptr;
  double from_time = now;
  // Adds the segment up to a point, and returns whether the frame's moment is still to come.
  const auto go_to = [&](const Vector3& to, double time) __attribute__((always_inline)) {
    if (time > cut && from != nullptr) {
      if (first == end) {
        (--first)->position = lerp(*from, to, share_at(from_time, time, cut));
      }
      (--first)->position = time > now ? lerp(*from, to, share_at(from_time, time, now)) : to;
    }
    from = time < now ? &to : nullptr;
    from_time = time;
    return time < now;
  };
  pool.each_point(trail, [&](const Vector3& position, double time) {
    return (time < now || head == nullptr) && go_to(position, time);
  });

  // The head is in the world, so the rest must be before they are joined.
  Vector3 last = from != nullptr ? *from : Vector3{};
  if (job.system->trails.world_space == 0 && !job.system->has(Feature::world_space)) {
    const Matrix to_world = job.setting->pool_to_world;
    for (StripPoint& point : std::span(first, end)) {
      point.position = transform_point(to_world, point.position);
    }
    last = transform_point(to_world, last);
  }
  if (head != nullptr && from != nullptr) {
    from = &last;
    go_to(*head, now);
  }
  return {first, end};
}

/// A system's particles, ribbon by ribbon and from the youngest. `starts` is given where each
/// ribbon begins, and then where the last ends.
std::span<const SortEntry> ribbon_order(const StripSource& source, SortEntry* room,
                                        std::span<std::uint32_t> starts) {
  const Job& job = source.job;
  const Pool& pool = *job.pool;
  const TrailSettings& settings = job.system->trails;
  const auto id_of = [&](std::uint32_t index) {
    return unscramble(pool.seed(index)) - job.setting->key;
  };
  // Floats that are not negative are ordered as their bits are.
  const auto key_of = [by_id = settings.orders_by_id != 0,
                       ages = pool[stream::age]](std::size_t index) {
    return by_id ? 0 : std::bit_cast<std::uint32_t>(std::max(0.0F, ages[index]));
  };
  SortEntry* const spare = room + job.count;  // It holds each one's ribbon until they are split.
  for (std::uint32_t index = 0; index < job.count; ++index) {
    spare[index] = id_of(index) % settings.ribbons;
  }
  split_entries(
      job.count, [=](std::size_t index) { return spare[index]; }, key_of, starts, room);
  const Sorter sorter(spare, [&](std::uint32_t index) {
    return static_cast<std::uint32_t>(source.live.emitted) - id_of(index);
  });
  for (std::uint32_t ribbon = 0; ribbon < settings.ribbons; ++ribbon) {
    sorter.sort({room + starts[ribbon], room + starts[ribbon + 1]});
  }
  return {room, job.count};
}

}  // namespace

void trace_trails(const StripSource& source, LineRoom& room, StripMesh& mesh) {
  const Job& job = source.job;
  const TrailPool& pool = source.strips.pool();
  StripPoint* const end = room.line.data() + room.line.capacity();
  mesh.begin(job, job.system->trails.style);
  if (source.strips.lingers(source.system)) {
    for (const Trail& trail : pool.trails()) {
      if (trail.state == Trail::State::lingering && trail.system == source.system) {
        mesh.add(trail_line(source, trail, nullptr, end), trail.seed, trail.look);
      }
    }
  }
  StripHeads heads(source.kernels, job, StripUse::trail, source.rewind);
  for (std::size_t index = 0; index < job.count; ++index) {
    source.strips.fetch_ahead(*job.pool, index);
    if (const std::uint32_t link = source.strips.trail_of(*job.pool, source.system, index)) {
      const Trail& trail = pool.trail(link);
      const StripHead& head = heads[index];
      mesh.add(trail_line(source, trail, &head.position, end), trail.seed,
               trail_look(job.system->trails, head));
    }
  }
  mesh.end();
}

void trace_ribbons(const StripSource& source, LineRoom& room, StripMesh& mesh) {
  const Job& job = source.job;
  const TrailSettings& settings = job.system->trails;
  StripHead* const heads = room.heads.data();
  source.kernels.find_heads(job, StripUse::trail, source.rewind, heads);
  std::array<std::uint32_t, max_ribbons + 1> starts;
  const std::span<const SortEntry> order =
      ribbon_order(source, room.order.data(), {starts.data(), settings.ribbons + 1});
  StripPoint* const line = room.line.data();
  StripLook* const looks = room.looks.data();
  mesh.begin(job, settings.style);
  std::uint32_t ribbon = 0;
  for (auto entry = order.begin(); entry != order.end();) {
    while (entry == order.begin() + starts[ribbon + 1]) {
      ++ribbon;
    }
    const auto ribbon_end = order.begin() + starts[ribbon + 1];
    const std::uint32_t teleports = strip_word(*job.pool, sorted_index(*entry));
    const bool is_newest = entry == order.begin() + starts[ribbon];
    std::size_t count = 0;
    const auto add = [&](Vector3 position, const StripHead& head) {
      line[count] = {position};
      looks[count++] = trail_look(settings, head);
    };
    if (settings.joins_emitter != 0 && is_newest && teleports == 0) {
      add(job.setting->to_world.origin, heads[sorted_index(*entry)]);
    }
    for (; entry != ribbon_end && strip_word(*job.pool, sorted_index(*entry)) == teleports;
         ++entry) {
      const std::uint32_t soon =
          sorted_index(entry[std::min(sorted_lookahead, order.end() - entry - 1)]);
      prefetch(heads[soon]);
      prefetch((*job.pool)[job.pool->layout.strip][soon]);
      add(heads[sorted_index(*entry)].position, heads[sorted_index(*entry)]);
    }
    mesh.add({line, count}, derive(job.setting->key, ribbon), {looks, count});
  }
  mesh.end();
}

void trace_beams(const StripSource& source, LineRoom& room, StripMesh& mesh) {
  const Job& job = source.job;
  const BeamSettings& beam = job.system->beam;
  const auto [from, to] = source.strips.beam_points(source.system, *job.setting);
  if (from == to) {
    return;
  }
  const Vector3 direction = normalized(to - from);
  const Vector3 across = perpendicular(direction);
  BeamCourse course{from, to, across, cross(direction, across)};
  // The system's clock, unlike an age, does not start again when a beam is renewed.
  const double now = std::max(0.0, source.now());
  const double slid = now * beam.texture_speed;
  const auto renewals = std::bit_cast<std::uint64_t>(std::floor(now * beam.jitter_rate));
  const std::span line(room.line.data(), beam.segments + 1);
  StripHeads heads(source.kernels, job, StripUse::beam, source.rewind);
  mesh.begin(job, beam.style, static_cast<float>(slid - std::floor(slid)));
  for (std::size_t index = 0; index < job.count; ++index) {
    course.seed = job.pool->seed(index);
    course.key = derive(course.seed, renewals);
    source.kernels.lay_beam(job, course, &line[1]);
    line.front() = {from};
    line.back() = {to};
    const StripHead& head = heads[index];
    mesh.add(line, course.seed, StripLook{head.size, head.color});
  }
  mesh.end();
}

}  // namespace kiln::particles
