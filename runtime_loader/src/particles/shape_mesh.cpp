#include "particles/shape_mesh.h"

#include <algorithm>
#include <bit>

#include "animation/rig.h"
#include "animation/vertices.h"
#include "math/transform.h"
#include "memory/failure.h"

namespace kiln::particles {
namespace {

using content::VertexSemantic;

Vector3 first_three(Vector4 four) {
  return {four.x, four.y, four.z};
}

/// All that loading would copy. Parts may share a mesh, so it can far exceed the model's size.
std::uint64_t geometry_size(content::BakedModel model) {
  std::uint64_t size = model.node_parents().size();
  for (const content::ModelPart part : model.parts()) {
    const content::ModelMesh mesh = model.meshes()[part.mesh()];
    size += std::uint64_t{mesh.vertex_count()} + mesh.lods()[0].index_count() / 3;
  }
  for (const content::ModelSkin skin : model.skins()) {
    size += skin.joints().size();
  }
  return size;
}

/// A normal turns by the cofactors, so that it survives stretching and mirroring.
Vector3 transform_normal(const Matrix& m, Vector3 normal) {
  const Matrix cofactors{cross(m.y, m.z), cross(m.z, m.x), cross(m.x, m.y)};
  return normalized(transform_direction(cofactors, determinant(m) < 0 ? -normal : normal));
}

}  // namespace

Status ShapeMesh::load(content::ParticleShape shape, const Catalog& catalog,
                       std::uint64_t& allowance) {
  const Definition definition = catalog.find(*shape.mesh());
  const content::GameDataModel asset(definition.bytes);
  const content::BakedModel model = asset.baked().value_or(content::BakedModel());
  const std::uint64_t size = geometry_size(model);
  if (size > allowance) {
    return failure(ErrorCode::limit_exceeded,
                   "with the model %s, its shapes have more than %u vertices and triangles",
                   Quoted(definition.id.name).text, static_cast<unsigned>(max_shape_geometry));
  }
  allowance -= size;
  model_ = definition.id;
  scale_ = asset.asset_layer_scale();
  corner_count_ = static_cast<std::uint32_t>(shape.mesh_shape_type()) + 1;
  Array<std::uint32_t> skin_starts(rest_.allocator());
  if (!make_rest_pose(model, skin_starts)) {
    return out_of_memory();
  }
  for (const content::ModelPart part : model.parts()) {
    const content::ModelMesh mesh = model.meshes()[part.mesh()];
    if (catalog.is_left_out(mesh.vertices().bytes()) || catalog.is_left_out(mesh.indices())) {
      return failure(ErrorCode::unsupported,
                     "it emits from the model %s, whose meshes a server's pack leaves out",
                     Quoted(definition.id.name).text);
    }
    const bool skinned = part.skin() >= 0;
    const std::uint32_t first_matrix = skinned
                                           ? skin_starts[static_cast<std::size_t>(part.skin())]
                                           : static_cast<std::uint32_t>(joint_count_) + part.node();
    if (!add_elements(mesh, catalog) || !add_vertices(mesh, catalog, skinned, first_matrix)) {
      return out_of_memory();
    }
  }
  if (corner_count_ == 2) {
    merge_shared_edges();
  }
  weigh_elements(shape.scale());
  if (!make_guide()) {
    return out_of_memory();
  }
  if (shape.type() != content::ParticleShapeType::skinned_mesh) {
    for (std::uint32_t vertex = 0; vertex < vertices_.size(); ++vertex) {
      vertices_[vertex] = posed(vertex, rest_.data());
    }
    bindings_ = Array<Binding>(rest_.allocator());
    rest_ = Array<Matrix>(rest_.allocator());
  }
  return {};
}

bool ShapeMesh::make_rest_pose(content::BakedModel model, Array<std::uint32_t>& skin_starts) {
  const animation::Rig rig(model);
  const std::span<const Matrix> nodes = rig.rest_matrices();
  for (std::uint32_t skin = 0; skin < model.skins().size(); ++skin) {
    const std::size_t start = rest_.size();
    if (!skin_starts.push(static_cast<std::uint32_t>(start)) ||
        !rest_.resize(start + rig.joint_count(skin))) {
      return false;
    }
    rig.skinning_matrices(skin, nodes, std::span(rest_).subspan(start));
  }
  joint_count_ = rest_.size();
  if (!rest_.resize(joint_count_ + nodes.size())) {
    return false;
  }
  std::ranges::copy(nodes, rest_.begin() + joint_count_);
  return true;
}

bool ShapeMesh::add_vertices(content::ModelMesh mesh, const Catalog& catalog, bool skinned,
                             std::uint32_t first_matrix) {
  const std::size_t count = mesh.vertex_count();
  if (!vertices_.reserve(vertices_.size() + count) ||
      !bindings_.reserve(bindings_.size() + count)) {
    return false;
  }
  const auto attribute = [&](VertexSemantic semantic) {
    return animation::find_attribute(mesh.vertices(), catalog.blob(mesh.vertices().bytes()),
                                     semantic);
  };
  const auto positions = attribute(VertexSemantic::position);
  const auto normals = attribute(VertexSemantic::normal);
  const auto joints = attribute(VertexSemantic::joints);
  const auto weights = attribute(VertexSemantic::weights);
  for (std::size_t vertex = 0; vertex < count; ++vertex) {
    vertices_.push_reserved(
        {mesh.position_offset() + first_three((*positions)[vertex]) * mesh.position_scale(),
         normals ? first_three((*normals)[vertex]) : Vector3{0, 1, 0}});
    const Vector4 joint = skinned ? (*joints)[vertex] : Vector4{0, 0, 0, 0};
    const Vector4 weight = skinned ? (*weights)[vertex] : Vector4{1, 0, 0, 0};
    const auto matrix = [&](float number) {
      return first_matrix + static_cast<std::uint32_t>(number);
    };
    bindings_.push_reserved({{matrix(joint.x), matrix(joint.y), matrix(joint.z), matrix(joint.w)},
                             {weight.x, weight.y, weight.z, weight.w}});
  }
  return true;
}

/// The mesh's vertices are the next to be added.
bool ShapeMesh::add_elements(content::ModelMesh mesh, const Catalog& catalog) {
  const auto base = static_cast<std::uint32_t>(vertices_.size());
  const content::MeshLod full = mesh.lods()[0];
  const std::uint32_t count = corner_count_ == 1   ? mesh.vertex_count()
                              : corner_count_ == 2 ? full.index_count()
                                                   : full.index_count() / 3;
  if (!elements_.reserve(elements_.size() + count)) {
    return false;
  }
  const std::span<const std::byte> indices = catalog.blob(mesh.indices());
  const auto corner = [&](std::size_t at) {
    return base + animation::read_index(mesh.index_type(), indices, full.first_index() + at);
  };
  for (std::uint32_t at = 0; at < count; ++at) {
    if (corner_count_ == 1) {
      elements_.push_reserved({{base + at}});
    } else if (corner_count_ == 2) {
      elements_.push_reserved({{corner(at), corner(at / 3 * 3 + (at + 1) % 3)}});
    } else {
      elements_.push_reserved({{corner(at * 3), corner(at * 3 + 1), corner(at * 3 + 2)}});
    }
  }
  return true;
}

/// Triangles that meet at a crease have vertices of their own, so edges are matched by position.
void ShapeMesh::merge_shared_edges() {
  const auto place = [&](std::uint32_t vertex) {
    const Vector3 position = vertices_[vertex].position + Vector3{};  // No negative zero.
    return std::pair(std::bit_cast<std::array<std::uint32_t, 3>>(position),
                     bindings_[vertex].matrices[0]);
  };
  const auto ends = [&](const Element& edge) {
    return std::pair(place(edge.corners[0]), place(edge.corners[1]));
  };
  for (Element& edge : elements_) {
    if (place(edge.corners[1]) < place(edge.corners[0])) {
      std::swap(edge.corners[0], edge.corners[1]);
    }
  }
  // The corners break ties, so that every library's sort gives the same order.
  std::ranges::sort(elements_, {},
                    [&](const Element& edge) { return std::pair(ends(edge), edge.corners); });
  elements_.truncate(elements_.size() - std::ranges::unique(elements_, {}, ends).size());
}

/// Its length or area at rest, in the shape's proportions.
double ShapeMesh::measure(const Element& element, Vector3 scale) const {
  if (corner_count_ == 1) {
    return 1;
  }
  const auto corner = [&](std::size_t which) {
    return posed(element.corners[which], rest_.data()).position * scale;
  };
  const Vector3 first = corner(0);
  const Vector3 side = corner(1) - first;
  const float size = length(corner_count_ == 2 ? side : cross(side, corner(2) - first));
  return std::isfinite(size) ? size : 0;
}

void ShapeMesh::weigh_elements(Vector3 scale) {
  double total = 0;
  for (const Element& element : elements_) {
    total += measure(element, scale);
  }
  // Where nothing has a size, all count alike.
  const double whole = total > 0 ? total : static_cast<double>(elements_.size());
  double before = 0;
  for (Element& element : elements_) {
    element.before = static_cast<std::uint32_t>(std::min(before / whole * 0x1p32, 0x1p32 - 1));
    before += total > 0 ? measure(element, scale) : 1;
  }
}

bool ShapeMesh::make_guide() {
  const std::size_t parts = 2 * elements_.size();
  if (!guide_.reserve(parts + 1)) {
    return false;
  }
  std::uint32_t element = 0;
  for (std::uint64_t part = 0; parts > 0 && part <= parts; ++part) {
    const std::uint64_t first_pick = ((part << 32U) + parts - 1) / parts;
    while (element + 1 < elements_.size() && elements_[element + 1].before <= first_pick) {
      ++element;
    }
    guide_.push_reserved(element);
  }
  return true;
}

void ShapeMesh::pick_elements(std::span<std::uint32_t> picks) const {
  for (std::uint32_t& pick : picks) {
    const std::size_t part = pick * std::uint64_t{guide_.size() - 1} >> 32U;
    std::uint32_t first = guide_[part];
    std::uint32_t last = guide_[part + 1];
    // Mostly the part has one element or two, which are told apart without a branch.
    while (last - first > 1) {
      const std::uint32_t middle = (first + last) / 2;
      (elements_[middle].before <= pick ? first : last) = middle;
    }
    pick = first + (last - first) * static_cast<std::uint32_t>(elements_[last].before <= pick);
  }
}

void ShapeMesh::copy_corners(std::span<const std::uint32_t> elements, std::uint32_t which,
                             SurfacePoint* out) const {
  for (const std::uint32_t element : elements) {
    *out++ = vertices_[elements_[element].corners[which]];
  }
}

inline void ShapeMesh::blend(const Binding& binding, const Matrix* pose, Matrix& out) {
  // As plain numbers, so that the compiler works on several at once.
  using Numbers = std::array<float, sizeof(Matrix) / sizeof(float)>;
  Numbers sum{};
  for (std::size_t slot = 0; slot < binding.weights.size(); ++slot) {
    if (const float weight = binding.weights[slot]; weight != 0) {
      const auto matrix = std::bit_cast<Numbers>(pose[binding.matrices[slot]]);
#pragma GCC unroll 12
      for (std::size_t at = 0; at < sum.size(); ++at) {
        sum[at] += matrix[at] * weight;
      }
    }
  }
  out = std::bit_cast<Matrix>(sum);
}

void ShapeMesh::blend_matrices(std::span<const std::uint32_t> elements, std::uint32_t which,
                               const Matrix* pose, Matrix* out) const {
  for (const std::uint32_t element : elements) {
    blend(bindings_[elements_[element].corners[which]], pose, *out++);
  }
}

SurfacePoint ShapeMesh::posed(std::uint32_t vertex, const Matrix* pose) const {
  Matrix sum;
  blend(bindings_[vertex], pose, sum);
  const SurfacePoint& point = vertices_[vertex];
  return {transform_point(sum, point.position), transform_normal(sum, point.normal)};
}

}  // namespace kiln::particles
