// Writes the samples' assets: `asset_maker samples`.
#include <cstdio>
#include <fstream>

#include "assets.h"

namespace {

bool save(const std::string& path, const std::string& bytes) {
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
      {"starter/assets/squire.glb", make_squire}, {"starter/assets/spark.png", make_spark},
      {"starter/assets/clang.wav", make_clang},   {"gallery/assets/squire.glb", make_squire},
      {"gallery/assets/spark.png", make_spark},   {"gallery/assets/glow.png", make_glow},
      {"gallery/assets/ring.png", make_ring},     {"gallery/assets/band.png", make_band},
      {"gallery/assets/smoke.png", make_smoke}};
  for (const auto& [path, make] : assets) {
    if (!save(std::string(argv[1]) + '/' + path, make())) {
      return 3;
    }
  }
}
