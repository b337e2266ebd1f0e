// A scratch project with snapshots, and ways to see which of its files a run has touched.
#pragma once

#include <doctest/doctest.h>

#include <filesystem>
#include <map>
#include <string>

#include "support/sandbox.h"

namespace kiln::test {

inline bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

class Studio : public Sandbox {
 public:
  using Sandbox::Sandbox;
  using Files = std::map<std::string, std::string>;

  void edit(std::string_view file, std::string_view from, std::string_view to) const {
    std::string text = read(file);
    REQUIRE(has(text, from));
    write(file, text.replace(text.find(from), from.size(), to));
  }

  void update(std::vector<std::string> flags = {}) const {
    flags.emplace_back("--update");
    const Outcome outcome = run("snapshot", flags);
    INFO(outcome.out, outcome.err);
    REQUIRE(outcome.status == 0);
  }

  Json report(std::vector<std::string> flags = {}) const {
    flags.insert(flags.end(), {"--format", "json"});
    return run("snapshot", flags).json();
  }

  /// "changed Hero, new Hit"; empty if all is as recorded.
  std::string verdicts(const std::vector<std::string>& flags = {}) const {
    const Json json = report(flags);
    std::string text;
    for (const Json& each : json["snapshots"].items()) {
      text += (text.empty() ? "" : ", ") + each["status"].text() + ' ' + each["id"].text();
    }
    for (const Json& each : json["diagnostics"].items()) {
      text += (text.empty() ? "" : ", ") + each["code"].text();
    }
    return text;
  }

  /// The bytes of each file in a folder, but for hidden ones.
  Files files(const std::string& folder = "snapshots") const {
    Files found;
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(path(folder), missing)) {
      if (const std::string name = entry.path().filename(); !name.starts_with('.')) {
        found[name] = read(folder + '/' + name);
      }
    }
    return found;
  }

  /// Those that were added, changed or removed since, with spaces between.
  std::string touched_since(const Files& before) const {
    Files all = files();
    const Files after = all;
    all.insert(before.begin(), before.end());
    std::string names;
    for (const auto& [name, bytes] : all) {
      if (!before.contains(name) || !after.contains(name) || before.at(name) != bytes) {
        names += (names.empty() ? "" : " ") + name;
      }
    }
    return names;
  }
};

/// One particle that flies up from the origin at 2 m/s, for 2 s.
inline constexpr std::string_view shot = R"(Shot:
  Type: GameDataParticle
  Systems:
    ball:
      Loop: false
      Duration: 1
      StartLifetime: 2
      StartSpeed: 2
      StartSize: 0.5
      Emission: {Bursts: [{Time: 0, Count: 1}]}
)";

}  // namespace kiln::test
