// The MTL files of an OBJ model.
#pragma once

#include <string_view>

#include "bake/model/raw_model.h"
#include "bake/model/source.h"

namespace kiln::model {

/// Adds the materials and images of what follows `mtllib`: one name, which may hold spaces, or
/// several. A missing file is a warning, and makes the result false.
bool read_material_libraries(const Source& source, std::string_view names, RawModel& model);

}  // namespace kiln::model
