#include "preview/mesh.h"

#include "animation/vertices.h"
#include "math/transform.h"
#include "preview/colors.h"

namespace kiln::preview {
namespace {

using content::VertexSemantic;

/// Calls `take` with the index and the value of each vertex, if the stream has the attribute.
template <class Take>
void read_attribute(content::VertexStream stream, const Content& content, VertexSemantic semantic,
                    std::size_t count, Take take) {
  if (const auto reader =
          animation::find_attribute(stream, content.blob(stream.bytes()), semantic)) {
    for (std::size_t index = 0; index < count; ++index) {
      take(index, lanes_of((*reader)[index]));
    }
  }
}

/// A matrix, with what it does to normals and to handedness.
class Placement {
 public:
  explicit Placement(const Matrix& matrix)
      : matrix_(matrix),
        sign_(determinant(matrix) < 0 ? -1 : 1),
        normals_{cross(matrix.y, matrix.z) * sign_, cross(matrix.z, matrix.x) * sign_,
                 cross(matrix.x, matrix.y) * sign_} {}

  void move(Vertex& vertex) const {
    vertex.position = lanes_of(transform_point(matrix_, vector_of(vertex.position)));
    vertex.normal = lanes_of(normalized(transform_direction(normals_, vector_of(vertex.normal))));
    vertex.tangent = lanes_of(transform_direction(matrix_, vector_of(vertex.tangent)),
                              vertex.tangent[3] * sign_);
  }

 private:
  Matrix matrix_;
  float sign_;
  Matrix normals_;
};

Matrix skinning_matrix(std::span<const Matrix> joints, Lanes indices, Lanes weights) {
  Matrix sum{{}, {}, {}, {}};
  for (int lane = 0; lane < 4; ++lane) {
    const Matrix& joint = joints[static_cast<std::size_t>(indices[lane])];
    const float weight = weights[lane];
    sum = {sum.x + joint.x * weight, sum.y + joint.y * weight, sum.z + joint.z * weight,
           sum.origin + joint.origin * weight};
  }
  return sum;
}

}  // namespace

Mesh::Mesh(content::ModelMesh baked, const Content& content)
    : baked_(baked),
      content_(content),
      vertices_(baked.vertex_count()),
      bindings_(baked.joint_count() > 0 ? baked.vertex_count() : 0) {
  const auto read = [&]<class Item>(VertexSemantic semantic, std::vector<Item>& items,
                                    Lanes Item::*member) {
    read_attribute(baked.vertices(), content, semantic, items.size(),
                   [&](std::size_t index, Lanes value) { items[index].*member = value; });
  };
  read(VertexSemantic::position, vertices_, &Vertex::position);
  read(VertexSemantic::normal, vertices_, &Vertex::normal);
  read(VertexSemantic::tangent, vertices_, &Vertex::tangent);
  read(VertexSemantic::color, vertices_, &Vertex::color);
  read(VertexSemantic::uv0, vertices_, &Vertex::uv);
  read(VertexSemantic::joints, bindings_, &Binding::joints);
  read(VertexSemantic::weights, bindings_, &Binding::weights);
  read_attribute(baked.vertices(), content, VertexSemantic::uv1, vertices_.size(),
                 [&](std::size_t index, Lanes uv) {
                   vertices_[index].uv += Lanes{0, 0, uv[0], uv[1]};
                 });
  const Lanes offset = lanes_of(baked.position_offset());
  const Lanes scale = lanes_of(baked.position_scale());
  for (Vertex& vertex : vertices_) {
    vertex.position = offset + vertex.position * scale;
  }
  const content::MeshLod full = baked.lods().empty() ? content::MeshLod() : baked.lods()[0];
  const std::span<const std::byte> stored = content.blob(baked.indices());
  indices_.resize(full.index_count());
  for (std::size_t at = 0; at < indices_.size(); ++at) {
    indices_[at] = animation::read_index(baked.index_type(), stored, full.first_index() + at);
  }
}

void Mesh::morph(std::span<const float> weights, std::vector<Vertex>& posed) const {
  constexpr std::pair<VertexSemantic, Lanes Vertex::*> morphed[] = {
      {VertexSemantic::position, &Vertex::position},
      {VertexSemantic::normal, &Vertex::normal},
      {VertexSemantic::tangent, &Vertex::tangent}};
  for (std::size_t target = 0; target < weights.size(); ++target) {
    const Lanes weight = with_alpha(white * weights[target], 0);
    for (const auto& attribute : morphed) {
      read_attribute(baked_.morph_targets()[target].deltas(), content_, attribute.first,
                     weights[target] != 0 ? posed.size() : 0, [&](std::size_t index, Lanes delta) {
                       posed[index].*attribute.second += delta * weight;
                     });
    }
  }
}

void Mesh::pose(const MeshDraw& draw, std::vector<Vertex>& posed) const {
  posed = vertices_;
  morph(draw.morph_weights, posed);
  if (!draw.joints.empty()) {
    for (std::size_t index = 0; index < bindings_.size(); ++index) {
      const auto [joints, weights] = bindings_[index];
      Placement(skinning_matrix(draw.joints, joints, weights)).move(posed[index]);
    }
  }
  place_vertices(posed, draw.transform, light_of(draw.color));
}

void place_vertices(std::span<Vertex> vertices, const Matrix& matrix, Light tint) {
  const Placement placement(matrix);
  for (Vertex& vertex : vertices) {
    placement.move(vertex);
    vertex.color *= tint;
  }
}

}  // namespace kiln::preview
