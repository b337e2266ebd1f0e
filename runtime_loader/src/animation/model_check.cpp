#include "animation/model_check.h"

#include <algorithm>
#include <cmath>

#include "animation/rig.h"
#include "animation/vertices.h"
#include "memory/failure.h"
#include "pack/generated/motion.h"
#include "pack/media_checks.h"

namespace kiln::animation {
namespace {

using content::VertexFormat;
using content::VertexSemantic;

/// What is wrong, or null.
using Fault = const char*;

template <class T, class Check>
Fault first_fault(List<T> items, Check check) {
  for (const T item : items) {
    if (const Fault fault = check(item)) {
      return fault;
    }
  }
  return nullptr;
}

bool all_below(List<std::uint32_t> numbers, std::size_t limit) {
  return std::ranges::all_of(numbers.span(), [&](std::uint32_t number) { return number < limit; });
}

bool all_finite(const AttributeReader& values, std::size_t count) {
  for (std::size_t vertex = 0; vertex < count; ++vertex) {
    const Vector4 value = values[vertex];
    if (!std::isfinite(value.x) || !std::isfinite(value.y) || !std::isfinite(value.z)) {
      return false;
    }
  }
  return true;
}

class ModelChecker {
 public:
  ModelChecker(content::BakedModel model, const Catalog& catalog)
      : model_(model), catalog_(catalog), shape_(Rig(model).shape()) {}

  Fault check() {
    using Self = ModelChecker;
    for (const auto step : {&Self::nodes, &Self::sockets, &Self::skins, &Self::clips, &Self::meshes,
                            &Self::parts, &Self::materials}) {
      if (const Fault fault = (this->*step)()) {
        return fault;
      }
    }
    return nullptr;
  }

  bool has_sound_rig() { return nodes() == nullptr && sockets() == nullptr && skins() == nullptr; }

 private:
  Fault nodes() {
    if (model_.node_names().size() != shape_.node_count ||
        model_.rest_matrices().size() != shape_.node_count * columns_per_matrix ||
        model_.motion().rest_pose().size() != shape_.row_count()) {
      return "its lists of nodes differ in length";
    }
    std::int32_t node = 0;
    return first_fault(model_.node_parents(), [&](std::int32_t parent) {
      return parent < -1 || parent >= node++ ? "a node does not come after its parent" : nullptr;
    });
  }

  Fault sockets() {
    const List<std::string_view> names = model_.sockets();
    if (model_.socket_places().size() != names.size()) {
      return "its lists of sockets differ in length";
    }
    for (std::size_t index = 1; index < names.size(); ++index) {
      if (names[index - 1] >= names[index]) {
        return "its sockets are out of order";
      }
    }
    return first_fault(model_.socket_places(), [&](content::ModelSocketPlace place) {
      const bool exists = place.node() < static_cast<std::int64_t>(shape_.node_count);
      return exists ? nullptr : "a socket follows a node that is not there";
    });
  }

  Fault skins() {
    return first_fault(model_.skins(), [&](content::ModelSkin skin) {
      const bool fits = skin.inverse_binds().size() == skin.joints().size() * columns_per_matrix &&
                        all_below(skin.joints(), shape_.node_count);
      return fits ? nullptr : "a skin does not fit its nodes";
    });
  }

  Fault clips() {
    const List<content::MotionClip> all = model_.motion().clips();
    if (all.size() != model_.animations().size()) {
      return "its lists of clips differ in length";
    }
    return first_fault(all, [&](content::MotionClip one) { return clip(one); });
  }

  Fault clip(content::MotionClip clip) const {
    if (!all_below(clip.fixed_rows(), shape_.row_count()) ||
        !all_below(clip.moving_rows(), shape_.row_count()) ||
        !all_below(clip.exact_rows(), shape_.row_count())) {
      return "a clip moves a node that is not there";
    }
    if (clip.times().empty() || !std::ranges::is_sorted(clip.times().span())) {
      return "a clip's times are missing or out of order";
    }
    const std::uint64_t moving = clip.moving_rows().size();
    const std::uint64_t frames = clip.times().size();
    const std::uint64_t padding = moving > 0 ? sizeof(Row) : 0;
    const bool whole = clip.fixed_values().size() == clip.fixed_rows().size() &&
                       clip.ranges().size() == moving * 2 &&
                       clip.packing().size() == moving * RowPacking::size &&
                       clip.exact_values().size() == frames * clip.exact_rows().size() &&
                       catalog_.blob(clip.keys()).size() == frames * clip.frame_size() + padding;
    if (!whole) {
      return "a clip has the wrong number of keys";
    }
    const bool inside = std::ranges::all_of(
        as_packings(clip.packing()),
        [&](const RowPacking& row) { return row.second_word() <= clip.frame_size(); });
    return inside ? nullptr : "a clip has keys outside its frames";
  }

  Fault meshes() {
    return first_fault(model_.meshes(), [&](content::ModelMesh one) { return mesh(one); });
  }

  Fault mesh(content::ModelMesh mesh) {
    if (mesh.material() >= model_.materials().size()) {
      return "a mesh has a material that is not there";
    }
    if (catalog_.is_left_out(mesh.vertices().bytes())) {
      return nullptr;
    }
    if (const Fault fault = stream(mesh.vertices(), mesh.vertex_count())) {
      return fault;
    }
    if (!attribute(mesh, VertexSemantic::position)) {
      return "a mesh has no positions";
    }
    if (const Fault fault = indices(mesh)) {
      return fault;
    }
    if (const Fault fault = joints(mesh)) {
      return fault;
    }
    return first_fault(mesh.morph_targets(), [&](content::MorphTarget target) {
      return stream(target.deltas(), mesh.vertex_count());
    });
  }

