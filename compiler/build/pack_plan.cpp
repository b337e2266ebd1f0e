#include "build/pack_plan.h"

#include <algorithm>
#include <unordered_map>

#include "build/definition_table.h"
#include "build/pack_sharing.h"
#include "kiln/id.h"
#include "pack/pack.h"
#include "source/glob.h"
#include "source/path.h"

namespace kiln {
namespace {

void check_name(std::string_view name, Span span, Diagnostics& diagnostics) {
  if (!is_pack_name(name)) {
    diagnostics.report(Code::invalid_project, span, "{} cannot be the name of a pack", quote(name))
        .help = "it becomes a file's name: do not start it with a dot, or use / \\ : * ? \" < > |";
  }
}

void add_pack(std::string_view name, Span span, std::vector<PlannedPack>& packs,
              Diagnostics& diagnostics) {
  for (const PlannedPack& earlier : packs) {
    if (lower_case(earlier.name) == lower_case(name)) {
      diagnostics.report(Code::invalid_project, span,
                         "the packs {} and {} would be one file on Windows and macOS",
                         quote(earlier.name), quote(name));
    }
  }
  packs.push_back({std::string(name)});
}

int zstd_level_of(const Typed& settings, std::string_view pack) {
  const Typed own = settings["Packs"][pack]["Compression"];
  const bool is_compressed = (own ? own : settings["Compression"]).text() == "Zstd";
  return is_compressed ? static_cast<int>(settings["CompressionLevel"].number()) : 0;
}

/// Gives each definition to the first pack whose `Include` matches its file.
void claim_included(const std::vector<Typed>& rules, const PackContent& content, PackClaims& claims,
                    Diagnostics& diagnostics) {
  std::vector<std::uint32_t> home_of_file(content.files.size(), no_pack);
  for (std::uint32_t pack = 0; pack < rules.size(); ++pack) {
    for (const Typed& pattern : rules[pack]["Include"].items()) {
      bool matched = false;
      for (std::size_t file = 0; file < content.files.size(); ++file) {
        if (matches_glob(pattern.text(), content.files[file])) {
          home_of_file[file] = std::min(home_of_file[file], pack);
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
  for (const PackDefinition& definition : content.definitions) {
    const bool is_claimed = !definition.is_template && definition.file < home_of_file.size();
    claims.homes.push_back(is_claimed ? home_of_file[definition.file] : no_pack);
  }
}

/// Gives a root to the pack that names it, unless it is included elsewhere or named by another too.
void claim_roots(const std::vector<Typed>& rules, const PackContent& content, PackClaims& claims,
                 const std::function<void(const Typed&)>& report_unknown_root,
                 Diagnostics& diagnostics) {
  std::unordered_map<std::uint32_t, std::uint32_t> namer_of_root;
  for (std::uint32_t pack = 0; pack < rules.size(); ++pack) {
    std::vector<std::uint32_t>& roots = claims.roots.emplace_back();
    for (const Typed& id : rules[pack]["Roots"].items()) {
      const std::uint32_t root = claims.by_key.find(Id(id.text()).hash);
      if (root == KeyIndex::none) {
        report_unknown_root(id);
      } else if (content.definitions[root].is_template) {
        diagnostics.report(Code::wrong_link_type, id.span(),
                           "{} is only a template, so it is not packed", quote(id.text()));
      } else {
        roots.push_back(root);
        std::uint32_t& namer = namer_of_root.try_emplace(root, pack).first->second;
        namer = namer == pack ? pack : no_pack;
      }
    }
  }
  for (const auto& [root, namer] : namer_of_root) {
    claims.homes[root] = claims.homes[root] != no_pack ? claims.homes[root] : namer;
  }
}

std::vector<PlannedPack> plan_by_rules(const Typed& settings, const PackContent& content,
                                       const std::function<void(const Typed&)>& report_unknown_root,
                                       Diagnostics& diagnostics) {
  const std::vector<Typed> rules = settings["Packs"].items();
  std::vector<PlannedPack> packs;
  for (const Typed& rule : rules) {
    check_name(rule.key(), rule.value()->key, diagnostics);
    add_pack(rule.key(), rule.value()->key, packs, diagnostics);
  }
  PackClaims claims{index_by_key(content)};
  claim_included(rules, content, claims, diagnostics);
  claim_roots(rules, content, claims, report_unknown_root, diagnostics);

  const Typed shared = settings["SharedPack"];
  check_name(shared.text(), shared.span(), diagnostics);
  // A pack that differs from it only in case is the same file, so it serves as the shared one.
  const auto is_shared = [&](const PlannedPack& pack) {
    return lower_case(pack.name) == lower_case(shared.text());
  };
  claims.shared =
      static_cast<std::uint32_t>(std::ranges::find_if(packs, is_shared) - packs.begin());
  if (claims.shared == rules.size()) {
    packs.push_back({std::string(shared.text())});
    claims.roots.emplace_back();
  }
  fill_packs(content, claims, packs);
  if (packs.size() > rules.size() && packs.back().definitions.empty() &&
      packs.back().blobs.empty()) {
    packs.pop_back();
  }
  return packs;
}

}  // namespace

PlannedPack plan_whole_project(const PackContent& content, std::string_view name) {
  PlannedPack pack{std::string(name)};
  pack.definitions.reserve(content.definitions.size());
  for (std::uint32_t index = 0; index < content.definitions.size(); ++index) {
    if (!content.definitions[index].is_template) {
      pack.definitions.push_back(index);
      for (const PackBlob& blob : content.definitions[index].blobs) {
        pack.blobs.push_back({blob, index});
      }
    }
  }
  return pack;
}

std::vector<PlannedPack> plan_packs(
    const Project& project, const PackContent& content,
    const std::function<void(const Typed& root)>& report_unknown_root, Diagnostics& diagnostics) {
  const Typed settings = project.settings();
  // The manifest bears this name, whether or not a pack does.
  check_name(settings["Name"].text(), settings["Name"].span(), diagnostics);
  std::vector<PlannedPack> packs;
  if (settings["Packs"].items().empty()) {
    packs.push_back(plan_whole_project(content, settings["Name"].text()));
  } else {
    packs = plan_by_rules(settings, content, report_unknown_root, diagnostics);
  }
  for (PlannedPack& pack : packs) {
    pack.zstd_level = zstd_level_of(settings, pack.name);
  }
  return packs;
}

}  // namespace kiln
