// What the tests of textures and sounds share.
#pragma once

#include <doctest/doctest.h>

#include <string>

#include "bake/baker.h"
#include "bake/encoded_file.h"
#include "pack/media_checks.h"
#include "support/sandbox.h"

namespace kiln::test {

/// Borrows `bytes` as a file named `it`.
inline EncodedFile as_file(const std::string& bytes) {
  return {std::as_bytes(std::span(bytes)), "it"};
}

/// The message of the `BakeProblem` that `action` throws; empty if it throws none.
template <class Action>
std::string refusal_of(const Action& action) {
  try {
    action();
  } catch (const BakeProblem& problem) {
    return problem.message;
  }
  return "";
}

/// A project of one texture or sound, `It`, that is baked and then mounted as a game would.
template <class View>
struct BakedAsset {
  static constexpr DeepCheck checks[] = {{&content::GameDataTexture::layout_type, check_texture},
                                         {&content::GameDataSound::layout_type, check_sound}};
  Sandbox project;
  Catalog catalog{system_allocator(), checks};
  View view;

  /// `fields` are further fields of the definition, as in `Format: BC1, Wrap: Clamp`.
  explicit BakedAsset(const std::string& file, const std::string& fields = "")
      : project(std::string("It: {Type: ") + View::layout_type.name + ", Asset: it.bin, " + fields +
                "}") {
    project.write("it.bin", file);
    Result<Pack> pack = Pack::open_file(project.build().c_str());
    REQUIRE(pack);
    REQUIRE(catalog.mount(std::move(*pack)));
    const Result<Definition> definition = catalog.prepare("It");
    REQUIRE_MESSAGE(definition, std::string(definition.message()));
    view = View(definition->bytes);
  }

  auto baked() const { return *view.baked(); }

  /// The codes of the project's diagnostics, each followed by a space.
  std::string warnings() const {
    std::string codes;
    for (const Json& diagnostic : project.check().items()) {
      codes += diagnostic["code"].text() + " ";
    }
    return codes;
  }
};

}  // namespace kiln::test
