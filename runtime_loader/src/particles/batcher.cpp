#include "particles/batcher.h"

#include <bit>

#include "math/transform.h"
#include "particles/parallel.h"

namespace kiln::particles {
namespace {

/// Lays the arrays of `count` particles end to end, from `instances` and from `extras`.
void lay_out(Canvas& canvas, const Drawing& drawing, std::size_t count, ParticleInstance* instances,
             Vector4* extras) {
  canvas.instances = instances;
  canvas.has_more = drawing.extras != 0;
  for (std::size_t kind = 0; kind < extra_kinds; ++kind) {
    if ((drawing.extras >> kind & 1U) != 0) {
      canvas.extras[kind] = std::exchange(extras, extras + count);
    }
  }
}

std::size_t batches_of(const Drawing& drawing) {
  return std::max<std::size_t>(drawing.meshes.size(), 1);
}

/// Without a viewpoint, nothing is near or far.
Order order_for(const Drawing& drawing, const std::optional<Viewpoint>& viewpoint) {
  const bool by_view =
      drawing.order == Order::farthest_first || drawing.order == Order::deepest_first;
  return by_view && !viewpoint ? Order::any : drawing.order;
}

}  // namespace

void Batcher::Amounts::count(const Drawing& drawing, std::size_t particles) {
  const std::size_t further = particles * std::popcount(drawing.extras);
  ++pieces;
  records += particles;
  extras += further;
  if (drawing.is_arranged()) {
    arranged_records += particles;
    arranged_extras += further;
  }
}

Batcher::Batcher(Allocator& allocator)
    : groups_(allocator),
      drawing_order_(allocator),
      pieces_(allocator),
      batches_(allocator),
      records_(allocator),
      extras_(allocator),
      staged_records_(allocator),
      staged_extras_(allocator),
      staged_keys_(allocator),
      sort_room_(allocator) {}

Batcher::Amounts Batcher::needs_of(const Recipe& recipe) {
  Amounts needs;
  for (std::size_t index = 0; index < recipe.drawings.size(); ++index) {
    if (const System& system = recipe.program.systems[index]; system.has(Feature::drawn)) {
      needs.count(recipe.drawings[index], system.capacity);
    }
  }
  return needs;
}

bool Batcher::join_group(Drawing& drawing) {
  const auto* alike = std::ranges::find_if(
      groups_, [&](const Group& group) { return are_alike(*group.drawing, drawing); });
  const auto index = static_cast<std::uint32_t>(alike - groups_.begin());
  if (index == groups_.size()) {
    const std::size_t batches = most_batches_ + batches_of(drawing);
    Owned<Drawing> own = copy_of(drawing);
    if (!own || !groups_.reserve(index + 1) || !drawing_order_.reserve(index + 1) ||
        !batches_.reserve(batches)) {
      return false;
    }
    most_batches_ = batches;
    groups_.push_reserved({std::move(own)});
    auto* place = std::ranges::upper_bound(
        drawing_order_, drawing.style.sorting_order, {},
        [&](std::uint32_t group) { return groups_[group].drawing->style.sorting_order; });
    drawing_order_.push_reserved(index);
    std::rotate(place, drawing_order_.end() - 1, drawing_order_.end());
  }
  drawing.group = index;
  return true;
}

bool Batcher::reserve(Recipe& recipe) {
  for (std::size_t index = 0; index < recipe.drawings.size(); ++index) {
    Drawing& drawing = recipe.drawings[index];
    if (recipe.program.systems[index].has(Feature::drawn) && drawing.group == Drawing::no_group &&
        !join_group(drawing)) {
      return false;
    }
  }
  const Amounts more = needs_of(recipe);
  const std::size_t arranged = most_.arranged_records + more.arranged_records;
  return pieces_.reserve(most_.pieces + more.pieces) &&
         records_.reserve(most_.records + more.records) &&
         extras_.reserve(most_.extras + more.extras) && staged_records_.reserve(arranged) &&
         staged_extras_.reserve(most_.arranged_extras + more.arranged_extras) &&
         staged_keys_.reserve(2 * arranged) && sort_room_.reserve(2 * arranged);
}

void Batcher::tally(const Recipe& recipe, bool adding) {
  const Amounts needs = needs_of(recipe);
  for (const auto amount : {&Amounts::pieces, &Amounts::records, &Amounts::extras,
                            &Amounts::arranged_records, &Amounts::arranged_extras}) {
    most_.*amount = adding ? most_.*amount + needs.*amount : most_.*amount - needs.*amount;
  }
}

void Batcher::add(const Recipe& recipe) {
  tally(recipe, true);
}

void Batcher::remove(const Recipe& recipe) {
  tally(recipe, false);
}

void Batcher::rebind(const Catalog& catalog) {
  for (const Group& group : groups_) {
    renew_names(*group.drawing, catalog);
  }
}

void Batcher::begin_frame() {
  pieces_.clear();
  for (Group& group : groups_) {
    group.count = 0;
    group.sort_room = nullptr;
  }
}

void Batcher::include(const Instance& instance) {
  const Recipe& recipe = instance.recipe();
  for (std::size_t index = 0; index < recipe.drawings.size(); ++index) {
    const Job job = whole_job(recipe.program, index, instance.systems()[index]);
    const std::uint32_t group = recipe.drawings[index].group;
    if (job.count > 0 && group != Drawing::no_group) {
      pieces_.push_reserved({job, group, groups_[group].count});
      groups_[group].count += job.count;
    }
  }
}

std::span<const Batcher::Piece> Batcher::plan(const std::optional<Viewpoint>& viewpoint,
                                              float rewind) {
  Amounts all;
  for (const Group& group : groups_) {
    all.count(*group.drawing, group.count);
  }
  const bool fits =
      buffers && all.records <= buffers->instances.size() && all.extras <= buffers->extras.size();
  ParticleInstance* const records = fits ? buffers->instances.data() : records_.begin_frame();
  Vector4* const extras = fits ? buffers->extras.data() : extras_.begin_frame();
  list_ = {.instances = {records, all.records},
           .extras = {extras, all.extras},
           .buffers_too_small = buffers && !fits};

  Amounts used;
  for (const std::uint32_t index : drawing_order_) {
    Group& group = groups_[index];
    if (group.count == 0) {
      continue;
    }
    const Drawing& drawing = *group.drawing;
    group.shown.rewind = rewind;
    lay_out(group.shown, drawing, group.count, records + used.records, extras + used.extras);
    group.written = group.shown;
    if (order_for(drawing, viewpoint) != Order::any || drawing.meshes.size() > 1) {
      stage(group, used, viewpoint);
    }
    used.count(drawing, group.count);
  }
  return pieces_;
}

void Batcher::stage(Group& group, const Amounts& used, const std::optional<Viewpoint>& viewpoint) {
  const Drawing& drawing = *group.drawing;
  Canvas& canvas = group.written;
  lay_out(canvas, drawing, group.count, staged_records_.data() + used.arranged_records,
          staged_extras_.data() + used.arranged_extras);
  std::uint32_t* const keys = staged_keys_.data() + 2 * used.arranged_records;
  canvas.has_more = true;
  canvas.order = order_for(drawing, viewpoint);
  canvas.keys = canvas.order != Order::any ? keys : nullptr;
  canvas.meshes = drawing.meshes.size() > 1 ? keys + group.count : nullptr;
  if (viewpoint) {
    canvas.eye = viewpoint->position;
    canvas.forward = rotate(viewpoint->rotation, {0, 0, -1});
  }
  group.sort_room = sort_room_.data() + 2 * used.arranged_records;
}

void Batcher::arrange_groups(Jobs* jobs) {
  // A large group takes all the threads; the small ones share them out.
  const auto is_large = [](const Group& group) { return group.count > 2 * task_particles; };
  const auto arrange_group = [](Group& group, Jobs* threads) {
    const std::span counts(group.mesh_counts.data(), batches_of(*group.drawing));
    arrange({group.written, group.shown, group.count, group.sort_room, counts}, threads);
  };
  std::uint64_t small_load = 0;
  for (Group& group : groups_) {
    if (group.sort_room != nullptr && is_large(group)) {
      arrange_group(group, jobs);
    } else if (group.sort_room != nullptr) {
      small_load += group.count;
    }
  }
  const auto total = static_cast<std::uint32_t>(groups_.size());
  in_pieces(jobs, total, grain_for(total, small_load),
            [&](std::uint32_t first, std::uint32_t count) {
              for (Group& group : std::span(groups_).subspan(first, count)) {
                if (group.sort_room != nullptr && !is_large(group)) {
                  arrange_group(group, nullptr);
                }
              }
            });
}

std::size_t Batcher::write_batches(const Group& group, ParticleBatch* out) {
  const Drawing& drawing = *group.drawing;
  const std::size_t kinds = batches_of(drawing);
  const auto whole = static_cast<std::uint32_t>(group.count);
  const std::uint32_t* const counts = kinds > 1 ? group.mesh_counts.data() : &whole;
  std::size_t written = 0;
  for (std::size_t mesh = 0, first = 0; mesh < kinds; first += counts[mesh++]) {
    if (counts[mesh] == 0) {
      continue;
    }
    ParticleBatch& batch = out[written++];
    batch = {drawing.material,
             drawing.brightness,
             {group.shown.instances + first, counts[mesh]},
             drawing.style,
             drawing.meshes.empty() ? ParticleMesh{} : drawing.meshes[mesh]};
    for (std::size_t kind = 0; kind < extra_kinds; ++kind) {
      if (const Vector4* array = group.shown.extras[kind]) {
        batch.*extra_members[kind] = {array + first, counts[mesh]};
      }
    }
  }
  return written;
}

ParticleDrawList Batcher::end_frame() {
  ParticleBatch* const batches = batches_.begin_frame();
  std::size_t count = 0;
  for (const std::uint32_t index : drawing_order_) {
    if (groups_[index].count > 0) {
      count += write_batches(groups_[index], batches + count);
    }
  }
  list_.batches = {batches, count};
  return list_;
}

}  // namespace kiln::particles
