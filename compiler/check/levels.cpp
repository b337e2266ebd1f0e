#include "check/levels.h"

#include <bitset>
#include <map>

#include "diagnostics/suggestion.h"

namespace kiln {
namespace {

using CodeSet = std::bitset<256>;

std::size_t bit_of(Code code) {
  return static_cast<std::size_t>(code);
}

/// After any other error there is nothing to pack.
bool can_be_lowered(Code code) {
  return default_severity(code) == Severity::warning || code_name(code) == "over-budget";
}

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

CodeSet read_allowed(const Node& allow, Diagnostics& diagnostics) {
  CodeSet allowed;
  const Node* only = &allow;
  for (const Node* item : allow.is_sequence() ? allow.items : std::span(&only, 1)) {
    if (!item->is_scalar() || item->is_blank()) {
      diagnostics.report(Code::wrong_type, item->span,
                         "`Allow` must be a list of diagnostic codes, but has {}", describe(*item));
    } else if (const std::optional<Code> code =
                   read_code(item->text, item->span, true, diagnostics)) {
      allowed.set(bit_of(*code));
    }
  }
  return allowed;
}

/// What each definition allows, itself or through a parent, found by a place within it.
class Allowances {
 public:
  Allowances(const Definitions& definitions, Diagnostics& diagnostics) {
    for (const SourceDefinition& definition : definitions.all()) {
      if (const Node* allow = definition.body->find("Allow")) {
        allowed_[&definition] = read_allowed(*allow, diagnostics);
      }
    }
    if (allowed_.empty()) {
      return;
    }
    for (const SourceDefinition& definition : definitions.all()) {
      by_start_[{definition.key->span.file, definition.key->span.begin}] = &definition;
    }
  }

  bool allows(const Diagnostic& diagnostic) const {
    auto after = by_start_.upper_bound({diagnostic.span.file, diagnostic.span.begin});
    if (after == by_start_.begin() || (--after)->first.first != diagnostic.span.file) {
      return false;
    }
    for (const SourceDefinition* at = after->second; at != nullptr; at = at->parent) {
      const auto found = allowed_.find(at);
      if (found != allowed_.end() && found->second[bit_of(diagnostic.code)]) {
        return true;
      }
    }
    return false;
  }

 private:
  std::unordered_map<const SourceDefinition*, CodeSet> allowed_;
  std::map<std::pair<const SourceFile*, std::uint32_t>, const SourceDefinition*> by_start_;
};

}  // namespace

void apply_levels(const Project& project, const Definitions& definitions, bool strict,
                  Diagnostics& diagnostics) {
  std::map<Code, std::string_view> levels;
  for (const Typed& level : project.settings()["Diagnostics"].items()) {
    if (const std::optional<Code> code =
            read_code(level.key(), level.value()->key, level.text() != "error", diagnostics)) {
      levels[*code] = level.text();
    }
  }
  const Allowances allowances(definitions, diagnostics);
  std::erase_if(diagnostics.all(), [&](const Diagnostic& each) {
    return can_be_lowered(each.code) && (levels[each.code] == "off" || allowances.allows(each));
  });
  for (Diagnostic& each : diagnostics.all()) {
    if (strict || !levels[each.code].empty()) {
      each.severity = strict || levels[each.code] == "error" ? Severity::error : Severity::warning;
    }
  }
}

}  // namespace kiln
