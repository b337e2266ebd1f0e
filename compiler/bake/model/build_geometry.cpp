#include <fmt/core.h>

#include "animation/model_check.h"
#include "bake/model/builder.h"
#include "bake/model/mesh_encoder.h"
#include "bake/model/mesh_steps.h"
#include "math/transform.h"

namespace kiln::model {
namespace {

/// Counting every instance of a mesh.
constexpr std::uint64_t max_triangles = 200'000'000;
constexpr std::size_t max_parts = 1'000'000;
constexpr std::size_t max_lods = 16;

float longest_axis(const Matrix& matrix) {
  return std::max({length(matrix.x), length(matrix.y), length(matrix.z)});
}

class GeometryBuilder {
 public:
  GeometryBuilder(content::GameDataModel definition, RawModel& model, const RestState& rest,
                  const Source& source, draft::BakedModel& out)
      : definition_(definition),
        model_(model),
        rest_(rest),
        source_(source),
        out_(out),
        stretches_(model.meshes.size()) {
    for (const float share : definition.lods()) {
      lod_shares_.push_back(share);
    }
    std::ranges::sort(lod_shares_, std::greater());
    if (lod_shares_.size() > max_lods) {
      throw BakeProblem{Code::limit_exceeded,
                        fmt::format("a model may have {} further levels of detail", max_lods),
                        "",
                        {"Lods"}};
    }
  }

  void build() {
    prepare_meshes();
    pose_skins();
    for (std::uint32_t node = 0; node < model_.nodes.size(); ++node) {
      if (const std::optional<std::uint32_t> mesh = model_.nodes[node].mesh) {
        add_parts(node, *mesh);
      }
    }
    out_.bounds = box_.bounds();
    if (!is_finite(out_.bounds.max - out_.bounds.min)) {
      source_.fail("its size overflows");
    }
    for (std::size_t mesh = 0; mesh < model_.meshes.size(); ++mesh) {
      for (draft::ModelMesh& baked :
           encode_mesh(model_.meshes[mesh], stretches_[mesh], source_.context)) {
        out_.vertices += baked.vertex_count;
        out_.meshes.push_back(std::move(baked));
      }
    }
  }

 private:
  void limit(std::uint64_t count, std::uint64_t most, std::string_view what) const {
    if (count > most) {
      source_.fail(fmt::format("it has more than {} {}", most, what), Code::limit_exceeded,
                   "split it into several models");
    }
  }

  /// The UV set that a primitive's tangents follow, if it needs any.
  std::optional<std::uint32_t> tangent_uv_set(const draft::ModelMaterial& material) const {
    for (const draft::ModelTextureSlot& slot : material.textures) {
      if (slot.role == content::ModelTextureRole::normal) {
        return slot.uv_set;
      }
    }
    return definition_.always_tangents() ? std::optional(0U) : std::nullopt;
  }

  void prepare_meshes() {
    const auto default_material = static_cast<std::uint32_t>(model_.materials.size());
    std::uint32_t mesh_count = 0;
    std::uint64_t values = 0;
    for (RawMesh& mesh : model_.meshes) {
      std::erase_if(mesh.primitives, [](const RawPrimitive& one) { return one.indices.empty(); });
      for (RawPrimitive& primitive : mesh.primitives) {
        if (!primitive.material) {
          primitive.material = default_material;
          model_.materials.resize(default_material + 1);
        }
        prepare_primitive(primitive, {!source_.context.only_checking(),
                                      tangent_uv_set(model_.materials[*primitive.material]),
                                      lod_shares_, mesh.primitives.size() > 1});
        values += primitive.indices.size();
        for (const RawLod& lod : primitive.lods) {
          values += lod.indices.size();
        }
        each_stream(primitive, [&](const auto& stream) { values += stream.size(); });
        limit(values, animation::max_model_values, "indices and vertex attributes");
      }
      first_meshes_.push_back(mesh_count);
      mesh_count += static_cast<std::uint32_t>(mesh.primitives.size());
      out_.morph_targets += static_cast<std::uint32_t>(mesh.morph_target_names.size());
    }
  }

