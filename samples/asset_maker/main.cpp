// Writes the starter project's assets: `asset_maker samples/starter/assets`.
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
  const std::string folder = argv[1];
  const bool saved = save(folder + "/squire.glb", kiln::sample::make_squire()) &&
                     save(folder + "/spark.png", kiln::sample::make_spark()) &&
                     save(folder + "/clang.wav", kiln::sample::make_clang());
  return saved ? 0 : 3;
}
