#include "check/levels.h"

#include <algorithm>
#include <map>

#include "diagnostics/suggestion.h"

namespace kiln {
namespace {

std::optional<Code> read_code(std::string_view name, Span span, bool lowers,
                              Diagnostics& diagnostics) {
  const std::optional<Code> code = find_code(name);
  if (!code) {
    std::vector<std::string_view> names;
    for (const Code each : all_codes()) {
      names.push_back(code_name(each));
    }
    Diagnostic& error = diagnostics.report(Code::unknown_value, span,
                                           "there is no diagnostic code {}", quote(name));
    if (!suggest(error, name, names)) {
      error.help = "`kiln explain` lists the codes";
    }
  } else if (lowers && !can_be_lowered(*code)) {
    diagnostics.report(Code::invalid_project, span, "{} is always an error", quote(name)).help =
        "content with this mistake cannot be baked";
    return std::nullopt;
  }
  return code;
}

std::vector<Code> read_allowed(const Node& allow, Diagnostics& diagnostics) {
  std::vector<Code> allowed;
  const Node* only = &allow;
  for (const Node* item : allow.is_sequence() ? allow.items : std::span(&only, 1)) {
    if (!item->is_scalar() || item->is_blank()) {
      diagnostics.report(Code::wrong_type, item->span,
                         "`Allow` must be a list of diagnostic codes, but has {}", describe(*item));
    } else if (const std::optional<Code> code =
                   read_code(item->text, item->span, true, diagnostics)) {
      allowed.push_back(*code);
    }
  }
  return allowed;
}

std::pair<std::uintptr_t, std::uint32_t> start_of(Span span) {
  return {reinterpret_cast<std::uintptr_t>(span.file), span.begin};
}

auto start_of_key(const SourceDefinition* definition) {
  return start_of(definition->key->span);
}

}  // namespace

Allowances::Allowances(const Definitions& definitions, Diagnostics& diagnostics) {
  for (const SourceDefinition& definition : definitions.all()) {
    if (const Node* allow = definition.body->find("Allow")) {
      written_[&definition] = read_allowed(*allow, diagnostics);
    }
  }
  if (written_.empty()) {
    return;
  }
  for (const SourceDefinition& definition : definitions.all()) {
    by_start_.push_back(&definition);
  }
  std::ranges::stable_sort(by_start_, {}, start_of_key);
}

std::vector<Code> Allowances::codes_of(const SourceDefinition& definition) const {
  std::vector<Code> codes;
  for (const SourceDefinition* at = &definition; at != nullptr && !written_.empty();
       at = at->parent) {
    if (const auto found = written_.find(at); found != written_.end()) {
      codes.insert(codes.end(), found->second.begin(), found->second.end());
    }
  }
  return codes;
}

bool Allowances::allows(const Diagnostic& diagnostic) const {
  auto after = std::ranges::upper_bound(by_start_, start_of(diagnostic.span), {}, start_of_key);
  return after != by_start_.begin() && (*--after)->key->span.file == diagnostic.span.file &&
         std::ranges::count(codes_of(**after), diagnostic.code) > 0;
}

bool is_switched_off(Code code, const Project& project) {
  return project.settings()["Diagnostics"][code_name(code)].text() == "off";
}

void apply_levels(const Project& project, bool strict, Diagnostics& diagnostics) {
  std::map<Code, std::string_view> levels;
  for (const Typed& level : project.settings()["Diagnostics"].items()) {
    if (const std::optional<Code> code =
            read_code(level.key(), level.value()->key, level.text() != "error", diagnostics)) {
      levels[*code] = level.text();
    }
  }
  std::erase_if(diagnostics.all(),
                [&](const Diagnostic& each) { return levels[each.code] == "off"; });
  for (Diagnostic& each : diagnostics.all()) {
    if (strict || !levels[each.code].empty()) {
      each.severity = strict || levels[each.code] == "error" ? Severity::error : Severity::warning;
    }
  }
}

}  // namespace kiln
