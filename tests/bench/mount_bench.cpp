// The time and memory of mounting packs that differ only in the size of their blobs.
#include <sys/resource.h>

#include <string>

#include "../support/rationed_allocator.h"
#include "harness.h"
#include "kiln/world.h"

namespace kiln::bench {
namespace {

constexpr std::uint32_t sound_count = 16;

long page_faults() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_minflt + usage.ru_majflt;
}

/// Mono, at 16 bits and 48 kHz. Sounds of different `level` do not share a blob.
void write_sound(const std::string& path, std::uint32_t bytes, char level) {
  std::ofstream file(path, std::ios::binary);
  const auto put = [&](std::string_view tag, std::initializer_list<std::uint32_t> words) {
    file << tag;
    file.write(reinterpret_cast<const char*>(words.begin()),
               static_cast<std::streamsize>(words.size() * sizeof(std::uint32_t)));
  };
  put("RIFF", {36 + bytes});
  put("WAVEfmt ", {16, 1U | 1U << 16U, 48000, 96000, 2U | 16U << 16U});
  put("data", {bytes});
  file << std::string(bytes, level);
}

void measure(std::uint32_t blob_bytes) {
  const auto name_of = [](std::uint32_t index) { return "Tone" + std::to_string(index); };
  std::string content;
  for (std::uint32_t index = 0; index < sound_count; ++index) {
    content += name_of(index) + ": {Type: GameDataSound, Asset: /" + name_of(index) + ".wav}\n";
  }
  const Project project(content);
  for (std::uint32_t index = 0; index < sound_count; ++index) {
    write_sound(project.root() + "/" + name_of(index) + ".wav", blob_bytes,
                static_cast<char>(index + 1));
  }
  const std::string pack = project.build();

  test::RationedAllocator allocator;
  World world = std::move(*require(World::create({.allocator = &allocator})));
  const auto mount = [&] { check(world.content().mount(pack.c_str())); };
  const auto unmount = [&] { check(world.content().unmount(pack.c_str())); };
  const std::size_t held = allocator.bytes_held;
  mount();
  const std::size_t taken = allocator.bytes_held - held;
  unmount();
  constexpr int runs = 200;
  const long faults = page_faults();
  const double seconds = least_seconds(runs, mount, unmount);
  std::printf("%12u %12ju %9.1f %11zu %12.1f\n", blob_bytes, std::filesystem::file_size(pack),
              seconds * 1e6, taken, static_cast<double>(page_faults() - faults) / runs);
}

}  // namespace
}  // namespace kiln::bench

int main() {
  std::printf("%12s %12s %9s %11s %12s\n", "blob bytes", "pack bytes", "mount us", "heap bytes",
              "page faults");
  for (const std::uint32_t blob_bytes : {1U << 10U, 1U << 17U, 1U << 24U}) {
    kiln::bench::measure(blob_bytes);
  }
}
