// What the tests of writing and of mounting packs share.
#pragma once

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "kiln/content/actors.h"
#include "kiln/world.h"
#include "support/sandbox.h"

namespace kiln::test {

/// A square TGA of one grey, which bakes to `4 * side * side` bytes as `plain_texture`.
inline std::string grey_image(char grey, int side = 16) {
  const std::string size{static_cast<char>(side & 255), static_cast<char>(side >> 8)};
  return std::string("\0\0\3\0\0\0\0\0\0\0\0\0", 12) + size + size + std::string("\x08\0", 2) +
         std::string(static_cast<std::size_t>(side) * side, grey);
}

inline std::string plain_texture(std::string_view id, std::string_view asset) {
  return fmt::format(
      "{}: {{Type: GameDataTexture, Asset: {}, Format: RGBA8, GenerateMips: false}}\n", id, asset);
}

/// A site actor whose `Scale` tells which version of it is in use.
inline std::string marker(std::string_view id, int scale) {
  return fmt::format("{}: {{Type: GameDataActorSite, Scale: {}}}\n", id, scale);
}

/// The `Scale` of a marker; 0 if it cannot be prepared.
inline float marker_scale(World& world, Id id) {
  const auto site = world.content().get<content::GameDataActorSite>(id);
  return site ? site->scale().value_or(1) : 0;
}

/// Runs `kiln build`, which must succeed.
inline void build_packs(const Sandbox& project, const std::vector<std::string>& options = {}) {
  const Outcome outcome = project.run("build", options);
  REQUIRE_MESSAGE(outcome.status == 0, outcome.out, outcome.err);
}

/// Aligned as a pack must be.
inline std::vector<std::byte> file_bytes(const Sandbox& project, std::string_view file) {
  const std::string text = project.read(file);
  const auto bytes = std::as_bytes(std::span(text));
  return {bytes.begin(), bytes.end()};
}

/// The message of a `Status` or `Result`; empty on success.
template <class T>
std::string error_of(const T& outcome) {
  return outcome.message();
}

inline World world_with(const Sandbox& project, const std::vector<std::string>& packs,
                        const WorldOptions& options = {}) {
  World world = std::move(*World::create(options));
  for (const std::string& pack : packs) {
    REQUIRE(error_of(world.content().mount(project.path(pack).c_str())) == "");
  }
  return world;
}

/// Two levels, `One` and `Two`, in the packs `one` and `two`. Each has a marker and a texture of
/// its own, both reach the marker `Both`, and their textures have the same pixels.
struct TwoLevels : Sandbox {
  static constexpr std::string_view rules =
      "Packs:\n  one: {Roots: [One, SkinOne]}\n  two: {Roots: [Two, SkinTwo]}\n";

  explicit TwoLevels(std::string_view settings = "") {
    write("kiln.yaml", fmt::format("{}{}", rules, settings));
    write("skin.tga", grey_image('a'));
    write("levels.yaml",
          "One: {Type: GameDataActorScope, ActorArray: [OnlyOne, Both]}\n"
          "Two: {Type: GameDataActorScope, ActorArray: [OnlyTwo, Both]}\n" +
              plain_texture("SkinOne", "skin.tga") + plain_texture("SkinTwo", "skin.tga"));
    set_scales(1, 2, 3);
  }

  void set_scales(int one, int two, int both) const {
    write("markers.yaml", marker("OnlyOne", one) + marker("OnlyTwo", two) + marker("Both", both));
  }
};

inline const std::vector<std::string> two_level_packs{"baked/one.kpak", "baked/two.kpak",
                                                      "baked/shared.kpak"};

}  // namespace kiln::test
