// Assimp's meshes: attributes, polygons as triangles, skins and morph targets.
#include <bit>

#include "bake/model/helper/scene.h"
#include "bake/model/triangulate.h"
#include "math/vector.h"

namespace kiln::model::helper {
namespace {

/// Empty if there are no `items`.
template <class Item, class Convert>
auto stream_of(const Item* items, std::size_t count, Convert convert) {
  std::vector<decltype(convert(*items))> stream(items != nullptr ? count : 0);
  std::transform(items, items + stream.size(), stream.begin(), convert);
  return stream;
}

/// Assimp marks a direction that a file leaves out with NaN, and a raw model with zero.
Vector3 direction_of(const aiVector3D& direction) {
  return is_finite(vector_of(direction)) ? vector_of(direction) : Vector3{};
}

void read_attributes(const aiMesh& mesh, RawPrimitive& out) {
  const std::size_t count = mesh.mNumVertices;
  out.positions = stream_of(mesh.mVertices, count, vector_of);
  out.normals = stream_of(mesh.mNormals, count, direction_of);
  for (std::size_t set = 0; set < out.uvs.size(); ++set) {
    out.uvs[set] = stream_of(mesh.mTextureCoords[set], count, [](const aiVector3D& uv) {
      return Vector2{uv.x, 1 - uv.y};
    });
  }
  out.colors = stream_of(mesh.mColors[0], count, [](const aiColor4D& color) {
    return Vector4{color.r, color.g, color.b, color.a};
  });
  if (mesh.HasTangentsAndBitangents() && mesh.HasNormals()) {
    for (std::size_t vertex = 0; vertex < count; ++vertex) {
      const Vector3 tangent = direction_of(mesh.mTangents[vertex]);
      const float side =
          dot(cross(out.normals[vertex], tangent), vector_of(mesh.mBitangents[vertex]));
      out.tangents.push_back({tangent.x, tangent.y, tangent.z, side < 0 ? -1.0F : 1.0F});
    }
  }
}

/// False if the mesh has points or lines, which are left out.
bool read_faces(const aiMesh& mesh, RawPrimitive& out) {
  bool all_kept = mesh.mNumFaces > 0;
  std::vector<Vector3> outline;
  out.indices.reserve(std::size_t{3} * mesh.mNumFaces);
  for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
    require(face.mNumIndices <= max_polygon_corners, "a face has over 4096 corners");
    outline.clear();
    for (const unsigned index : std::span(face.mIndices, face.mNumIndices)) {
      require(index < out.positions.size(), "a face names a vertex that is not there");
      outline.push_back(out.positions[index]);
    }
    if (outline.size() < 3) {
      all_kept = false;
      continue;
    }
    const std::size_t first = out.indices.size();
    triangulate(outline, outline.size(), out.indices);
    for (std::uint32_t& corner : std::span(out.indices).subspan(first)) {
      corner = face.mIndices[corner];
    }
  }
  return all_kept;
}

/// Assimp keeps whole shapes, and a raw model their differences.
RawMorphTarget read_morph_target(const aiMesh& mesh, const aiAnimMesh& shape) {
  require(shape.mNumVertices == mesh.mNumVertices, "a morph target does not match its mesh");
  const auto differences = [&](const aiVector3D* to, const aiVector3D* from) {
    std::vector<Vector3> deltas(to != nullptr && from != nullptr ? mesh.mNumVertices : 0);
    for (std::size_t vertex = 0; vertex < deltas.size(); ++vertex) {
      deltas[vertex] = vector_of(to[vertex] - from[vertex]);
    }
    const bool changes = std::ranges::count(deltas, Vector3{}) < std::ssize(deltas);
    return changes ? deltas : std::vector<Vector3>();
  };
  return {differences(shape.mVertices, mesh.mVertices), differences(shape.mNormals, mesh.mNormals)};
}

/// The meshes of one node, as one raw mesh with one list of joints.
class MeshReader {
 public:
  MeshReader(Conversion& conversion, std::span<const unsigned> parts)
      : conversion_(conversion), index_(conversion.model.meshes.size()) {
    RawMesh out;
    bool all_kept = true;
    for (const unsigned part : parts) {
      require(part < conversion.scene.mNumMeshes, "a node names a mesh that is not there");
      const aiMesh& mesh = *conversion.scene.mMeshes[part];
      out.name = mesh.mName.C_Str();
      RawPrimitive& primitive = out.primitives.emplace_back();
      primitive.material = mesh.mMaterialIndex;
      read_attributes(mesh, primitive);
      if (conversion.extension == ".stl") {
        primitive.normals = {};  // They only repeat the winding, and are often wrong.
      }
      all_kept &= read_faces(mesh, primitive);
      read_bones(mesh, primitive);
      read_morph_targets(mesh, out);
    }
    for (RawPrimitive& primitive : out.primitives) {
      primitive.morph_targets.resize(out.morph_target_names.size());
      bind_loose_vertices(primitive);
    }
    require(skin_.joints.size() < UINT16_MAX, "a mesh has over 65534 bones");
    if (!all_kept) {
      conversion.warnings.emplace_back("it has points or lines, which are left out");
    }
    conversion.model.meshes.push_back(std::move(out));
  }

