#include <dlfcn.h>
#include <link.h>

#include <cstring>

#include "source/system.h"
#include "source/system/cache_files.h"
#include "source/system/process.h"
#include "source/system/program.h"

namespace kiln::system {
namespace {

constexpr const char* own_file = "/proc/self/exe";

std::string build_id_among(std::string_view notes) {
  const auto padded = [](std::size_t size) { return (size + 3) / 4 * 4; };
  ElfW(Nhdr) note{};
  while (notes.size() >= sizeof note) {
    std::memcpy(&note, notes.data(), sizeof note);
    const std::size_t start = sizeof note + padded(note.n_namesz);
    if (start + padded(note.n_descsz) > notes.size()) {
      break;
    }
    if (note.n_type == NT_GNU_BUILD_ID) {
      return std::string(notes.substr(start, note.n_descsz));
    }
    notes.remove_prefix(start + padded(note.n_descsz));
  }
  return "";
}

std::string identity_of(const dl_phdr_info& code) {
  for (const ElfW(Phdr) & segment : std::span(code.dlpi_phdr, code.dlpi_phnum)) {
    if (segment.p_type != PT_NOTE) {
      continue;
    }
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers.
    const auto* notes = reinterpret_cast<const char*>(code.dlpi_addr + segment.p_vaddr);
    if (std::string id = build_id_among({notes, segment.p_memsz}); !id.empty()) {
      return id;
    }
  }
  const FileUse use =
      use_of(*code.dlpi_name != '\0' ? code.dlpi_name : own_file).value_or(FileUse());
  return std::to_string(use.size) + ' ' + std::to_string(use.modified);
}

}  // namespace

std::string own_program() {
  return absolute_path(own_file);
}

std::vector<LoadedCode> loaded_code() {
  std::vector<LoadedCode> all;
  dl_iterate_phdr(
      [](dl_phdr_info* code, std::size_t /*size*/, void* list) {
        static_cast<std::vector<LoadedCode>*>(list)->push_back(
            {code->dlpi_name, identity_of(*code)});
        return 0;
      },
      &all);
  return all;
}

std::vector<std::string> libraries_of(const std::string& program) {
  // As `ldd` does. The loader prints lines of `NAME => PATH (ADDRESS)`, and runs nothing.
  const std::string lines =
      run({.arguments = {program}, .environment = {{"LD_TRACE_LOADED_OBJECTS", "1"}}}).out;
  constexpr std::string_view arrow = "=> /";
  std::vector<std::string> paths;
  for (std::size_t at = lines.find(arrow); at != std::string::npos; at = lines.find(arrow, at)) {
    at += arrow.size() - 1;
    paths.push_back(lines.substr(at, lines.find(" (0x", at) - at));
  }
  return paths;
}

void* load_library(const char* name) {
  return dlopen(name, RTLD_LAZY | RTLD_LOCAL);
}

void* find_symbol(void* library, const char* name) {
  return dlsym(library, name);
}

}  // namespace kiln::system
