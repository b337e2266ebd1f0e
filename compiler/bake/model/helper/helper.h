// The parts of `kiln-import`, the program in which Assimp and Draco run. Either may crash or hang
// on a damaged file, and Assimp is slow to load, so the compiler links neither. See wire.h.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>

#include "bake/model/wire.h"

namespace kiln::model::helper {

/// Gives up on the file, with `fault` as the cause, unless `holds`.
inline void require(bool holds, const char* fault) {
  if (!holds) {
    throw std::runtime_error(fault);
  }
}

/// Asks the compiler for a file beside the model; nothing if there is none.
std::optional<std::string> request_file(const std::string& name);

/// Reads the model of that name with Assimp.
wire::ImportedScene import_scene(const std::string& name);

/// Decodes one primitive with Draco.
wire::DracoMesh decode_draco(const wire::DracoRequest& request);

}  // namespace kiln::model::helper
