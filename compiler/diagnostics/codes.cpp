#include "diagnostics/codes.h"

#include <algorithm>
#include <vector>

namespace kiln {
namespace {

struct CodeTable {
  std::vector<Code> codes;
  std::vector<std::string> names;
  std::vector<Severity> severities;

  CodeTable() {
#define KILN_CODE(name, severity) add(Code::name, #name, Severity::severity);
#include "diagnostics/codes.def"
#undef KILN_CODE
  }

  void add(Code code, std::string name, Severity severity) {
    std::replace(name.begin(), name.end(), '_', '-');
    codes.push_back(code);
    names.push_back(std::move(name));
    severities.push_back(severity);
  }
};

const CodeTable& table() {
  static const CodeTable instance;
  return instance;
}

}  // namespace

std::span<const Code> all_codes() {
  return table().codes;
}

std::string_view code_name(Code code) {
  return table().names[static_cast<std::size_t>(code)];
}

std::optional<Code> find_code(std::string_view name) {
  for (const Code code : all_codes()) {
    if (code_name(code) == name) {
      return code;
    }
  }
  return std::nullopt;
}

Severity default_severity(Code code) {
  return table().severities[static_cast<std::size_t>(code)];
}

}  // namespace kiln
