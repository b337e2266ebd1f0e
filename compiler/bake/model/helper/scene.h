// Turns the parts of Assimp's scene into those of a raw model.
#pragma once

#include <assimp/scene.h>

#include <map>
#include <span>

#include "bake/model/helper/helper.h"

namespace kiln::model::helper {

inline Vector3 vector_of(const aiVector3D& vector) {
  return {vector.x, vector.y, vector.z};
}
inline Matrix matrix_of(const aiMatrix4x4& m) {
  return {{m.a1, m.b1, m.c1}, {m.a2, m.b2, m.c2}, {m.a3, m.b3, m.c3}, {m.a4, m.b4, m.c4}};
}

/// One conversion, as far as it has come.
struct Conversion {
  const aiScene& scene;
  std::string extension;  ///< In lower case, with its dot.
  RawModel& model;
  std::vector<std::string>& warnings;
  /// Assimp's node for each of the model's.
  std::vector<const aiNode*> nodes;
  /// The first node of each of Assimp's names, by which it links bones and channels to nodes.
  std::map<std::string, std::uint32_t, std::less<>> nodes_by_name;
};

/// Gives the nodes their meshes, skins and morph weights.
void convert_meshes(Conversion& conversion);
/// The materials, with their embedded images and the names of the others.
void convert_materials(Conversion& conversion);
/// The clips. The nodes must have their meshes.
void convert_clips(Conversion& conversion);

}  // namespace kiln::model::helper
