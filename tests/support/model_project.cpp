#include "support/model_project.h"

#include <doctest/doctest.h>

#include <bit>

#include "animation/model_check.h"
#include "animation/vertices.h"
#include "math/transform.h"

namespace kiln::test {
namespace {

using content::VertexSemantic;
using Four = std::array<float, 4>;

Vector3 xyz(Vector4 value) {
  return {value.x, value.y, value.z};
}

/// What a vertex shader would do with one part.
struct PartShader {
  const Catalog& catalog;
  content::ModelMesh mesh;
  std::span<const float> morph_weights;
  /// The skin's, or else the node's alone.
  std::vector<Matrix> matrices;
  bool skinned;

  Vector4 read(content::VertexStream stream, VertexSemantic semantic, std::uint32_t vertex) const {
    const auto values = animation::find_attribute(stream, catalog.blob(stream.bytes()), semantic);
    return values ? (*values)[vertex] : Vector4{};
  }

  Corner run(std::uint32_t vertex) const {
    const auto own = [&](VertexSemantic semantic) {
      return read(mesh.vertices(), semantic, vertex);
    };
    Vector3 position =
        mesh.position_offset() + xyz(own(VertexSemantic::position)) * mesh.position_scale();
    for (std::size_t target = 0; target < mesh.morph_targets().size(); ++target) {
      const Vector4 delta =
          read(mesh.morph_targets()[target].deltas(), VertexSemantic::position, vertex);
      position = position + xyz(delta) * morph_weights[target];
    }
    const Four joints = skinned ? std::bit_cast<Four>(own(VertexSemantic::joints)) : Four{};
    const Four weights = skinned ? std::bit_cast<Four>(own(VertexSemantic::weights)) : Four{1};
    Vector3 placed;
    for (std::size_t at = 0; at < joints.size(); ++at) {
      placed =
          placed + transform_point(matrices.at(static_cast<std::size_t>(joints[at])), position) *
                       weights[at];
    }
    return {placed, xyz(own(VertexSemantic::normal)), own(VertexSemantic::uv0),
            own(VertexSemantic::color)};
  }
};

}  // namespace

ModelProject::ModelProject(const std::string& file, std::string_view bytes, std::string_view fields)
    : sandbox_("It:\n  Type: GameDataModel\n  Asset: " + file + "\n" + std::string(fields)) {
  sandbox_.write(file, bytes);
}

Json ModelProject::problem() const {
  const Json diagnostics = sandbox_.check();
  REQUIRE_MESSAGE(diagnostics.size() == 1, diagnostics.compact());
  return diagnostics.items().front();
}

const Catalog& ModelProject::catalog() {
  static const std::array checks{animation::model_deep_check()};
  if (catalog_) {
    return *catalog_;
  }
  Result<Pack> pack = Pack::open_file(sandbox_.build().c_str());
  REQUIRE_MESSAGE(static_cast<bool>(pack), std::string(pack.message()));
  Catalog& catalog = catalog_.emplace(system_allocator(), checks);
  REQUIRE(static_cast<bool>(catalog.mount(std::move(*pack))));
  const Result<Definition> prepared = catalog.prepare("It");
  REQUIRE_MESSAGE(static_cast<bool>(prepared), std::string(prepared.message()));
  return catalog;
}

Definition ModelProject::definition() {
  return catalog().find("It");
}

content::BakedModel ModelProject::model() {
  return content::GameDataModel(definition().bytes).baked().value_or(content::BakedModel());
}

std::vector<animation::Row> ModelProject::pose(std::string_view clip, float time) {
  std::vector<animation::Row> rows(rig().shape().row_count());
  const std::optional<std::uint32_t> index = rig().find_clip(clip);
  REQUIRE(index.has_value() != clip.empty());
  if (index) {
    rig().sample(rig().clip(*index, catalog()), time, rows);
  } else {
    rig().rest(rows);
  }
  return rows;
}

std::vector<Matrix> ModelProject::matrices(animation::ConstPose pose) {
  std::vector<Matrix> nodes(rig().shape().node_count);
  animation::model_matrices(rig().parents(), pose, nodes);
  return nodes;
}

Vector3 ModelProject::socket_position(std::string_view name, animation::ConstPose pose) {
  const std::optional<animation::Socket> socket = rig().find_socket(name);
  REQUIRE(socket.has_value());
  return animation::socket_matrix(socket.value_or(animation::Socket()), matrices(pose)).origin;
}

std::vector<Corner> ModelProject::draw(std::string_view clip, float time) {
  const std::vector<animation::Row> rows = pose(clip, time);
  const std::vector<Matrix> nodes = matrices(rows);
  std::vector<float> weights(rig().shape().morph_weight_count);
  animation::read_morph_weights(rig().shape(), rows, weights);

  std::vector<Corner> corners;
  for (const content::ModelPart part : model().parts()) {
    const content::ModelMesh mesh = model().meshes()[part.mesh()];
    PartShader shader{catalog(),
                      mesh,
                      std::span(weights).subspan(part.first_morph_weight()),
                      {nodes[part.node()]},
                      part.skin() >= 0};
    if (shader.skinned) {
      const auto skin = static_cast<std::uint32_t>(part.skin());
      shader.matrices.resize(rig().joint_count(skin));
      rig().skinning_matrices(skin, nodes, shader.matrices);
    }
    const content::MeshLod full = mesh.lods()[0];
    for (std::size_t at = 0; at < full.index_count(); ++at) {
      corners.push_back(shader.run(animation::read_index(
          mesh.index_type(), catalog().blob(mesh.indices()), full.first_index() + at)));
    }
  }
  return corners;
}

bool is_near(Vector3 a, Vector3 b, float tolerance) {
  return length(a - b) <= tolerance;
}

}  // namespace kiln::test
