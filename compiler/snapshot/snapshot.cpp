#include "snapshot/snapshot.h"

#include <algorithm>

#include "diagnostics/json_writer.h"
#include "pack/hash.h"
#include "source/json.h"

namespace kiln {
namespace {

constexpr std::string_view heading_start = "# Kiln snapshot, format ";
/// A release that spells the same facts in another way raises the number.
constexpr std::string_view heading_with_format = "# Kiln snapshot, format 1.";

/// Where the first `: ` outside of quotes is.
std::size_t end_of_key(std::string_view line) {
  bool is_quoted = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == '\\') {
      ++at;
    } else if (line[at] == '"') {
      is_quoted = !is_quoted;
    } else if (!is_quoted && line.substr(at).starts_with(": ")) {
      return at;
    }
  }
  return std::string_view::npos;
}

/// Returns what is wrong with the line, if anything.
std::string_view read_snapshot_line(std::string_view line, Snapshot& snapshot) {
  const std::size_t indent = line.find_first_not_of(" \t");
  if (indent == 0) {
    snapshot.sections.push_back({std::string(line.substr(0, line.size() - 1))});
    return line.ends_with(':') ? "" : "this line is neither a title nor an indented fact";
  }
  line.remove_prefix(indent);
  const std::size_t end = end_of_key(line);
  if (snapshot.sections.empty() || end == std::string_view::npos) {
    return "this line is not a fact, like `particles: 12`, below a title";
  }
  snapshot.sections.back().facts.push_back(
      {std::string(line.substr(0, end)), std::string(line.substr(end + 2))});
  return "";
}

}  // namespace

void Snapshot::add(std::string_view title, std::vector<Fact> facts, std::size_t most) {
  if (facts.size() > most) {
    const std::span<const Fact> rest = std::span(facts).subspan(most);
    Fact summary{"(the rest)",
                 fmt::format("{} more, hash {}", rest.size(), spell_hash(hash_facts(rest)))};
    facts.resize(most);
    facts.push_back(std::move(summary));
  }
  if (!facts.empty()) {
    sections.push_back({std::string(title), std::move(facts)});
  }
}

std::string_view Snapshot::find(std::string_view title, std::string_view key) const {
  const auto section = std::ranges::find(sections, title, &Section::title);
  if (section == sections.end()) {
    return "";
  }
  const auto fact = std::ranges::find(section->facts, key, &Fact::key);
  return fact != section->facts.end() ? std::string_view(fact->value) : "";
}

std::string to_text(const Snapshot& snapshot) {
  std::string text(heading_with_format);
  text += " `kiln snapshot --update` writes this file.\n";
  for (const Section& section : snapshot.sections) {
    text.append(section.title).append(":\n");
    for (const Fact& fact : section.facts) {
      text.append("  ").append(fact.key).append(": ").append(fact.value).append("\n");
    }
  }
  return text;
}

std::optional<Snapshot> parse_snapshot(const SourceFile& file, Diagnostics& diagnostics) {
  const std::string_view text = file.text;
  Snapshot snapshot;
  for (std::size_t begin = 0; begin < text.size();) {
    const std::size_t end = std::min(text.find_first_of("\r\n", begin), text.size());
    std::string_view line = text.substr(begin, end - begin);
    line = line.substr(0, line.find_last_not_of(" \t") + 1);
    std::string_view fault;
    if (line.starts_with(heading_start) && !line.starts_with(heading_with_format)) {
      fault = "this snapshot is in the format of another release of Kiln";
    } else if (!line.empty() && !line.starts_with('#')) {
      fault = read_snapshot_line(line, snapshot);
    }
    if (!fault.empty()) {
      const Span span{&file, static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)};
      diagnostics.add(Code::invalid_snapshot, span, std::string(fault));
      return std::nullopt;
    }
    begin = end + 1;
  }
  if (snapshot.find(titles::definition, "id").empty()) {
    diagnostics.add(Code::invalid_snapshot, {&file}, "this snapshot names no definition");
    return std::nullopt;
  }
  return snapshot;
}

bool has_snapshot_heading(std::string_view text) {
  return text.find(heading_start) != std::string_view::npos;
}

std::string spell_name(std::string_view name) {
  std::string quoted = json_string(name);
  const bool is_plain = !name.empty() && quoted.size() == name.size() + 2 &&
                        name.find_first_of(" .,:#()[]") == std::string_view::npos &&
                        quoted.compare(1, name.size(), name) == 0;
  return is_plain ? std::string(name) : quoted;
}

std::string unspell_name(std::string_view spelling) {
  if (!spelling.starts_with('"')) {
    return std::string(spelling);
  }
  const SourceFile file{.text = fmt::format("{{\"name\": {}}}", spelling)};
  Arena arena;
  Diagnostics ignored;
  const auto documents = read_json(file, arena, ignored);
  return std::string(documents && !documents->empty() ? documents->front()->find("name")->text
                                                      : spelling);
}

std::string spell_hash(std::uint64_t hash) {
  return fmt::format("{:016x}", hash);
}

std::uint64_t hash_facts(std::span<const Fact> facts) {
  std::uint64_t hash = 0;
  for (const Fact& fact : facts) {
    hash = hash_bytes(std::as_bytes(std::span(fact.key)), hash);
    hash = hash_bytes(std::as_bytes(std::span(fact.value)), hash);
  }
  return hash;
}

}  // namespace kiln
