// Resamples and compresses each clip, and lays its numbers out in the rows of a pose.
#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <map>

#include "animation/rig.h"
#include "bake/model/compress_clip.h"
#include "bake/model/gather_clips.h"

namespace kiln::model {
namespace {

using animation::lane_count;
using animation::RowPacking;
using Lanes = std::array<float, lane_count>;

/// The most numbers that all frames of a model's clips may hold.
constexpr std::size_t max_keys = 200'000'000;
/// The share of the tolerance that goes to taking still values for the rest pose's.
constexpr float resting_share = 0.02F;

/// One row of the pose, as a clip sets it.
struct ClipRow {
  std::array<Quantizer, lane_count> lanes;
  /// For each lane that changes, where its number is within a frame.
  std::array<std::size_t, lane_count> tracks{};

  std::uint32_t pair_bits(std::size_t pair) const {
    return lanes[pair * 2].bits + lanes[pair * 2 + 1].bits;
  }
  bool moves() const { return pair_bits(0) + pair_bits(1) > 0; }
  bool can_pack() const {
    return std::max(pair_bits(0), pair_bits(1)) <= RowPacking::word_bits &&
           std::ranges::find(lanes, Quantizer::exact_bits, &Quantizer::bits) == lanes.end();
  }
  Lanes least() const { return {lanes[0].least, lanes[1].least, lanes[2].least, lanes[3].least}; }
  float value(const Frame& frame, std::size_t lane) const {
    return lanes[lane].bits == 0 ? lanes[lane].least : frame.values[tracks[lane]];
  }
};

/// Packs the keys of a clip's moving rows, bit after bit.
class KeyPacker {
 public:
  void add(std::uint32_t index, const ClipRow& row, draft::MotionClip& out) {
    RowPacking packing;
    Lanes steps{};
    std::array<std::size_t, 2> words{};
    for (std::size_t lane = 0; lane < lane_count; ++lane) {
      if (lane % 2 == 0) {
        const bool overflows = bit_count_ % 8 + row.pair_bits(lane / 2) > RowPacking::word_bits;
        bit_count_ += overflows ? 8 - bit_count_ % 8 : 0;
        words[lane / 2] = bit_count_ / 8;
      }
      const Quantizer& quantizer = row.lanes[lane];
      if (quantizer.bits > 0) {
        const auto shift = static_cast<std::uint32_t>(bit_count_ - words[lane / 2] * 8);
        packing.masks[lane] = ((1U << quantizer.bits) - 1) << shift;
        steps[lane] = quantizer.step / static_cast<float>(1U << shift);
        fields_.push_back({quantizer, row.tracks[lane], words[lane / 2], shift});
        bit_count_ += quantizer.bits;
      }
    }
    packing.words = static_cast<std::uint32_t>(words[0] << 3U | (words[1] - words[0]));
    const auto numbers = std::bit_cast<std::array<std::uint32_t, RowPacking::size>>(packing);
    out.moving_rows.push_back(index);
    out.packing.insert(out.packing.end(), numbers.begin(), numbers.end());
    out.ranges.push_back(std::bit_cast<Vector4>(row.least()));
    out.ranges.push_back(std::bit_cast<Vector4>(steps));
    out.frame_size = static_cast<std::uint32_t>(frame_size());
  }

  std::vector<std::byte> pack(std::span<const Frame> frames) const {
    std::vector<std::byte> keys(frames.size() * frame_size() + sizeof(animation::Row));
    for (std::size_t index = 0; index < frames.size(); ++index) {
      for (const Field& field : fields_) {
        std::byte* at = &keys[index * frame_size() + field.word];
        const std::uint32_t key = field.quantizer.key(frames[index].values[field.track]);
        const std::uint32_t word = layout::load<std::uint32_t>(at) | key << field.shift;
        std::memcpy(at, &word, sizeof word);
      }
    }
    return keys;
  }

 private:
  struct Field {
    Quantizer quantizer;
    std::size_t track = 0;
    std::size_t word = 0;
    std::uint32_t shift = 0;
  };

  std::size_t frame_size() const { return (bit_count_ + 7) / 8; }

  std::vector<Field> fields_;
  std::size_t bit_count_ = 0;
};

class ClipBuilder {
 public:
  ClipBuilder(content::GameDataModel definition, const RawModel& model, const RestState& rest,
              const Source& source, const draft::BakedModel& baked)
      : model_(model),
        rest_(rest),
        source_(source),
        rest_pose_(baked.motion.rest_pose),
        shape_{baked.node_parents.size(), baked.rest_morph_weights.size()},
        reaches_(measure_reaches(model, rest, definition)),
        tolerance_(definition.animation_tolerance()) {}

  draft::MotionClip build(const ClipCut& cut) {
    rows_.clear();
    std::vector<const RawChannel*> moving;
    std::vector<const RawChannel*> still;
    for (const RawChannel* channel : last_of_each_property(*cut.take)) {
      (is_constant(*channel) ? still : moving).push_back(channel);
    }
    TipMeter meter(model_, reaches_, tolerance_, moving, still);
    for (const RawChannel* channel : still) {
      hold(*channel, meter, resting_share / static_cast<float>(meter.joint_count()));
    }
    std::vector<Cell> cells;
    std::vector<Track> tracks;
    for (const RawChannel* channel : moving) {
      for (std::size_t part = 0; part < channel->width(); ++part) {
        cells.push_back(cell_of(*channel, part));
        tracks.push_back({at_rest(cells.back()), meter.leeway(*channel, part)});
      }
    }
    const CompressedClip clip =
        compress_clip(frames_of(cut, moving, tracks.size(), meter), tracks, meter);
    for (std::size_t track = 0; track < tracks.size(); ++track) {
      set(cells[track], clip.quantizers[track], track);
    }
    return encode(clip.frames);
  }

