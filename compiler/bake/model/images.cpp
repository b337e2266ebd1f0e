#include "bake/model/images.h"

#include <fmt/core.h>

#include "source/path.h"

namespace kiln::model {

RawImage read_image_beside(const Source& source, const std::string& folder,
                           const std::string& spelled) {
  const std::string bare = spelled.substr(spelled.find_last_of("/\\") + 1);
  const std::string_view model = file_name_of(source.path);
  std::vector<std::string> places{spelled};
  if (!bare.empty()) {
    places.insert(places.end(),
                  {bare, "textures/" + bare,
                   fmt::format("{}.fbm/{}", model.substr(0, model.rfind('.')), bare)});
  }
  RawImage image{as_utf8(folder + spelled)};
  for (const std::string& place : places) {
    // Neither a folder nor a path from a root is a file beside the model.
    const bool elsewhere = place.starts_with('/') || place.ends_with('/') || place.ends_with('\\');
    if (const auto bytes = elsewhere ? std::nullopt : source.read_beside(folder + place);
        bytes && !bytes->empty()) {
      image.bytes.assign(bytes->begin(), bytes->end());
      return image;
    }
  }
  source.warn(fmt::format("its image `{}` is missing", image.name), Code::missing_asset_part);
  return image;
}

}  // namespace kiln::model
