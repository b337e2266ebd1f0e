// This program, and the shared libraries that it loads.
#pragma once

#include <string>
#include <vector>

namespace kiln::system {

/// The absolute path of this program's file.
std::string own_program();

/// This program, or a shared library of it.
struct LoadedCode {
  std::string path;  ///< Empty for the program.
  /// The linker's hash of it, or else the size and time of its file.
  std::string identity;
};

std::vector<LoadedCode> loaded_code();
/// The paths of the shared libraries that another program would load, if the system tells.
std::vector<std::string> libraries_of(const std::string& program);

/// Loads a shared library, for good. Null if it is not installed.
void* load_library(const char* name);
/// Null if the library lacks it.
void* find_symbol(void* library, const char* name);

}  // namespace kiln::system
