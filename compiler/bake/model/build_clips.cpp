// Lays resampled clips out in the rows of a pose, and quantises them to 16 bits.
#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <set>

#include "animation/rig.h"
#include "bake/model/builder.h"
#include "bake/model/resample.h"

namespace kiln::model {
namespace {

using animation::lane_count;
using Lanes = std::array<float, lane_count>;

/// The most numbers that all frames of a model's clips may hold.
constexpr std::size_t max_keys = 200'000'000;
/// A number that strays no further than this is exporters' noise, and is taken to hold still.
constexpr float noise = 2e-5F;

/// One row of the pose, as a clip sets it.
struct ClipRow {
  Lanes least{};
  Lanes most{};
  /// For each lane that changes, where its number is within a frame.
  std::array<std::optional<std::size_t>, lane_count> sources;

  bool moves() const { return least != most; }
  float step(std::size_t lane) const { return (most[lane] - least[lane]) / UINT16_MAX; }

  std::uint16_t key(const Frame& frame, std::size_t lane) const {
    const std::optional<std::size_t> source = sources[lane];
    if (!source) {
      return 0;
    }
    const float share = (frame.values[*source] - least[lane]) / (most[lane] - least[lane]);
    return static_cast<std::uint16_t>(std::floor(share * UINT16_MAX + 0.5F));
  }
};

class ClipBuilder {
 public:
  ClipBuilder(const RestState& rest, const Source& source, const draft::BakedModel& baked)
      : rest_(rest),
        source_(source),
        rest_pose_(baked.motion.rest_pose),
        shape_{baked.node_parents.size(), baked.rest_morph_weights.size()} {}

  draft::MotionClip build(const RawClip& clip) {
    rows_.clear();
    std::vector<const RawChannel*> moving;
    for (const RawChannel& channel : clip.channels) {
      if (!is_constant(channel)) {
        moving.push_back(&channel);
        continue;
      }
      const std::vector<float> value = first_value(channel);
      for (std::size_t part = 0; part < value.size(); ++part) {
        set_lane(channel, part, value[part], value[part], 0);
      }
    }
    const std::vector<Frame> frames = frames_of(moving);
    std::size_t at = 0;
    for (const RawChannel* channel : moving) {
      for (std::size_t part = 0; part < channel->width(); ++part, ++at) {
        const auto value = [&](const Frame& frame) { return frame.values[at]; };
        const auto [least, most] = std::ranges::minmax_element(frames, {}, value);
        set_lane(*channel, part, value(*least), value(*most), at);
      }
    }
    return encode(frames);
  }

 private:
  std::vector<Frame> frames_of(const std::vector<const RawChannel*>& moving) {
    // What a frame costs besides its values, counted as numbers.
    std::size_t width = sizeof(Frame) / sizeof(float);
    for (const RawChannel* channel : moving) {
      width += channel->width();
    }
    std::optional<std::vector<Frame>> frames = resample(moving, keys_left_ / width);
    if (!frames) {
      source_.fail(fmt::format("its clips come to more than {} numbers", max_keys),
                   Code::limit_exceeded, "key all bones at the same times, or split the file");
    }
    keys_left_ -= frames->size() * width;
    return std::move(*frames);
  }

  void set_lane(const RawChannel& channel, std::size_t part, float least, float most,
                std::size_t source) {
    static constexpr std::array first_rows{animation::position_row, animation::rotation_row,
                                           animation::scale_row};
    const bool morphs = channel.property == Property::morph_weights;
    const std::size_t item = morphs ? rest_.first_morph_weights[channel.node] + part : channel.node;
    const std::size_t lane = item % lane_count;
    const std::size_t index = morphs ? shape_.first_morph_row() + item / lane_count
                                     : item / lane_count * animation::rows_per_block +
                                           first_rows[static_cast<std::size_t>(channel.property)] +
                                           part;
    const auto at_rest = std::bit_cast<Lanes>(rest_pose_[index]);
    ClipRow& row = rows_.try_emplace(static_cast<std::uint32_t>(index), ClipRow{at_rest, at_rest})
                       .first->second;
    const bool changes = most - least > noise;
    row.least[lane] = changes || std::abs(least - at_rest[lane]) > noise ? least : at_rest[lane];
    row.most[lane] = changes ? most : row.least[lane];
    row.sources[lane] = changes ? std::optional(source) : std::nullopt;
  }

  draft::MotionClip encode(const std::vector<Frame>& frames) const {
    draft::MotionClip out;
    std::vector<const ClipRow*> moving;
    for (const auto& [index, row] : rows_) {
      if (row.moves()) {
        moving.push_back(&row);
        out.moving_rows.push_back(index);
        out.ranges.push_back(std::bit_cast<Vector4>(row.least));
        out.ranges.push_back({row.step(0), row.step(1), row.step(2), row.step(3)});
      } else if (row.least != std::bit_cast<Lanes>(rest_pose_[index])) {
        out.fixed_rows.push_back(index);
        out.fixed_values.push_back(std::bit_cast<Vector4>(row.least));
      }
    }
    std::vector<std::uint16_t> keys;
    keys.reserve(frames.size() * moving.size() * lane_count);
    for (const Frame& frame : frames) {
      out.times.push_back(frame.time);
      for (const ClipRow* row : moving) {
        for (std::size_t lane = 0; lane < lane_count; ++lane) {
          keys.push_back(row->key(frame, lane));
        }
      }
    }
    if (const std::span<const std::byte> bytes = std::as_bytes(std::span(keys)); !bytes.empty()) {
      out.keys = source_.context.add_blob({bytes.begin(), bytes.end()});
    }
    return out;
  }

  const RestState& rest_;
  const Source& source_;
  const std::vector<Vector4>& rest_pose_;
  animation::PoseShape shape_;
  std::size_t keys_left_ = max_keys;
  std::map<std::uint32_t, ClipRow> rows_;
};

/// The first clip of a name keeps it. Others, and those with none, are named for their place.
std::vector<std::string> unique_names(const std::vector<RawClip>& clips) {
  std::vector<std::string> names;
  names.reserve(clips.size());
  std::set<std::string> taken;
  for (const RawClip& clip : clips) {
    names.push_back(taken.insert(clip.name).second ? clip.name : "");
  }
  for (std::size_t index = 0; index < clips.size(); ++index) {
    std::string name = clips[index].name.empty() ? "Clip" : clips[index].name;
    while (names[index].empty()) {
      name += fmt::format("_{}", index);
      names[index] = taken.insert(name).second ? name : "";
    }
  }
  return names;
}

}  // namespace

void build_clips(const RawModel& model, const RestState& rest, const Source& source,
                 draft::BakedModel& out) {
  ClipBuilder builder(rest, source, out);
  const std::vector<std::string> names = unique_names(model.clips);
  for (std::size_t index = 0; index < names.size(); ++index) {
    float duration = 0;
    for (const RawChannel& channel : model.clips[index].channels) {
      duration = std::max(duration, channel.times.back());
    }
    out.animations.emplace_back(names[index], duration);
    out.motion.clips.push_back(builder.build(model.clips[index]));
  }
}

}  // namespace kiln::model
