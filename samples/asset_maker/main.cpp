// Writes the samples' assets: `asset_maker samples`.
#include <cstdio>
#include <filesystem>
#include <fstream>

#include "arena_assets.h"
#include "assets.h"

namespace {

bool save(const std::string& path, const std::string& bytes) {
  std::error_code ignored;  // Writing fails then too.
  std::filesystem::create_directories(std::filesystem::path(path).parent_path(), ignored);
  std::ofstream file(path, std::ios::binary);
  if (!(file << bytes << std::flush)) {
    std::fprintf(stderr, "cannot write %s\n", path.c_str());
  }
  return file.good();
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    std::fputs("usage: asset_maker FOLDER\n", stderr);
    return 2;
  }
  using namespace kiln::sample;
  const std::pair<const char*, std::string (*)()> assets[] = {
      {"arena/assets/knight.glb", make_knight},
      {"arena/assets/slime.glb", make_slime},
      {"arena/assets/crown.glb", make_crown},
      {"arena/assets/courtyard.glb", make_courtyard},
      {"arena/assets/brazier.glb", make_brazier},
      {"arena/assets/chest.glb", make_chest},
      {"arena/assets/chest_lid.glb", make_chest_lid},
      {"arena/assets/coin.glb", make_coin},
      {"arena/assets/glow.png", make_glow},
      {"arena/assets/blob.png", make_blob},
      {"arena/assets/spark.png", make_spark},
      {"arena/assets/ring.png", make_ring},
      {"arena/assets/band.png", make_band},
      {"arena/assets/smoke.png", make_smoke},
      {"arena/assets/clang.wav", make_clang},
      {"arena/assets/whoosh.wav", make_whoosh},
      {"arena/assets/splat.wav", make_splat},
      {"arena/assets/zap.wav", make_zap},
      {"arena/assets/chime.wav", make_chime},
      {"arena/assets/theme.wav", make_theme},
      {"starter/assets/squire.glb", make_squire},
      {"starter/assets/spark.png", make_spark},
      {"starter/assets/clang.wav", make_clang},
      {"gallery/assets/squire.glb", make_squire},
      {"gallery/assets/spark.png", make_spark},
      {"gallery/assets/glow.png", make_glow},
      {"gallery/assets/ring.png", make_ring},
      {"gallery/assets/band.png", make_band},
      {"gallery/assets/smoke.png", make_smoke},
      {"gallery/assets/flame.png", make_flame}};
  for (const auto& [path, make] : assets) {
    if (!save(std::string(argv[1]) + '/' + path, make())) {
      return 3;
    }
  }
}
