// Turns a model file into a raw model. A new format is one function and a row in import.cpp.
#pragma once

#include "bake/model/raw_model.h"
#include "bake/model/source.h"

namespace kiln::model {

/// Picks the importer, runs it, and checks its result. Throws a `BakeProblem` on a bad file.
RawModel import_model(const Source& given);

/// Throws unless `model` keeps the rules of raw_model.h, and every number in it is finite.
void check_raw_model(const RawModel& model, const Source& source);

/// Gives up on a file in which there is nothing to bake.
[[noreturn]] void fail_as_empty(const Source& source);

/// glTF 2.0, as JSON or GLB.
RawModel import_gltf(const Source& source);
/// Wavefront OBJ, with its MTL files.
RawModel import_obj(const Source& source);
/// FBX, Collada, PLY, STL and older formats.
RawModel import_with_assimp(const Source& source);
/// The version of Assimp that Kiln was built with: 50204 for 5.2.4.
std::uint32_t assimp_version();

}  // namespace kiln::model
