// The first frozen set, for tests that change a copy of it.
#pragma once

#include <string>

#include "support/pack_files.h"

namespace kiln::test {

inline std::string frozen_path(const std::string& file) {
  return source_path("tests/frozen/1/" + file);
}

struct FrozenProject : Sandbox {
  FrozenProject() { copy_from_source("tests/frozen/1/project"); }

  void replace(const std::string& file, std::string_view old, std::string_view fresh) const {
    std::string text = read(file);
    REQUIRE(text.find(old) != std::string::npos);
    write(file, text.replace(text.find(old), old.size(), fresh));
  }
};

}  // namespace kiln::test
