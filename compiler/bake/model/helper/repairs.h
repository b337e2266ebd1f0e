// Assimp refuses or misreads some valid files. These rewrite them into what it reads rightly.
#pragma once

#include <string>

namespace kiln::model::helper {

/// Trims the numbers, and gives each skin Collada's default bind shape.
void repair_collada(std::string& xml);

/// Gives normals of zero to each blend shape that has none, as Maya's may not. Assimp drops those.
void repair_fbx(std::string& file);

}  // namespace kiln::model::helper
