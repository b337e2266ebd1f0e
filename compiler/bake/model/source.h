// The file that a model comes from, and how importers and steps speak of it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "bake/baker.h"
#include "kiln/content/models.h"

namespace kiln::model {

/// What a definition says of a file's space, where the file says nothing or is wrong.
struct Space {
  float scale = 1;
  std::optional<content::UpAxis> up_axis;
};

struct Source {
  BakeContext& context;
  std::string path;
  std::span<const std::byte> bytes;
  Space space;

  /// Gives up. `cause` follows the file's name in the message.
  [[noreturn]] void fail(std::string_view cause, Code code = Code::invalid_asset,
                         std::string help = "") const;
  /// Reports something that does not stop the bake.
  void warn(std::string_view cause, Code code = Code::suspicious_asset) const;
  /// A file that this one names, or nothing if it is missing or outside the project.
  std::optional<std::span<const std::byte>> read_beside(std::string_view relative) const;
};

/// A file's bytes as characters, less any UTF-8 byte-order mark.
std::string_view as_text(std::span<const std::byte> bytes);

/// A name from a file as valid UTF-8. A byte that is not is taken to be Latin-1.
std::string as_utf8(std::string_view name);

/// Something of a model in a message: "mesh `Sword`", or "mesh 3" if it has no name.
std::string describe(std::string_view kind, std::string_view name, std::size_t index);

}  // namespace kiln::model
