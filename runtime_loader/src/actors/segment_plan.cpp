#include "actors/segment_plan.h"

#include <algorithm>
#include <cmath>

#include "kiln/content/indicators.h"
#include "kiln/segments.h"

namespace kiln {
namespace {

using Rectangle = content::GameDataActorSegmentedRectangle;
using Sector = content::GameDataActorSegmentedSector;

SegmentPlan plan_sector(Sector sector, const SegmentMeasures& measures) {
  const std::optional<float> given = measures.context.radius;
  const float radius = measures.length ? *measures.length
                       : given         ? *given * measures.scale.z
                               : measures.distance.value_or(sector.radius() * measures.scale.z);
  SegmentPlan plan{.length = radius, .width = 2 * radius};
  if (const auto actor = sector.radius_actor()) {
    const float stretch = radius / sector.radius();
    plan.rows[1] = {*actor, 1, {stretch, measures.scale.y, stretch}};
  }
  return plan;
}

SegmentPlan plan_rectangle(Rectangle rectangle, const SegmentMeasures& measures) {
  const std::array parts{rectangle.launch(), rectangle.center(), rectangle.impact()};
  const auto& [radius, volume] = measures.context;
  // A view of nothing has the default width.
  const content::ActorSegment widest =
      parts[1].value_or(parts[0].value_or(parts[2].value_or(content::ActorSegment())));
  const float made_width = volume ? volume->x : radius ? 2 * *radius : widest.width();
  SegmentPlan plan{.width = measures.width.value_or(made_width * measures.scale.x)};

  // Each part first keeps its proportions.
  auto& [launch, center, impact] = plan.rows;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    if (const auto& part = parts[index]) {
      const float stretch = plan.width / part->width();
      plan.rows[index] = {
          part->actor(), 1, {stretch, measures.scale.y, 1}, 0, part->length() * stretch};
    }
  }
  const float caps = launch.length + impact.length;
  plan.length = measures.length ? *measures.length
                : volume        ? volume->z * measures.scale.z
                                : measures.distance.value_or(caps + center.length);
  const float between = plan.length - caps;
  if (between < 0) {
    launch.length *= plan.length / caps;
    impact.length *= plan.length / caps;
  }
  if (between > 0 && center.length > 0) {
    const float fitting =
        std::round(std::min(between / center.length, float{Segments::max_centers}));
    center.count = fitting > 1 ? static_cast<std::uint32_t>(fitting) : 1;
    center.length = between / static_cast<float>(center.count);
  } else {
    center.count = 0;
  }
  center.start = launch.length;
  impact.start = plan.length - impact.length;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    plan.rows[index].stretch.z =
        parts[index] ? plan.rows[index].length / parts[index]->length() : 1;
  }
  return plan;
}

}  // namespace

std::optional<SegmentPlan> plan_segments(const Definition& segmented,
                                         const SegmentMeasures& measures) {
  const auto sector = segmented.as<Sector>();
  const SegmentPlan plan = sector ? plan_sector(*sector, measures)
                                  : plan_rectangle(Rectangle(segmented.bytes), measures);
  const bool finite = std::ranges::all_of(plan.rows, [&](const SegmentRow& row) {
    return is_finite(row.stretch) &&
           std::isfinite(row.start + row.length + plan.length + plan.width);
  });
  return finite ? std::optional(plan) : std::nullopt;
}

}  // namespace kiln
