#include "particles/strip_list.h"

#include <tuple>

namespace kiln::particles {
namespace {

/// Runs with equal keys share a batch.
auto key_of(const StripBatch& batch) {
  return std::tuple(batch.sorting_order, batch.material.hash,
                    std::bit_cast<std::uint32_t>(batch.brightness));
}

}  // namespace

bool StripList::reserve(const StripNeeds& needs) {
  return runs_.reserve(run_total_ + needs.runs) && batches_.reserve(run_total_ + needs.runs) &&
         room_for_lines_.reserve(needs) && block_.resize(1) &&
         vertices_.reserve(vertex_total_ + needs.vertices);
}

void StripList::add(const StripNeeds& needs) {
  vertex_total_ += needs.vertices;
  run_total_ += needs.runs;
}

void StripList::remove(const StripNeeds& needs) {
  vertex_total_ -= needs.vertices;
  run_total_ -= needs.runs;
}

void StripList::include(const Instance& instance) {
  room_ += instance.strips->most_vertices(instance.systems());
  const Recipe& recipe = instance.recipe();
  for (std::uint32_t index = 0; index < recipe.parts.size(); ++index) {
    const Job job = whole_job(recipe.program, index, instance.systems()[index]);
    if (job.count == 0 && !instance.strips->lingers(index)) {
      continue;
    }
    const Recipe::StripMaterials& materials = recipe.parts[index].strips;
    const auto add_run = [&](Id material, float brightness, bool is_beam) {
      runs_.push_reserved({{material, brightness, materials.sorting_order},
                           &instance,
                           index,
                           is_beam,
                           runs_.size()});
    };
    if (const TrailSettings& trails = job.system->trails; trails.kind != TrailKind::none) {
      const float inherited = trails.inherits_color != 0 ? job.system->brightness : 1;
      add_run(materials.trail, trails.style.brightness * inherited, false);
    }
    if (const BeamSettings& beam = job.system->beam; beam.drawn != 0) {
      add_run(materials.beam, beam.style.brightness * job.system->brightness, true);
    }
  }
}

void StripList::trace(const Run& run, const Moment& moment, StripMesh& mesh) {
  const LiveSystem& live = run.instance->systems()[run.system];
  const Job job = whole_job(run.instance->recipe().program, run.system, live);
  const StripSource source{moment.kernels, *run.instance->strips, live, run.system, job,
                           moment.rewind};
  if (run.is_beam) {
    trace_beams(source, room_for_lines_, mesh);
  } else if (source.job.system->trails.kind == TrailKind::ribbon) {
    trace_ribbons(source, room_for_lines_, mesh);
  } else {
    trace_trails(source, room_for_lines_, mesh);
  }
}

StripDrawList StripList::write(const Moment& moment, std::span<StripVertex> host_buffer) {
  const std::size_t room = std::exchange(room_, 0);
  std::sort(runs_.begin(), runs_.end(), [](const Run& one, const Run& other) {
    return std::pair(key_of(one.batch), one.rank) < std::pair(key_of(other.batch), other.rank);
  });

  StripBatch* const batches = batches_.begin_frame();
  StripVertex* const own = vertices_.begin_frame();
  StripVertex* const out = host_buffer.size() >= room ? host_buffer.data() : own;
  StripMesh mesh(moment.kernels, block_.data(), out, moment.viewpoint);
  std::size_t batch_count = 0;
  for (const Run* run = runs_.begin(); run != runs_.end();) {
    StripBatch batch = run->batch;
    const std::size_t first = mesh.size();
    for (; run != runs_.end() && key_of(run->batch) == key_of(batch); ++run) {
      trace(*run, moment, mesh);
    }
    if (mesh.size() > first) {
      batch.bounds = mesh.take_bounds();
      batch.vertices = {out + first, mesh.size() - first};
      batches[batch_count++] = batch;
    }
  }
  runs_.clear();
  return {{batches, batch_count}, {out, mesh.size()}, room};
}

}  // namespace kiln::particles