  Fault stream(content::VertexStream stream, std::uint64_t count) {
    const std::span<const std::byte> bytes = catalog_.blob(stream.bytes());
    if (count == 0 || stream.stride() % 4 != 0 || bytes.size() != count * stream.stride()) {
      return "a vertex buffer has the wrong size";
    }
    std::uint32_t seen = 0;
    return first_fault(stream.attributes(), [&](content::VertexAttribute one) -> Fault {
      const std::uint32_t bit = 1U << static_cast<std::uint32_t>(one.semantic());
      if ((seen & bit) != 0 || one.offset() % 4 != 0 ||
          one.offset() + format_size(one.format()) > stream.stride()) {
        return "an attribute is repeated, or lies outside its vertex";
      }
      seen |= bit;
      if (!spend(count)) {
        return too_large;
      }
      const bool floats =
          one.format() == VertexFormat::float2 || one.format() == VertexFormat::float3;
      if (floats && !all_finite({one.format(), &bytes[one.offset()], stream.stride()}, count)) {
        return "a vertex is not finite";
      }
      return nullptr;
    });
  }

  Fault indices(content::ModelMesh mesh) {
    const std::span<const std::byte> bytes = catalog_.blob(mesh.indices());
    const content::IndexType type = mesh.index_type();
    const std::size_t count = bytes.size() / index_size(type);
    const std::uint32_t vertex_count = mesh.vertex_count();
    if (!spend(count)) {
      return too_large;
    }
    for (std::size_t at = 0; at < count; ++at) {
      if (read_index(type, bytes, at) >= vertex_count) {
        return "an index lies outside its mesh";
      }
    }
    if (mesh.lods().empty()) {
      return "a mesh has no level of detail";
    }
    return first_fault(mesh.lods(), [&](content::MeshLod lod) {
      const bool fits = lod.index_count() % 3 == 0 &&
                        std::uint64_t{lod.first_index()} + lod.index_count() <= count;
      return fits ? nullptr : "a level of detail lies outside its index buffer";
    });
  }

  Fault joints(content::ModelMesh mesh) const {
    if (mesh.joint_count() == 0) {
      return nullptr;
    }
    const std::optional<AttributeReader> joints = attribute(mesh, VertexSemantic::joints);
    if (!joints || !attribute(mesh, VertexSemantic::weights) ||
        (joints->format != VertexFormat::uint8x4 && joints->format != VertexFormat::uint16x4)) {
      return "a skinned mesh lacks joints or weights";
    }
    const auto limit = static_cast<float>(mesh.joint_count());
    for (std::size_t vertex = 0, count = mesh.vertex_count(); vertex < count; ++vertex) {
      const Vector4 four = (*joints)[vertex];
      if (std::max({four.x, four.y, four.z, four.w}) >= limit) {
        return "a vertex has a joint that is not there";
      }
    }
    return nullptr;
  }

  Fault parts() {
    return first_fault(model_.parts(), [&](content::ModelPart part) -> Fault {
      if (part.mesh() >= model_.meshes().size() || part.node() >= shape_.node_count ||
          part.skin() >= std::int64_t{model_.skins().size()}) {
        return "a part has a mesh, node or skin that is not there";
      }
      const content::ModelMesh mesh = model_.meshes()[part.mesh()];
      if (part.skin() >= 0) {
        const content::ModelSkin skin = model_.skins()[static_cast<std::size_t>(part.skin())];
        if (mesh.joint_count() == 0 || mesh.joint_count() > skin.joints().size()) {
          return "a part's mesh does not fit its skin";
        }
      }
      const bool fits = std::uint64_t{part.first_morph_weight()} + mesh.morph_targets().size() <=
                        shape_.morph_weight_count;
      return fits ? nullptr : "a part has morph weights that are not there";
    });
  }

  Fault materials() {
    return first_fault(model_.materials(), [&](content::ModelMaterial material) {
      return first_fault(material.textures(), [&](content::ModelTextureSlot slot) {
        return slot.image() < model_.images().size() ? nullptr
                                                     : "a material has an image that is not there";
      });
    });
  }

  std::optional<AttributeReader> attribute(content::ModelMesh mesh, VertexSemantic semantic) const {
    return find_attribute(mesh.vertices(), catalog_.blob(mesh.vertices().bytes()), semantic);
  }

  /// Meshes may share blobs, so a small pack could otherwise ask for endless checking.
  bool spend(std::uint64_t values) {
    spent_ += values;
    return spent_ <= max_model_values;
  }

  static constexpr Fault too_large = "it has more vertices and indices than a model may";

  content::BakedModel model_;
  const Catalog& catalog_;
  PoseShape shape_;
  std::uint64_t spent_ = 0;
};

}  // namespace

Status check_model(const Definition& definition, const Catalog& catalog) {
  const std::optional<content::BakedModel> model = content::GameDataModel(definition.bytes).baked();
  if (const Fault fault = model ? ModelChecker(*model, catalog).check() : "it is not baked") {
    return failure(ErrorCode::damaged, "the model %s is damaged: %s",
                   Quoted(definition.id.name).text, fault);
  }
  for (const content::BakedTexture image : model->images()) {
    if (Status status = check_baked_texture(image, definition, catalog); !status) {
      return status;
    }
  }
  return {};
}

bool has_sound_rig(content::BakedModel model) {
  const Catalog no_blobs(system_allocator(), {});
  return ModelChecker(model, no_blobs).has_sound_rig();
}

DeepCheck model_deep_check() {
  return {&content::GameDataModel::layout_type, check_model};
}

}  // namespace kiln::animation