  void pose_skins() {
    for (const RawSkin& skin : model_.skins) {
      std::vector<Matrix>& matrices = skinning_.emplace_back();
      for (std::size_t joint = 0; joint < skin.joints.size(); ++joint) {
        matrices.push_back(rest_.matrices[skin.joints[joint]] * skin.inverse_binds[joint]);
      }
    }
  }

  void add_parts(std::uint32_t node, std::uint32_t mesh) {
    const std::optional<std::uint32_t> skin = model_.nodes[node].skin;
    std::uint32_t baked_mesh = first_meshes_[mesh];
    for (const RawPrimitive& primitive : model_.meshes[mesh].primitives) {
      limit(out_.triangles + primitive.indices.size() / 3, max_triangles, "triangles");
      limit(out_.parts.size() + 1, max_parts, "parts");
      out_.triangles += static_cast<std::uint32_t>(primitive.indices.size() / 3);
      draft::ModelPart& part = out_.parts.emplace_back();
      part.mesh = baked_mesh++;
      part.node = node;
      part.first_morph_weight = rest_.first_morph_weights[node];

      std::span<const Matrix> matrices(&rest_.matrices[node], 1);
      if (skin && !primitive.joints.empty()) {
        part.skin = static_cast<std::int32_t>(*skin);
        matrices = used_joints(primitive, mesh, *skin);
      }
      for (const Matrix& matrix : matrices) {
        stretches_[mesh] = std::max(stretches_[mesh], longest_axis(matrix));
      }
      measure(primitive, part, matrices);
    }
  }

  std::span<const Matrix> used_joints(const RawPrimitive& primitive, std::uint32_t mesh,
                                      std::uint32_t skin) const {
    const std::uint32_t used = joint_count(primitive);
    if (used > skinning_[skin].size()) {
      source_.fail(fmt::format("{} uses joint {}, but its skin has only {}",
                               describe("mesh", model_.meshes[mesh].name, mesh), used - 1,
                               skinning_[skin].size()));
    }
    return std::span(skinning_[skin]).first(used);
  }

  /// Grows the box around a part at rest. `matrices` are its joints', or else its node's alone.
  void measure(const RawPrimitive& primitive, const draft::ModelPart& part,
               std::span<const Matrix> matrices) {
    std::vector<Vector3> positions = primitive.positions;
    for (std::size_t target = 0; target < primitive.morph_targets.size(); ++target) {
      const float weight = model_.nodes[part.node].morph_weights[target];
      const std::vector<Vector3>& deltas = primitive.morph_targets[target].positions;
      for (std::size_t vertex = 0; weight != 0 && vertex < deltas.size(); ++vertex) {
        positions[vertex] = positions[vertex] + deltas[vertex] * weight;
      }
    }
    for (std::size_t vertex = 0; vertex < positions.size(); ++vertex) {
      if (part.skin < 0) {
        box_.add(transform_point(matrices[0], positions[vertex]));
        continue;
      }
      Vector3 sum;
      for (std::size_t at = 0; at < std::tuple_size_v<Joints>; ++at) {
        sum = sum + transform_point(matrices[primitive.joints[vertex][at]], positions[vertex]) *
                        primitive.weights[vertex][at];
      }
      box_.add(sum);
    }
  }

  content::GameDataModel definition_;
  std::vector<float> lod_shares_;
  RawModel& model_;
  const RestState& rest_;
  const Source& source_;
  draft::BakedModel& out_;
  /// For each raw mesh, the most that it is enlarged by, and its first baked mesh.
  std::vector<float> stretches_;
  std::vector<std::uint32_t> first_meshes_;
  /// For each skin, its joints' matrices at rest.
  std::vector<std::vector<Matrix>> skinning_;
  Box box_;
};

}  // namespace

void build_geometry(content::GameDataModel definition, RawModel& model, const RestState& rest,
                    const Source& source, draft::BakedModel& out) {
  GeometryBuilder(definition, model, rest, source, out).build();
}

}  // namespace kiln::model
