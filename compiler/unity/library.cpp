#include "unity/library.h"

#include "source/path.h"

namespace kiln::unity {

std::string Library::add(std::string_view folder, std::string_view name, std::string_view suffix,
                         Yaml definition, Attachment asset, std::span<const std::string> notes) {
  // In Unity an effect, its material and its texture often have one name.
  const bool has_suffix = lower_case(name).ends_with(lower_case(suffix));
  std::string id = names_.take(fmt::format("{}{}", name, has_suffix ? "" : suffix));
  const std::string file = file_names_.take_file_name(id);
  if (!asset.extension.empty()) {
    definition.add("Asset", Yaml::text(file + asset.extension));
    std::rotate(definition.items.begin() + 1, definition.items.end() - 1, definition.items.end());
    files_[join_path(folder, file + asset.extension)] = std::move(asset.bytes);
  }
  files_[join_path(folder, file + ".yaml")] = definition_text(id, std::move(definition), notes);
  ++definitions_;
  return id;
}

void Library::add_effect(std::string_view name, Yaml effect, std::span<const std::string> notes) {
  add("effects", name, "", std::move(effect), {}, notes);
}

}  // namespace kiln::unity
