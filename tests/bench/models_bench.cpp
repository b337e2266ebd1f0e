// The time and peak memory of baking one large model, beside gltfpack's if it is on the PATH. A
// figure is the least of several runs, each with no cache, since noise only ever adds.
#include <fcntl.h>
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
#include <sstream>
#include <string>
#include <vector>

namespace {

constexpr int runs = 5;

template <class T>
void put(std::ofstream& file, std::initializer_list<T> values) {
  file.write(reinterpret_cast<const char*>(values.begin()),
             static_cast<std::streamsize>(values.size() * sizeof(T)));
}

constexpr std::uint32_t columns = 500;
/// A TGA of one white pixel. With no texture to use them, gltfpack would drop the UVs.
constexpr std::initializer_list<std::uint16_t> dot{0, 2, 0, 0, 0, 0, 1, 1, 32, 0xFFFF, 0xFFFF};

struct Ground {
  std::uint32_t triangles;
  bool shuffled = false;  ///< Its cells come in no useful order.

  std::uint32_t rows() const { return triangles / 2 / columns; }
  std::uint32_t vertices() const { return (rows() + 1) * (columns + 1); }
  std::uint32_t vertex_bytes() const { return vertices() * 32; }
  std::uint32_t bytes() const { return vertex_bytes() + triangles * 12; }
};

/// Padded to whole words.
std::string json_of(Ground ground) {
  std::ostringstream json;
  json << R"({"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0}],)"
       << R"("meshes":[{"primitives":[{"attributes":{"POSITION":0,"NORMAL":1,"TEXCOORD_0":2},)"
       << R"("indices":3,"material":0}]}],"materials":[{"emissiveTexture":{"index":0}}],)"
       << R"("textures":[{"source":0}],"images":[{"uri":"dot.tga","mimeType":"image/x-tga"}],)"
       << R"("buffers":[{"byteLength":)" << ground.bytes()
       << R"(}],"bufferViews":[{"buffer":0,"byteStride":32,"byteLength":)" << ground.vertex_bytes()
       << R"(},{"buffer":0,"byteOffset":)" << ground.vertex_bytes() << R"(,"byteLength":)"
       << ground.triangles * 12 << R"(}],"accessors":[)";
  for (const int offset : {0, 12, 24}) {
    json << R"({"bufferView":0,"componentType":5126,"type":"VEC)" << (offset == 24 ? 2 : 3)
         << R"(","byteOffset":)" << offset << R"(,"count":)" << ground.vertices() << "},";
  }
  json << R"({"bufferView":1,"componentType":5125,"type":"SCALAR","count":)" << ground.triangles * 3
       << "}]}";
  const std::string text = json.str();
  return text + std::string(-text.size() % 4, ' ');
}

/// Writes a GLB of rolling ground, with normals and UVs. It holds none of it in memory, which a
/// child's peak would count.
void write_ground(Ground ground) {
  const std::string json = json_of(ground);
  const auto json_bytes = static_cast<std::uint32_t>(json.size());
  std::ofstream file("ground.glb", std::ios::binary);
  file << "glTF";
  put(file, {2U, 28 + json_bytes + ground.bytes(), json_bytes});
  file << "JSON" << json;
  put(file, {ground.bytes()});
  file.write("BIN", 4);
  for (std::uint32_t row = 0; row <= ground.rows(); ++row) {
    for (std::uint32_t column = 0; column <= columns; ++column) {
      const float x = static_cast<float>(column) / 200;
      const float z = static_cast<float>(row) / 200;
      const float slope = std::cos(x + z);
      const float size = std::sqrt(1 + 2 * slope * slope);
      put(file, {x, std::sin(x + z), z, -slope / size, 1 / size, -slope / size, x / 3, z / 10});
    }
  }
  const std::uint32_t cells = ground.rows() * columns;
  const std::uint64_t stride = ground.shuffled ? 7919 : 1;  // A prime reaches every cell.
  for (std::uint32_t count = 0; count < cells; ++count) {
    const auto cell = static_cast<std::uint32_t>(count * stride % cells);
    const std::uint32_t near = cell + cell / columns;
    const std::uint32_t far = near + columns + 1;
    put(file, {near, far, near + 1, near + 1, far, far + 1});
  }
}

struct Cost {
  double seconds = 1e9;  ///< Of the processor, over all threads.
  double megabytes = 1e9;
};

/// Runs a program with no cache, and lowers `least` to its cost. False if it is missing, or fails.
bool measure(std::vector<const char*> arguments, Cost& least) {
  arguments.push_back(nullptr);
  for (const char* output : {".kiln", "baked", "packed.glb"}) {
    std::filesystem::remove_all(output);
  }
  posix_spawn_file_actions_t quiet;
  posix_spawn_file_actions_init(&quiet);
  posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t child = 0;
  int status = posix_spawnp(&child, arguments[0], &quiet, nullptr,
                            const_cast<char**>(arguments.data()), environ);
  posix_spawn_file_actions_destroy(&quiet);
  rusage usage{};
  if (status != 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) {
    return false;
  }
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  };
  least.seconds = std::min(least.seconds, seconds(usage.ru_utime) + seconds(usage.ru_stime));
  least.megabytes = std::min(least.megabytes, static_cast<double>(usage.ru_maxrss) * 1024 / 1e6);
  return true;
}

/// Both weld, order for the vertex cache and for fetching, and quantise positions to 16 bits and
/// normals to 8. Neither simplifies or compresses. False if the model does not bake.
bool compare(Ground ground) {
  write_ground(ground);
  Cost ours;
  Cost theirs;
  bool has_peer = true;
  for (int run = 0; run < runs; ++run) {
    if (!measure({KILN_PROGRAM, "build"}, ours)) {
      std::fputs("the model does not bake\n", stderr);
      return false;
    }
    has_peer = has_peer && measure({"gltfpack", "-i", "ground.glb", "-o", "packed.glb", "-vp", "16",
                                    "-vn", "8"},
                                   theirs);
  }
  std::printf("%9u %-8s %6.3f s %5.0f MB", ground.triangles, ground.shuffled ? "shuffled" : "",
              ours.seconds, ours.megabytes);
  if (has_peer) {
    std::printf(" %6.3f s %5.0f MB %6.2f\n", theirs.seconds, theirs.megabytes,
                ours.seconds / theirs.seconds);
  } else {
    std::puts("      not measured");
  }
  return true;
}

}  // namespace

int main() {
  std::string folder = std::filesystem::temp_directory_path() / "kiln-bench-XXXXXX";
  if (mkdtemp(folder.data()) == nullptr || chdir(folder.c_str()) != 0) {
    std::perror("cannot make a folder");
    return EXIT_FAILURE;
  }
  std::ofstream("content.yaml") << "Ground: {Type: GameDataModel, Asset: ground.glb}\n";
  std::ofstream image("dot.tga", std::ios::binary);
  put(image, dot);
  image.close();
  std::printf("%-18s %17s %17s %6s\n", "triangles", "kiln build", "gltfpack", "ratio");
  const bool baked = std::ranges::all_of(
      std::array<Ground, 4>{{{250'000}, {1'000'000}, {1'000'000, true}, {2'000'000}}}, compare);
  std::filesystem::remove_all(folder);
  return baked ? EXIT_SUCCESS : EXIT_FAILURE;
}
