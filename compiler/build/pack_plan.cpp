#include "build/pack_plan.h"

#include "source/glob.h"
#include "source/path.h"

namespace kiln {
namespace {

constexpr std::size_t nowhere = SIZE_MAX;

void check_name(std::string_view name, Span span, Diagnostics& diagnostics) {
  const auto is_unsafe = [](char letter) {
    return static_cast<unsigned char>(letter) < ' ' ||
           std::string_view("/\\:*?\"<>|").find(letter) != std::string_view::npos;
  };
  if (name.empty() || name.size() > 200 || name.starts_with('.') ||
      std::any_of(name.begin(), name.end(), is_unsafe)) {
    diagnostics.report(Code::invalid_project, span, "{} cannot be the name of a pack", quote(name))
        .help = "it becomes a file's name: do not start it with a dot, or use / \\ : * ? \" < > |";
  }
}

/// For each definition, the first pack whose `Include` matches its file.
std::vector<std::size_t> find_homes(const std::vector<Typed>& rules, const Definitions& definitions,
                                    Diagnostics& diagnostics) {
  std::unordered_map<const SourceFile*, std::size_t> home_of_file;
  for (std::size_t pack = 0; pack < rules.size(); ++pack) {
    for (const Typed& pattern : rules[pack]["Include"].items()) {
      bool matched = false;
      for (const ContentFile& file : definitions.files()) {
        if (matches_glob(pattern.text(), file.source.path)) {
          home_of_file.emplace(&file.source, pack);
          matched = true;
        }
      }
      if (!matched) {
        diagnostics
            .report(Code::no_effect, pattern.span(), "{} matches no content file",
                    quote(pattern.text()))
            .help = "a pattern starts from the project's folder";
      }
    }
  }
  std::vector<std::size_t> homes;
  for (const SourceDefinition& definition : definitions.all()) {
    const auto home = home_of_file.find(definition.key->span.file);
    homes.push_back(home != home_of_file.end() ? home->second : nowhere);
  }
  return homes;
}

PlannedPack gather(const Typed& rule, std::size_t index, const std::vector<std::size_t>& homes,
                   const Definitions& definitions, Diagnostics& diagnostics) {
  PlannedPack pack{std::string(rule.key())};
  std::vector<bool> taken(homes.size());
  const auto take = [&](const SourceDefinition& definition) {
    const std::size_t home = homes[definition.index];
    if (!definition.is_abstract && !taken[definition.index] && (home == index || home == nowhere)) {
      taken[definition.index] = true;
      pack.definitions.push_back(&definition);
    }
  };
  for (const SourceDefinition& definition : definitions.all()) {
    if (homes[definition.index] == index) {
      take(definition);
    }
  }
  for (const Typed& id : rule["Roots"].items()) {
    const SourceDefinition* root = definitions.find(id.text());
    if (root == nullptr) {
      definitions.report_unknown(id.text(), id.span(), nullptr, diagnostics);
    } else if (root->is_abstract) {
      diagnostics.report(Code::wrong_link_type, id.span(),
                         "{} is only a template, so it is not packed", quote(id.text()));
    } else {
      take(*root);
    }
  }
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
  for (std::size_t next = 0; next < pack.definitions.size(); ++next) {
    for (const LinkUse& link : pack.definitions[next]->links) {
      if (link.target != nullptr && !link.switched_off) {
        take(*link.target);
      }
    }
  }
  return pack;
}

}  // namespace

PlannedPack plan_whole_project(const Definitions& definitions, std::string_view name) {
  PlannedPack pack{std::string(name)};
  for (const SourceDefinition& definition : definitions.all()) {
    if (!definition.is_abstract) {
      pack.definitions.push_back(&definition);
    }
  }
  return pack;
}

std::vector<PlannedPack> plan_packs(const Project& project, const Definitions& definitions,
                                    Diagnostics& diagnostics) {
  const std::vector<Typed> rules = project.settings()["Packs"].items();
  if (rules.empty()) {
    const Typed name = project.settings()["Name"];
    check_name(name.text(), name.span(), diagnostics);
    return {plan_whole_project(definitions, name.text())};
  }
  const std::vector<std::size_t> homes = find_homes(rules, definitions, diagnostics);
  std::vector<PlannedPack> packs;
  for (const Typed& rule : rules) {
    check_name(rule.key(), rule.value()->key, diagnostics);
    for (const PlannedPack& earlier : packs) {
      if (lower_case(earlier.name) == lower_case(rule.key())) {
        diagnostics.report(Code::invalid_project, rule.value()->key,
                           "the packs {} and {} would be one file on Windows and macOS",
                           quote(earlier.name), quote(rule.key()));
      }
    }
    packs.push_back(gather(rule, packs.size(), homes, definitions, diagnostics));
  }
  return packs;
}

}  // namespace kiln
