// The image files that a model names.
#pragma once

#include "bake/model/raw_model.h"
#include "bake/model/source.h"

namespace kiln::model {

/// The image that is `spelled` by a file in `folder`, which is empty or ends in a slash and is
/// relative to the model. Exporters often write where it was on the artist's machine, so its bare
/// name is tried too. If it is missing, that is a warning and the image has no bytes.
RawImage read_image_beside(const Source& source, const std::string& folder,
                           const std::string& spelled);

}  // namespace kiln::model
