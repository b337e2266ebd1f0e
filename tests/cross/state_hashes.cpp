// Plays each definition of some packs as `kiln simulate` does, and prints the hashes of its state
// and of all that it has drawn. Every platform must print the same. It fails by itself if an
// instruction set, or the use of threads, changes a hash.
// usage: state_hashes PACK...
#include <fmt/format.h>

#include <cstdio>

#include "inspect/simulation.h"
#include "kiln/world.h"
#include "pack/hash.h"
#include "pack/pack.h"

namespace kiln::test {
namespace {

using Packs = std::vector<std::span<const std::byte>>;

class FrameHash {
 public:
  void add(const Frame& frame) {
    for (const MeshDraw& mesh : frame.meshes) {
      add_values(mesh.transform, mesh.color);
      add_lists(mesh.joints, mesh.morph_weights);
    }
    for (const ParticleBatch& batch : frame.particles.batches) {
      add_lists(batch.instances, batch.sizes, batch.rotations, batch.velocities, batch.orientations,
                batch.tiles, batch.custom1, batch.custom2);
    }
    for (const StripBatch& batch : frame.particles.strips.batches) {
      add_lists(batch.vertices);
    }
    for (const ParticleLight& light : frame.particles.lights) {
      add_values(light.position, light.range, light.color, light.intensity);
    }
    for (const Voice& voice : frame.voices) {
      add_values(voice.time, voice.gain, voice.speed, voice.position);
    }
    for (const MapIcon& icon : frame.icons) {
      add_values(icon.position, icon.rotation);
    }
    for (const TextDraw& text : frame.texts) {
      add_values(text.transform, text.color);
      add_lists(text.glyphs);
    }
  }
  std::uint64_t value() const { return hash_; }

 private:
  void add_lists(auto... lists) { ((hash_ = hash_bytes(std::as_bytes(lists), hash_)), ...); }
  void add_values(const auto&... values) { add_lists(std::span(&values, 1)...); }

  std::uint64_t hash_ = 0;
};

/// The two hashes, or why there are none. Empty for a kind of definition that is never played.
std::string play(const Packs& packs, std::string_view id, InstructionSet set,
                 std::uint32_t threads) {
  FrameHash drawn;
  SimulationSettings settings{.id = std::string(id),
                              .time = 2,
                              .seed = 7,
                              .velocity = {1, 0, 2},
                              .instances = 2,
                              .instruction_set = set,
                              .threads = threads};
  for (int moment = 1; moment <= 16; ++moment) {
    settings.moments.push_back(moment / 8.0);
  }
  settings.on_moment = [&](World& world, const SimulationReport&) { drawn.add(world.frame()); };
  const Result<SimulationReport> report = simulate(packs, settings);
  if (report) {
    return fmt::format("{:016x} {:016x}", report->hash, drawn.value());
  }
  return report.code() == ErrorCode::wrong_type ? "" : fmt::format("refused: {}", report.message());
}

bool print_hashes(const Packs& packs, std::string_view id) {
  const std::string expected = play(packs, id, InstructionSet::scalar, 1);
  if (expected.empty()) {
    return true;
  }
  fmt::print("{} {}\n", id, expected);
  bool agree = true;
  for (const InstructionSet set : instruction_sets) {
    const std::uint32_t threads = set == best_instruction_set() ? 3 : 1;
    if (set != InstructionSet::scalar && is_available(set) &&
        play(packs, id, set, threads) != expected) {
      fmt::print(stderr, "{} differs with {} on {} threads\n", id, name_of(set), threads);
      agree = false;
    }
  }
  return agree;
}

int print_hashes(std::span<char*> paths) {
  std::vector<Pack> opened;
  Packs packs;
  for (const char* path : paths) {
    Result<Pack> pack = Pack::open_file(path);
    if (!pack) {
      fmt::print(stderr, "{}\n", pack.message());
      return 1;
    }
    packs.push_back(opened.emplace_back(std::move(*pack)).bytes());
  }
  bool agree = true;
  for (const Pack& pack : opened) {
    for (const PackEntry& entry : pack.entries()) {
      agree &= pack.name(entry).empty() || print_hashes(packs, pack.name(entry));
    }
  }
  return agree ? 0 : 1;
}

}  // namespace
}  // namespace kiln::test

int main(int count, char** arguments) {
  return kiln::test::print_hashes({arguments + 1, arguments + count});
}
