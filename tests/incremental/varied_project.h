// A project whose files each have several versions, for tests that edit at random. It has every
// way in which one definition bears on another, and versions that bring warnings and errors.
#pragma once

#include <string>
#include <vector>

#include "incremental/workshop.h"

namespace kiln::test {

struct VariedFile {
  std::string path;
  /// The file is one choice from each of these. The first choices bring only one warning.
  std::vector<Words> parts;
  std::vector<std::size_t> choices;
  bool is_deleted = false;
  bool is_broken = false;

  std::string bytes() const;
};

std::vector<VariedFile> varied_files();

}  // namespace kiln::test