 private:
  /// Where a number lies in a pose.
  struct Cell {
    std::size_t row = 0;
    std::size_t lane = 0;
  };

  /// Where a file keys one property twice, the later channel wins.
  static std::vector<const RawChannel*> last_of_each_property(const RawClip& clip) {
    std::map<std::pair<std::uint32_t, Property>, const RawChannel*> last;
    for (const RawChannel& channel : clip.channels) {
      last[{channel.node, channel.property}] = &channel;
    }
    std::vector<const RawChannel*> channels;
    channels.reserve(last.size());
    for (const auto& entry : last) {
      channels.push_back(entry.second);
    }
    return channels;
  }

  Cell cell_of(const RawChannel& channel, std::size_t part) const {
    if (channel.property == Property::morph_weights) {
      const std::size_t weight = rest_.first_morph_weights[channel.node] + part;
      return {shape_.first_morph_row() + weight / lane_count, weight % lane_count};
    }
    const std::size_t block = channel.node / lane_count * animation::rows_per_block;
    return {block + first_row(channel.property) + part, channel.node % lane_count};
  }

  float at_rest(Cell cell) const { return std::bit_cast<Lanes>(rest_pose_[cell.row])[cell.lane]; }

  void set(Cell cell, const Quantizer& quantizer, std::size_t track) {
    const auto [found, is_new] = rows_.try_emplace(static_cast<std::uint32_t>(cell.row));
    ClipRow& row = found->second;
    for (std::size_t lane = 0; is_new && lane < lane_count; ++lane) {
      row.lanes[lane].least = at_rest({cell.row, lane});
    }
    row.lanes[cell.lane] = quantizer;
    row.tracks[cell.lane] = track;
  }

  /// Sets the numbers of a still channel, but for those within `share` of their leeway of rest.
  void hold(const RawChannel& channel, const TipMeter& meter, float share) {
    const std::vector<float> value = first_value(channel);
    for (std::size_t part = 0; part < value.size(); ++part) {
      const Cell cell = cell_of(channel, part);
      const float allowed = meter.leeway(channel, part) * share / static_cast<float>(value.size());
      if (std::abs(value[part] - at_rest(cell)) > allowed) {
        set(cell, {value[part]}, 0);
      }
    }
  }

  std::vector<Frame> frames_of(const ClipCut& cut, const std::vector<const RawChannel*>& moving,
                               std::size_t track_count, TipMeter& meter) {
    // What else a frame costs, in memory and in measuring, is counted as numbers too.
    const std::size_t width = track_count + meter.joint_count() + sizeof(Frame) / sizeof(float);
    std::optional<std::vector<Frame>> frames =
        resample(moving, cut.start, cut.end, meter, keys_left_ / width);
    if (!frames) {
      source_.fail(
          fmt::format("its clips come to more than {} numbers", max_keys), Code::limit_exceeded,
          "key all bones at the same times, raise `AnimationTolerance`, or split the file");
    }
    keys_left_ -= frames->size() * width;
    return std::move(*frames);
  }

  draft::MotionClip encode(const std::vector<Frame>& frames) const {
    draft::MotionClip out;
    KeyPacker packer;
    for (const auto& [index, row] : rows_) {
      if (row.moves() && row.can_pack()) {
        packer.add(index, row, out);
      } else if (row.moves()) {
        out.exact_rows.push_back(index);
      } else if (row.least() != std::bit_cast<Lanes>(rest_pose_[index])) {
        out.fixed_rows.push_back(index);
        out.fixed_values.push_back(std::bit_cast<Vector4>(row.least()));
      }
    }
    for (const Frame& frame : frames) {
      out.times.push_back(frame.time);
      for (const std::uint32_t index : out.exact_rows) {
        const ClipRow& row = rows_.at(index);
        const auto stored = [&](std::size_t lane) {
          return row.lanes[lane].stored(row.value(frame, lane));
        };
        out.exact_values.push_back({stored(0), stored(1), stored(2), stored(3)});
      }
    }
    if (!out.moving_rows.empty()) {
      out.keys = source_.context.add_blob(packer.pack(frames));
    }
    return out;
  }

  const RawModel& model_;
  const RestState& rest_;
  const Source& source_;
  const std::vector<Vector4>& rest_pose_;
  animation::PoseShape shape_;
  std::vector<NodeReach> reaches_;
  float tolerance_;
  std::size_t keys_left_ = max_keys;
  std::map<std::uint32_t, ClipRow> rows_;
};

}  // namespace

void build_clips(content::GameDataModel definition, const RawModel& model, const RestState& rest,
                 const Source& source, draft::BakedModel& out) {
  const std::vector<ClipCut> cuts = gather_clips(definition, model, source);
  if (cuts.empty()) {
    return;
  }
  ClipBuilder builder(definition, model, rest, source, out);
  for (const ClipCut& cut : cuts) {
    out.animations.emplace_back(cut.name, cut.end - cut.start);
    out.motion.clips.push_back(builder.build(cut));
  }
}

}  // namespace kiln::model
