// Every curve of an effect is read from 0 to 1, whatever those stand for. A gradient needs no
// warning, since its reader refuses other times.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "bake/particle/particle_warnings.h"
#include "particles/written_values.h"

namespace kiln {
namespace {

using particles::WrittenValue;

/// What times stand for under a field whose name ends in `ending`.
struct CurveAxis {
  std::string_view ending;
  std::string_view meaning;
};

constexpr std::string_view over_life = "a time is a share of the particle's life, not seconds";
constexpr std::string_view over_cycle = "a time is a share of the system's `Duration`, not seconds";
constexpr std::string_view over_speeds = "the times 0 and 1 stand for the two speeds of `Range`";
constexpr std::string_view over_noise = "the times 0 and 1 stand for a noise of -1 and 1";
constexpr std::string_view over_strip = "the times 0 and 1 stand for the two ends of the strip";
constexpr std::string_view at_start = "only the time 0 is read";

constexpr std::array<CurveAxis, 14> curve_axes{{
    {"StartDelay", at_start},
    {"StartFrame", at_start},
    {"Emission", over_cycle},
    {"ArcSpeed", over_cycle},
    {"ScrollSpeed", over_cycle},
    {"BySpeed", over_speeds},
    {"ByEmitterSpeed", over_speeds},
    {"Remap", over_noise},
    {"RemapX", over_noise},
    {"RemapY", over_noise},
    {"RemapZ", over_noise},
    {"OverTrail", over_strip},
    {"OverLength", over_strip},
    {"Jitter", over_strip},
}};

/// `path` leads from the effect to the keys, and `field` is the one that the designer wrote.
std::string_view meaning_of_times(std::span<const std::string> path, const WrittenValue& field) {
  // It starts with `Systems` and the system's name, which may be anything.
  for (const CurveAxis& axis : curve_axes) {
    if (std::ranges::any_of(path.subspan(2),
                            [&](const std::string& step) { return step.ends_with(axis.ending); })) {
      return axis.meaning;
    }
  }
  return field.outer->as<content::ParticleSystem>() ? over_cycle : over_life;
}

void check_key_times(const WrittenValue& value, BakeContext& context) {
  const Curve keys = layout::Slot<Curve>::read(value.slot);
  if (keys.front().time >= 0 && keys.back().time <= 1) {
    return;
  }
  const float stray = keys.front().time < 0 ? keys.front().time : keys.back().time;
  std::vector<std::string> path;
  for (const WrittenValue* at = &value; at != nullptr; at = at->outer) {
    path.push_back(at->item ? std::to_string(*at->item) : std::string(at->name));
  }
  std::ranges::reverse(path);
  const WrittenValue& field = field_of(value);
  context.report({Code::suspicious_value,
                  fmt::format("`{}` has a key at the time {}, but is read only from 0 to 1",
                              field.name, stray),
                  std::string(meaning_of_times(path, field)), path});
}

}  // namespace

void warn_of_stray_keys(const std::byte* effect, BakeContext& context) {
  const auto check = [&](const WrittenValue& value) {
    if (value.kind() == layout::Kind::curve) {
      check_key_times(value, context);
    }
  };
  particles::visit_fields(effect, content::GameDataParticle::layout_type, check);
}

}  // namespace kiln