  void attach(std::uint32_t node) const {
    RawModel& model = conversion_.model;
    model.nodes[node].mesh = index_;
    model.nodes[node].morph_weights = morph_weights_;
    if (!skin_.joints.empty()) {
      model.nodes[node].skin = model.skins.size();
      RawSkin& skin = model.skins.emplace_back(skin_);
      if (has_loose_vertices_) {
        skin.joints.push_back(node);
        skin.inverse_binds.emplace_back();
      }
    }
  }

 private:
  std::uint16_t joint_of(const aiBone& bone) {
    const auto node = conversion_.nodes_by_name.find(bone.mName.C_Str());
    if (node == conversion_.nodes_by_name.end()) {
      throw std::runtime_error("its skin names the bone `" + std::string(bone.mName.C_Str()) +
                               "`, which is not in the scene");
    }
    using Bits = std::array<std::uint32_t, sizeof(Matrix) / sizeof(float)>;
    const Matrix inverse_bind = matrix_of(bone.mOffsetMatrix);
    const auto [joint, is_new] =
        joints_.try_emplace({node->second, std::bit_cast<Bits>(inverse_bind)}, joints_.size());
    if (is_new) {
      skin_.joints.push_back(node->second);
      skin_.inverse_binds.push_back(inverse_bind);
    }
    return joint->second;
  }

  void read_bones(const aiMesh& mesh, RawPrimitive& out) {
    out.joints.resize(mesh.HasBones() ? out.positions.size() : 0);
    out.weights.resize(out.joints.size());
    for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
      const std::uint16_t joint = joint_of(*bone);
      for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights)) {
        require(weight.mVertexId < out.joints.size(), "a bone names a vertex that is not there");
        add_influence(out.joints[weight.mVertexId], out.weights[weight.mVertexId], joint,
                      weight.mWeight);
      }
    }
  }

  /// A vertex that no bone moves stays with the mesh's node, which is then the last joint.
  void bind_loose_vertices(RawPrimitive& primitive) {
    for (std::size_t vertex = 0; vertex < primitive.weights.size(); ++vertex) {
      if (primitive.weights[vertex] == Weights{}) {
        primitive.joints[vertex][0] = static_cast<std::uint16_t>(skin_.joints.size());
        primitive.weights[vertex][0] = 1;
        has_loose_vertices_ = true;
      }
    }
  }

  void read_morph_targets(const aiMesh& mesh, RawMesh& out) {
    for (std::size_t target = 0; target < mesh.mNumAnimMeshes; ++target) {
      const aiAnimMesh& shape = *mesh.mAnimMeshes[target];
      out.primitives.back().morph_targets.push_back(read_morph_target(mesh, shape));
      if (target == out.morph_target_names.size()) {
        out.morph_target_names.emplace_back(shape.mName.C_Str());
        // For FBX, Assimp says 1 whatever the file does.
        morph_weights_.push_back(conversion_.extension == ".fbx" ? 0 : shape.mWeight);
      }
    }
  }

  Conversion& conversion_;
  std::size_t index_;
  std::vector<float> morph_weights_;
  RawSkin skin_;
  std::map<std::pair<std::uint32_t, std::array<std::uint32_t, 12>>, std::uint16_t> joints_;
  bool has_loose_vertices_ = false;
};

}  // namespace

void convert_meshes(Conversion& conversion) {
  std::map<std::vector<unsigned>, MeshReader> readers;
  for (std::uint32_t index = 0; index < conversion.nodes.size(); ++index) {
    const aiNode& node = *conversion.nodes[index];
    const std::vector<unsigned> parts(node.mMeshes, node.mMeshes + node.mNumMeshes);
    if (!parts.empty()) {
      readers.try_emplace(parts, conversion, parts).first->second.attach(index);
    }
  }
}

}  // namespace kiln::model::helper
