// The time and peak memory of baking one large model, beside gltfpack's if it is on the PATH. A
// figure is the least of several runs, each with no cache, since noise only ever adds.
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <vector>

namespace {

constexpr int runs = 3;

template <class T>
void put(std::ofstream& file, std::initializer_list<T> values) {
  file.write(reinterpret_cast<const char*>(values.begin()),
             static_cast<std::streamsize>(values.size() * sizeof(T)));
}

/// Writes a glTF of rolling ground, with normals and UVs. It holds none of it in memory, which a
/// child's peak would count.
void write_ground(std::uint32_t triangles) {
  constexpr std::uint32_t columns = 500;
  const std::uint32_t rows = triangles / 2 / columns;
  std::ofstream buffer("ground.bin", std::ios::binary);
  for (std::uint32_t row = 0; row <= rows; ++row) {
    for (std::uint32_t column = 0; column <= columns; ++column) {
      const float x = static_cast<float>(column) / 200;
      const float z = static_cast<float>(row) / 200;
      const float slope = std::cos(x + z);
      const float size = std::sqrt(1 + 2 * slope * slope);
      put(buffer, {x, std::sin(x + z), z, -slope / size, 1 / size, -slope / size, x / 3, z / 10});
    }
  }
  for (std::uint32_t cell = 0; cell < rows * columns; ++cell) {
    const std::uint32_t near = cell + cell / columns;
    const std::uint32_t far = near + columns + 1;
    put(buffer, {near, far, near + 1, near + 1, far, far + 1});
  }
  const std::uint32_t vertices = (rows + 1) * (columns + 1);
  std::ofstream json("ground.gltf");
  json
      << R"({"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0}],)"
      << R"("meshes":[{"primitives":[{"attributes":{"POSITION":0,"NORMAL":1,"TEXCOORD_0":2},)"
      << R"("indices":3,"material":0}]}],"materials":[{"emissiveTexture":{"index":0}}],)"
      << R"("textures":[{"source":0}],"images":[{"uri":"dot.tga","mimeType":"image/x-tga"}],"buffers":[{"uri":"ground.bin","byteLength":)"
      << buffer.tellp() << R"(}],"bufferViews":[{"buffer":0,"byteStride":32,"byteLength":)"
      << vertices * 32 << R"(},{"buffer":0,"byteOffset":)" << vertices * 32 << R"(,"byteLength":)"
      << triangles * 12 << R"(}],"accessors":[)";
  for (const int offset : {0, 12, 24}) {
    json << R"({"bufferView":0,"componentType":5126,"type":"VEC)" << (offset == 24 ? 2 : 3)
         << R"(","byteOffset":)" << offset << R"(,"count":)" << vertices << "},";
  }
  json << R"({"bufferView":1,"componentType":5125,"type":"SCALAR","count":)" << triangles * 3
       << "}]}";
}

struct Cost {
  double seconds = 1e9;  ///< Of the processor, over all threads.
  double megabytes = 1e9;
};

/// Nothing if the program is not there, or fails.
std::optional<Cost> measure(std::vector<const char*> arguments) {
  arguments.push_back(nullptr);
  Cost least;
  for (int run = 0; run < runs; ++run) {
    std::filesystem::remove_all(".kiln");
    std::filesystem::remove_all("baked");
    pid_t child = 0;
    int status = 0;
    rusage usage{};
    if (posix_spawnp(&child, arguments[0], nullptr, nullptr, const_cast<char**>(arguments.data()),
                     environ) != 0 ||
        wait4(child, &status, 0, &usage) < 0 || status != 0) {
      return std::nullopt;
    }
    const auto seconds = [](timeval time) {
      return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    };
    least.seconds = std::min(least.seconds, seconds(usage.ru_utime) + seconds(usage.ru_stime));
    least.megabytes = std::min(least.megabytes, static_cast<double>(usage.ru_maxrss) * 1024 / 1e6);
  }
  return least;
}

std::string describe(std::optional<Cost> cost) {
  std::array<char, 32> text{"     not measured"};
  if (cost) {
    std::snprintf(text.data(), text.size(), "%6.2f s %5.0f MB", cost->seconds, cost->megabytes);
  }
  return text.data();
}

}  // namespace

int main() {
  std::string folder = std::filesystem::temp_directory_path() / "kiln-bench-XXXXXX";
  if (mkdtemp(folder.data()) == nullptr || chdir(folder.c_str()) != 0) {
    std::perror("cannot make a folder");
    return EXIT_FAILURE;
  }
  std::ofstream("content.yaml") << "Ground: {Type: GameDataModel, Asset: ground.gltf}\n";
  // With no texture to use them, gltfpack would drop the UVs.
  std::ofstream image("dot.tga", std::ios::binary);
  put<std::uint16_t>(image, {0, 2, 0, 0, 0, 0, 1, 1, 32, 0xFFFF, 0xFFFF});
  image.close();
  std::string table = "triangles         kiln build           gltfpack\n";
  bool baked = true;
  for (const std::uint32_t triangles : {250'000U, 500'000U, 1'000'000U, 2'000'000U}) {
    write_ground(triangles);
    const std::optional<Cost> ours = measure({KILN_PROGRAM, "build"});
    const std::optional<Cost> theirs =
        measure({"gltfpack", "-i", "ground.gltf", "-o", "packed.glb"});
    const std::string count = std::to_string(triangles);
    table += std::string(9 - count.size(), ' ') + count + "  " + describe(ours) + "  " +
             describe(theirs) + '\n';
    baked &= ours.has_value();
  }
  std::fputs(table.c_str(), stdout);
  std::filesystem::remove_all(folder);
  return baked ? EXIT_SUCCESS : EXIT_FAILURE;
}
