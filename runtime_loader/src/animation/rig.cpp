#include "animation/rig.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstring>
#include <ranges>

#include "animation/wide_matrix.h"
#include "math/transform.h"
#include "pack/generated/motion.h"

namespace kiln::animation {
namespace {

std::span<const Matrix> as_matrices(List<Vector3> columns) {
  return {reinterpret_cast<const Matrix*>(columns.span().data()),
          columns.size() / columns_per_matrix};
}

/// Reading a whole register for each word saves two shuffles. The keys are padded for it.
Row load_keys(const std::byte* frame, const RowPacking& packing) {
  const auto first = layout::load<Row>(frame + packing.first_word());
  const auto second = layout::load<Row>(frame + packing.second_word());
  const auto words = std::bit_cast<Words>(__builtin_shufflevector(first, second, 0, 0, 4, 4));
  return __builtin_convertvector(words & std::bit_cast<Words>(packing.masks), Row);
}

/// The two frames around a time, and how far it is from the first to the second.
struct Interval {
  std::size_t from = 0;
  std::size_t to = 0;
  float share = 0;
};

Interval find_interval(std::span<const float> times, float time) {
  // The last frame that is not after the time, so that a step has been taken at its own moment.
  // The search has no branch to mispredict.
  std::size_t from = 0;
  for (std::size_t count = times.size(); count > 1; count -= count / 2) {
    from += times[from + count / 2] <= time ? count / 2 : 0;
  }
  if (from + 1 < times.size() && times[from] < time) {
    return {from, from + 1, (time - times[from]) / (times[from + 1] - times[from])};
  }
  return {from, from, 0};
}

void sample_moving_rows(const Clip& clip, Interval interval, Pose pose) {
  const std::byte* from = clip.keys.data() + interval.from * clip.frame_size;
  const std::byte* to = clip.keys.data() + interval.to * clip.frame_size;
  const Vector4* range = clip.ranges.data();
  const RowPacking* packing = clip.packing.data();
  for (const std::uint32_t row : clip.moving_rows) {
    const Row first = load_keys(from, *packing);
    const Row key = first + (load_keys(to, *packing) - first) * interval.share;
    pose[row] = std::bit_cast<Row>(range[0]) + std::bit_cast<Row>(range[1]) * key;
    ++packing;
    range += 2;
  }
}

void sample_exact_rows(const Clip& clip, Interval interval, Pose pose) {
  const std::size_t count = clip.exact_rows.size();
  for (std::size_t index = 0; index < count; ++index) {
    const auto from = std::bit_cast<Row>(clip.exact_values[interval.from * count + index]);
    const auto to = std::bit_cast<Row>(clip.exact_values[interval.to * count + index]);
    pose[clip.exact_rows[index]] = from + (to - from) * interval.share;
  }
}

}  // namespace

std::span<const RowPacking> as_packings(List<std::uint32_t> numbers) {
  return {reinterpret_cast<const RowPacking*>(numbers.span().data()),
          numbers.size() / RowPacking::size};
}

Matrix socket_matrix(const Socket& socket, std::span<const Matrix> nodes) {
  Matrix result = socket.local;
  if (socket.node >= 0) {
    multiply(nodes[static_cast<std::size_t>(socket.node)], socket.local, result);
  }
  return result;
}

Rig::Rig(content::BakedModel model)
    : model_(model),
      shape_{model.node_parents().size(), model.rest_morph_weights().size()},
      parents_(model.node_parents().span()),
      rest_pose_(model.motion().rest_pose().span()) {}

std::span<const Matrix> Rig::rest_matrices() const {
  return as_matrices(model_.rest_matrices());
}

std::optional<std::uint32_t> Rig::find_node(Id name) const {
  const List<std::string_view> names = model_.node_names();
  for (std::uint32_t node = 0; node < names.size(); ++node) {
    if (is_named(name, names[node])) {
      return node;
    }
  }
  return std::nullopt;
}

std::optional<Socket> Rig::find_socket(std::string_view name) const {
  const List<std::string_view> names = model_.sockets();
  const auto indices = std::views::iota(std::uint32_t{0}, names.size());
  const auto found =
      std::ranges::lower_bound(indices, name, {}, [&](std::uint32_t at) { return names[at]; });
  if (found == indices.end() || names[*found] != name) {
    return std::nullopt;
  }
  const content::ModelSocketPlace place = model_.socket_places()[*found];
  const Quaternion rotation = normalized(std::bit_cast<Quaternion>(place.rotation()));
  return Socket{place.node(), to_matrix({place.position(), rotation})};
}

std::optional<std::uint32_t> Rig::find_clip(Id name) const {
  const Map<float> clips = model_.animations();
  for (std::uint32_t index = 0; index < clips.size(); ++index) {
    if (is_named(name, clips[index].key)) {
      return index;
    }
  }
  return std::nullopt;
}

Clip Rig::clip(std::uint32_t index, const Catalog& catalog) const {
  const Entry<float> entry = model_.animations()[index];
  const content::MotionClip frames = model_.motion().clips()[index];
  return {.name = entry.key,
          .duration = entry.value,
          .times = frames.times().span(),
          .fixed_rows = frames.fixed_rows().span(),
          .fixed_values = frames.fixed_values().span(),
          .moving_rows = frames.moving_rows().span(),
          .ranges = frames.ranges().span(),
          .packing = as_packings(frames.packing()),
          .frame_size = frames.frame_size(),
          .keys = catalog.blob(frames.keys()),
          .exact_rows = frames.exact_rows().span(),
          .exact_values = frames.exact_values().span()};
}

void Rig::rest(Pose pose) const {
  assert(pose.size() >= rest_pose_.size());
  if (!rest_pose_.empty()) {
    std::memcpy(pose.data(), rest_pose_.data(), rest_pose_.size_bytes());
  }
}

void Rig::sample(const Clip& clip, float time, Pose pose) const {
  rest(pose);
  for (std::size_t index = 0; index < clip.fixed_rows.size(); ++index) {
    pose[clip.fixed_rows[index]] = std::bit_cast<Row>(clip.fixed_values[index]);
  }
  const Interval interval = find_interval(clip.times, time);
  sample_moving_rows(clip, interval, pose);
  sample_exact_rows(clip, interval, pose);
  normalize_rotations(shape_, pose);
}

void Rig::subtree_mask(std::uint32_t root, float inside, float outside, Pose mask) const {
  std::fill_n(mask.begin(), shape_.block_count(), Row{} + outside);
  for (std::size_t node = root; node < parents_.size(); ++node) {
    const auto parent = static_cast<std::size_t>(parents_[node]);
    if (node == root ||
        (parents_[node] >= 0 && mask[parent / lane_count][parent % lane_count] == inside)) {
      mask[node / lane_count][node % lane_count] = inside;
    }
  }
}

std::size_t Rig::joint_count(std::uint32_t skin) const {
  return model_.skins()[skin].joints().size();
}

void Rig::skinning_matrices(std::uint32_t skin, std::span<const Matrix> nodes,
                            std::span<Matrix> joints) const {
  const content::ModelSkin view = model_.skins()[skin];
  const std::span<const std::uint32_t> joint_nodes = view.joints().span();
  const std::span<const Matrix> inverse_binds = as_matrices(view.inverse_binds());
  for (std::size_t joint = 0; joint < joint_nodes.size(); ++joint) {
    multiply(nodes[joint_nodes[joint]], inverse_binds[joint], joints[joint]);
  }
}

std::optional<Id> find_alias(content::GameDataModel definition, Id name) {
  for (const content::AnimationMapping mapping : definition.animation_mappings()) {
    if (is_named(name, mapping.animation_alias())) {
      return mapping.animation_raw();
    }
  }
  return std::nullopt;
}

std::string_view resolve_alias(content::GameDataModel definition, std::string_view name) {
  const std::optional<Id> clip = find_alias(definition, name);
  return clip ? clip->name : name;
}

}  // namespace kiln::animation
