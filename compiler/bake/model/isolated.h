// The compiler's end of the conversation with `kiln-import`; see wire.h. Whatever becomes of that
// program, the result is a whole answer or a `BakeProblem`.
#pragma once

#include "bake/model/source.h"
#include "bake/model/wire.h"

namespace kiln::model {

/// The absolute path at which `kiln-import` is installed.
std::string helper_program();

/// Has Assimp read `source`, and the files beside it that it names.
wire::ImportedScene run_assimp(const Source& source);

/// Has Draco decode each of `requests`, which are parts of `source`.
std::vector<wire::DracoMesh> run_draco(const Source& source,
                                       std::vector<wire::DracoRequest> requests);

}  // namespace kiln::model
