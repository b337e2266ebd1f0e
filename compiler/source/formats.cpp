#include "source/formats.h"

#include "source/json.h"
#include "source/path.h"
#include "source/table.h"
#include "source/yaml.h"

namespace kiln {

std::optional<SourceFormat> format_of(std::string_view path) {
  const std::string extension = extension_of(path);
  if (extension == ".yaml" || extension == ".yml") {
    return SourceFormat::yaml;
  }
  if (extension == ".csv" || extension == ".tsv") {
    return SourceFormat::table;
  }
  return extension == ".json" ? std::optional(SourceFormat::json) : std::nullopt;
}

std::optional<std::vector<const Node*>> read_documents(const SourceFile& file, Arena& arena,
                                                       Diagnostics& diagnostics) {
  switch (format_of(file.path).value_or(SourceFormat::yaml)) {
    case SourceFormat::json:
      return read_json(file, arena, diagnostics);
    case SourceFormat::table:
      return read_table(file, arena, diagnostics);
    default:
      return read_yaml(file, arena, diagnostics);
  }
}

}  // namespace kiln
