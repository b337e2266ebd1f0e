// A game that was written against the first release. It exits with 0 if all is as it was then.
//
//     frozen_game_1 play PACK       Reads and plays a pack that was built from ../project.
//     frozen_game_1 stored FOLDER   Opens the patch, the subtree and the stream in tests/frozen/1.
#include "game.h"
#include "kiln/version.h"

#if !KILN_VERSION_AT_LEAST(0, 1, 0) || !defined(KILN_VERSION_MAJOR) || \
    !defined(KILN_VERSION_MINOR) || !defined(KILN_VERSION_PATCH)
#error "these headers are older than the game"
#endif

// A game copies these to its GPU as they are.
static_assert(sizeof(kiln::ParticleInstance) == 32 && sizeof(kiln::StripVertex) == 40);
static_assert(sizeof(kiln::Matrix) == 48 && sizeof(kiln::GlyphQuad) == 32);
static_assert(offsetof(kiln::ParticleInstance, color) == 16 &&
              offsetof(kiln::StripVertex, uv) == 32);
// It may store the hash of an id.
static_assert(kiln::Id("a").hash == 0xaf63dc4c8601ec8c);

int main(int count, char** arguments) {
  const std::string_view mode = count == 3 ? arguments[1] : "";
  if (mode == "play") {
    for (const auto part : {frozen::read_content, frozen::play_actors, frozen::play_effects,
                            frozen::play_scenes, frozen::play_sequences}) {
      part(arguments[2]);
    }
  } else if (mode == "stored") {
    frozen::open_stored(arguments[2]);
  } else {
    std::fputs("usage: frozen_game_1 play PACK | stored FOLDER\n", stderr);
    return 2;
  }
}
