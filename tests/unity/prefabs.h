// Small prefabs in Unity's form, and their import into a scratch project.
#pragma once

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <string>
#include <vector>

#include "support/sandbox.h"

namespace kiln::test {

inline const std::string unity_header = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";

/// `fields` are entries of a flow mapping, such as `looping: 0, prewarm: 1`.
inline std::string unity_object(std::string_view type, std::int64_t id, std::string_view fields) {
  return fmt::format("--- !u!1 &{}\n{}:\n  {{{}}}\n", id, type, fields);
}

/// A game object with the id `id`. Its transform, system and renderer have the next three.
struct GameObject {
  std::string system;  ///< Empty for none.
  std::string transform;
  std::string renderer;
  std::string name = "fx";
  std::int64_t id = 10;
  std::int64_t parent = 0;  ///< The id of a transform.

  std::string text() const {
    const std::string owner = fmt::format("m_GameObject: {{fileID: {}}}", id);
    std::string text =
        unity_object("GameObject", id, "m_Name: " + name) +
        unity_object("Transform", id + 1,
                     fmt::format("{}, m_Father: {{fileID: {}}}, {}", owner, parent, transform));
    if (!system.empty()) {
      // A key that `system` has too comes first, and so counts.
      text +=
          unity_object("ParticleSystem", id + 2,
                       fmt::format("{}, {}, serializedVersion: 8, scalingMode: 0", owner, system));
      text += unity_object("ParticleSystemRenderer", id + 3,
                           fmt::format("{}, serializedVersion: 6, {}", owner, renderer));
    }
    return text;
  }
};

/// The guid of the asset with this number.
inline std::string unity_guid(int number) {
  return fmt::format("{:06x}{}", number, std::string(26, 'a'));
}

inline std::string unity_reference(std::int64_t id, int asset) {
  return fmt::format("{{fileID: {}, guid: {}, type: 3}}", id, unity_guid(asset));
}

/// A Unity project in `Assets/`, whose imports go to `out/`.
class UnityProject {
 public:
  UnityProject() = default;
  /// Starts with `Assets/Fx.prefab`.
  explicit UnityProject(const std::vector<GameObject>& objects) {
    std::string text;
    for (const GameObject& object : objects) {
      text += object.text();
    }
    add("Fx.prefab", 1, unity_header + text);
  }

  void add(const std::string& name, int number, std::string_view bytes,
           std::string_view settings = "") const {
    files.write("Assets/" + name, bytes);
    files.write("Assets/" + name + ".meta",
                fmt::format("fileFormatVersion: 2\nguid: {}\n{}\n", unity_guid(number), settings));
  }

  Outcome import(const std::string& name = "Fx.prefab", std::vector<std::string> flags = {}) const {
    flags.insert(flags.begin(),
                 {"import", "unity", files.path("Assets/" + name), "-o", files.path("out")});
    return run_kiln(flags);
  }

  /// Imports, and returns "code: message" for each diagnostic, a line each.
  std::string messages(const std::string& name = "Fx.prefab") const {
    std::string lines;
    for (const Json& each : import(name, {"--format", "json"}).json()["diagnostics"].items()) {
      lines += each["code"].text() + ": " + each["message"].text() + '\n';
    }
    return lines;
  }

  /// Imports, and returns the dump of the result, which must compile.
  Json dump(const std::string& name = "Fx.prefab") const {
    const Outcome imported = import(name);
    REQUIRE_MESSAGE(imported.status == 0, imported.out, imported.err);
    const Outcome dumped = run_kiln({"dump", files.path("out")});
    REQUIRE_MESSAGE(dumped.status == 0, dumped.out, dumped.err);
    return dumped.json();
  }

  /// Imports, and returns what is written under `Systems`, with each run of blanks as one space.
  std::string systems() const {
    dump();
    const std::string text = files.read("out/effects/Fx.yaml");
    std::string line;
    for (const char c : text.substr(text.find("Systems:") + 8)) {
      if (c != ' ' && c != '\n') {
        line += c;
      } else if (!line.empty() && line.back() != ' ') {
        line += ' ';
      }
    }
    return line.substr(0, line.size() - 1);
  }

  Sandbox files;
};

/// The rotation that has a system emit upwards, as a new one in Unity does.
inline const std::string upright = "m_LocalRotation: {x: -0.7071068, y: 0, z: 0, w: 0.7071068}";

/// What is written for one upright system.
inline std::string imported(const std::string& system, const std::string& renderer = "") {
  return UnityProject({{system, upright, renderer}}).systems().substr(std::string("fx: ").size());
}

inline bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace kiln::test
