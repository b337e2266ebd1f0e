#include "build/bake_cache.h"

#include "bake/font/default_typefaces.h"
#include "bake/platform.h"
#include "build/version.h"
#include "check/builtin_schema.h"
#include "kiln/content/text.h"
#include "pack/hash.h"
#include "source/path.h"

namespace kiln {
namespace {

/// The one list of an entry's fields, for saving and loading alike.
template <class Archive, class T>
void transfer(Archive& archive, T& value) {
  using Plain = std::remove_const_t<T>;
  const auto each = [&](auto&... fields) { (transfer(archive, fields), ...); };
  if constexpr (std::is_same_v<Plain, BakeOutcome>) {
    each(value.inputs, value.problems, value.record, value.blobs, value.estimated_bytes);
  } else if constexpr (std::is_same_v<Plain, BakeInput>) {
    each(value.path, value.fingerprint);
  } else if constexpr (std::is_same_v<Plain, BakeProblem>) {
    each(value.code, value.message, value.help, value.place, value.candidates);
  } else if constexpr (std::is_same_v<Plain, BakedBlob>) {
    each(value.hash, value.bytes);
  } else if constexpr (std::is_scalar_v<Plain>) {
    archive.bytes(&value, sizeof value);
  } else if constexpr (std::is_scalar_v<typename Plain::value_type>) {
    archive.size(value);
    archive.bytes(value.data(), value.size());
  } else {
    archive.size(value);
    for (auto& item : value) {
      transfer(archive, item);
    }
  }
}

struct Saver {
  std::string out;

  void bytes(const void* data, std::size_t count) {
    out.append(static_cast<const char*>(data), count);
  }
  void size(const auto& items) {
    const std::uint64_t count = items.size();
    bytes(&count, sizeof count);
  }
};

struct Loader {
  std::string_view in;
  bool failed = false;

  void bytes(void* data, std::size_t count) {
    failed |= count > in.size();
    in.remove_prefix(in.copy(static_cast<char*>(data), count));
  }
  void size(auto& items) {
    std::uint64_t count = 0;
    bytes(&count, sizeof count);
    failed |= count > in.size();
    items.resize(failed ? 0 : count);
  }
};

std::uint64_t hash_text(std::string_view text, std::uint64_t seed = 0) {
  return hash_bytes(std::as_bytes(std::span(text)), seed);
}

/// What the meaning of any entry depends on.
std::uint64_t hash_of_compiler() {
  std::uint64_t hash = hash_text(builtin_schema().lock().text, hash_text(kiln_version()));
  for (const Code code : all_codes()) {
    hash = hash_text(code_name(code), hash);
  }
  return hash;
}

}  // namespace

std::uint64_t BakeCache::key_of(const Baker& baker, std::span<const std::byte> definition,
                                const Platform& platform, bool only_checking) {
  static const std::uint64_t compiler = hash_of_compiler();
  std::string settings = fmt::format("{} {} {} {} {} {}", baker.type->name, baker.version,
                                     only_checking, static_cast<int>(platform.texture_compression),
                                     platform.max_texture_size, platform.name);
  for (const std::string& name : platform.known_names) {
    settings += '\n' + name;
  }
  if (baker.type == &content::GameDataFont::layout_type) {
    for (const std::string& folder : typeface_folders()) {
      settings += ':' + folder;
    }
  }
  return hash_bytes(definition, hash_text(settings, compiler));
}

std::string BakeCache::path_of(std::uint64_t key) const {
  return join_path(folder_, fmt::format("bakes/{:016x}", key));
}

std::optional<BakeOutcome> BakeCache::find(std::uint64_t key, const Files& files) const {
  const std::string entry = system::read_file(path_of(key)).bytes.value_or("");
  Loader loader{entry};
  std::uint64_t hash = 0;
  transfer(loader, hash);
  if (loader.failed || hash != hash_text(loader.in, key)) {
    return std::nullopt;
  }
  BakeOutcome outcome;
  transfer(loader, outcome);
  const auto is_unchanged = [&](const BakeInput& input) {
    return fingerprint_of(files, input.path) == input.fingerprint;
  };
  if (loader.failed || !std::all_of(outcome.inputs.begin(), outcome.inputs.end(), is_unchanged)) {
    return std::nullopt;
  }
  return outcome;
}

void BakeCache::store(std::uint64_t key, const BakeOutcome& outcome) const {
  Saver saver;
  transfer(saver, outcome);
  const std::uint64_t hash = hash_text(saver.out, key);
  try {
    const std::string ignore_file = join_path(folder_, "bakes/.gitignore");
    if (system::kind_of(ignore_file) == system::FileKind::missing) {
      system::write_file(ignore_file, "*\n");
    }
    system::ReplacementFile file(path_of(key));
    file.write(std::as_bytes(std::span(&hash, 1)));
    file.write(std::as_bytes(std::span(saver.out)));
    file.commit();
  } catch (const EnvironmentError&) {
    // The next build bakes it again.
  }
}

}  // namespace kiln
