#include "particles/value_rules.h"

#include <algorithm>

#include "kiln/content/particles.h"
#include "memory/failure.h"
#include "particles/written_values.h"

namespace kiln::particles {
namespace {

struct NamedBound {
  const char* field;
  std::optional<float> number;
};

Status check_pair(const WrittenValue& holder, NamedBound low, NamedBound high) {
  if (!low.number || !high.number || *low.number <= *high.number) {
    return {};
  }
  return failure(ErrorCode::invalid_argument, "in %s, `%s` is %g, which is above the `%s` of %g",
                 Quoted(holder.name).text, low.field, double{*low.number}, high.field,
                 double{*high.number});
}

Status check_bounds_of(const WrittenValue& value) {
  if (const auto range = value.as<content::ParticleRange>()) {
    return check_pair(field_of(value), {"Min", range->min()}, {"Max", range->max()});
  }
  if (const auto parameter = value.as<content::ParticleParameter>()) {
    return check_pair(value, {"Min", parameter->min()}, {"Max", parameter->max()});
  }
  if (const auto culling = value.as<content::ParticleCulling>()) {
    return check_pair(value, {"ThinDistance", culling->thin_distance()},
                      {"MaxDistance", culling->max_distance()});
  }
  if (const auto collision = value.as<content::ParticleCollision>()) {
    return check_pair(value, {"MinKillSpeed", collision->min_kill_speed()},
                      {"MaxKillSpeed", collision->max_kill_speed()});
  }
  if (const auto renderer = value.as<content::ParticleRenderer>()) {
    return check_pair(value, {"MinParticleSize", renderer->min_particle_size()},
                      {"MaxParticleSize", renderer->max_particle_size()});
  }
  return {};
}

Status check_color_parts(const WrittenValue& value, Color color) {
  return std::min({color.r, color.g, color.b, color.a}) >= 0 && color.a <= 1
             ? Status()
             : failure(ErrorCode::invalid_argument,
                       "in %s, a colour has a negative part, or an alpha above 1",
                       Quoted(field_of(value).name).text);
}

Status check_gradient_keys(const WrittenValue& value) {
  for (const GradientKey& key : layout::Slot<Gradient>::read(value.slot)) {
    if (key.time < 0 || key.time > 1) {
      return failure(ErrorCode::invalid_argument, "in %s, a key's time must be from 0 to 1, not %g",
                     Quoted(field_of(value).name).text, double{key.time});
    }
    if (Status sound = check_color_parts(value, key.color); !sound) {
      return sound;
    }
  }
  return {};
}

Status check_rules_of(const WrittenValue& value) {
  if (value.kind() == layout::Kind::color) {
    return check_color_parts(value, layout::load<Color>(value.slot));
  }
  return value.kind() == layout::Kind::gradient ? check_gradient_keys(value)
                                                : check_bounds_of(value);
}

}  // namespace

Status check_value_rules(const std::byte* record, const layout::Type& type) {
  Status first;
  visit_fields(record, type, [&](const WrittenValue& value) {
    if (first) {
      first = check_rules_of(value);
    }
  });
  return first;
}

}  // namespace kiln::particles
