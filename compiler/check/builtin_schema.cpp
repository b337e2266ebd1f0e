#include "check/builtin_schema.h"

#include "diagnostics/render.h"
#include "source/embedded.h"
#include "source/path.h"

namespace kiln {

const Schema& builtin_schema() {
  static const std::unique_ptr<const Schema> schema = [] {
    std::vector<SourceFile> files;
    SourceFile lock;
    for (const EmbeddedFile& file : schema_files()) {
      SourceFile source{join_path("schema", file.name), std::string(file.bytes)};
      if (file.name == "layout.lock") {
        lock = std::move(source);
      } else if (extension_of(file.name) == ".yaml") {
        files.push_back(std::move(source));
      }
    }
    Diagnostics diagnostics;
    auto read = std::make_unique<Schema>(nullptr, std::move(files), std::move(lock), diagnostics);
    if (diagnostics.has_errors()) {
      throw std::logic_error("the built-in schemas are wrong:\n" + render_text(diagnostics));
    }
    return read;
  }();
  return *schema;
}

}  // namespace kiln
