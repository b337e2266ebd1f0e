#include "fuzz/driver/mutation.h"

#include <algorithm>
#include <bit>
#include <cfloat>
#include <cmath>
#include <cstring>

#include "kiln/view.h"
#include "pack/format.h"
#include "particles/program.h"
#include "source/path.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace kiln::fuzz {
namespace {

std::uint32_t changed_word(std::uint32_t word, Dice& dice) {
  static constexpr float floats[] = {0,     -0.0F,  1,      -1,     0.5F,    0.999999F, 1e-3F,
                                     1e-7F, 1e-20F, 1e-44F, 2,      100,     360,       1e5F,
                                     3e9F,  2e19F,  1e30F,  -1e30F, FLT_MAX, -FLT_MAX,  FLT_MIN};
  static constexpr std::uint32_t integers[] = {
      0, 1, 2, 3, 4, 8, 16, 255, 256, 1000, 65535, 65536, 0x40000000, 0x7fffffff, 0x80000000, ~0U};
  const auto real = std::bit_cast<float>(word);
  const bool is_real = std::isnormal(real) ? !dice.one_in(8) : word == 0 && dice.one_in(2);
  if (is_real) {
    return std::bit_cast<std::uint32_t>(dice.one_in(4) ? real * dice.pick(floats)
                                                       : dice.pick(floats));
  }
  const auto small = static_cast<std::uint32_t>(dice.below(17));
  const std::uint32_t choices[] = {
      dice.pick(integers),        small, small % 4, word + small % 3 - 1, word + 4 * small - 32,
      word ^ 1U << dice.below(32)};
  return dice.pick(choices);
}

/// Changes or copies a number where it lies, so that every offset stays right.
void mutate_in_place(std::span<char> bytes, std::size_t alignment, Dice& dice) {
  const std::size_t size = bytes.size() >= 8 && dice.one_in(8) ? 8 : 4;
  if (bytes.size() < size) {
    return;
  }
  const auto place = [&] {
    return &bytes[dice.below((bytes.size() - size) / alignment + 1) * alignment];
  };
  char* at = place();
  std::uint32_t word = 0;
  std::memcpy(&word, at, sizeof word);
  word = changed_word(word, dice);
  if (size == 8) {
    std::memmove(at, place(), size);
  } else if (dice.one_in(8)) {
    LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(at), size, size);
  } else {
    std::memcpy(at, &word, alignment == 1 && dice.one_in(2) ? 1 : size);
  }
}

/// Mostly within one entry, and now and then in the header or the index.
void mutate_pack(std::string& pack, Dice& dice) {
  const std::span<const std::byte> bytes = bytes_in(pack);
  if (pack.size() < sizeof(PackHeader) || dice.one_in(100)) {
    return mutate_blindly(pack);
  }
  const std::size_t count =
      std::min<std::size_t>(layout::load<PackHeader>(bytes.data()).entry_count,
                            (pack.size() - sizeof(PackHeader)) / sizeof(PackEntry));
  const auto row = [](std::size_t index) { return sizeof(PackHeader) + index * sizeof(PackEntry); };
  if (count == 0 || dice.one_in(25)) {
    return mutate_in_place(std::span(pack).first(row(count)), 4, dice);
  }
  // Of two entries the larger has more to try, unless it is a blob.
  const std::size_t rows[] = {row(dice.below(count)), row(dice.below(count))};
  auto first = layout::load<PackEntry>(&bytes[rows[0]]);
  auto second = layout::load<PackEntry>(&bytes[rows[1]]);
  if (dice.one_in(50)) {
    // Each id gets the other's record, which makes loops and links of the wrong type.
    std::swap(first.key, second.key);
    std::swap(first.name_offset, second.name_offset);
    std::swap(first.name_size, second.name_size);
    std::memcpy(&pack[rows[0]], &second, sizeof second);
    std::memcpy(&pack[rows[1]], &first, sizeof first);
    return;
  }
  PackEntry entry = second.is_definition() && second.size > first.size ? second : first;
  // The simulator reads little of an effect but its program: a blob that counts its systems first.
  for (std::size_t tries = dice.one_in(3) ? 0 : count; tries > 0; --tries) {
    const auto blob = layout::load<PackEntry>(&bytes[row(dice.below(count))]);
    if (blob.type == blob_entry_type && blob.size > sizeof(particles::System) &&
        blob.offset < pack.size() - 4 && layout::load<std::uint32_t>(&bytes[blob.offset]) - 1 < 8) {
      entry = blob;
    }
  }
  if (entry.offset <= pack.size() && entry.size <= pack.size() - entry.offset) {
    mutate_in_place(std::span(pack).subspan(entry.offset, entry.size), 4, dice);
  }
}

/// The JSON of a GLB file is changed as text, and the sizes before it follow.
bool mutate_glb_json(std::string& file, const std::vector<std::string>& words, Dice& dice) {
  constexpr std::size_t start = 20;
  if (file.size() < start) {
    return false;
  }
  std::string json = file.substr(start, layout::load<std::uint32_t>(&bytes_in(file)[12]));
  const std::size_t old_size = json.size();
  mutate_text(json, words, dice);
  json.resize((json.size() + 3) / 4 * 4, ' ');
  file.replace(start, old_size, json);
  const auto sizes = std::to_array(
      {static_cast<std::uint32_t>(file.size()), static_cast<std::uint32_t>(json.size())});
  std::memcpy(&file[8], sizes.data(), sizeof sizes);
  return true;
}

bool is_text(std::string_view extension) {
  static constexpr std::string_view extensions[] = {".yaml", ".json", ".csv",   ".tsv",   ".lock",
                                                    ".snap", ".obj",  ".mtl",   ".txt",   ".prefab",
                                                    ".mat",  ".meta", ".asset", ".shader"};
  return std::ranges::count(extensions, extension) > 0;
}

/// Of two parts the larger has more to try.
Part& choose_part(Parts& input, Dice& dice) {
  Part& first = dice.pick(input);
  Part& second = dice.pick(input);
  return second.bytes.size() > first.bytes.size() ? second : first;
}

}  // namespace

void mutate_blindly(std::string& bytes) {
  const std::size_t size = bytes.size();
  bytes.resize(size + 64);
  bytes.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), size, bytes.size()));
}

void mutate(Parts& input, const std::vector<std::string>& words, Dice& dice) {
  if (input.size() > 1 && dice.one_in(100)) {
    input.erase(input.begin() + static_cast<std::ptrdiff_t>(dice.below(input.size())));
    return;
  }
  Part* part = &choose_part(input, dice);
  const std::string extension = extension_of(part->name);
  // A second pack of one name is a reload.
  const std::size_t most_parts = extension == ".message" ? 8 : extension == ".kpak" ? 2 : 0;
  if (input.size() < most_parts && dice.one_in(30)) {
    part = &input.emplace_back(Part(*part));
  }
  if (extension == ".kpak") {
    return mutate_pack(part->bytes, dice);
  }
  if ((extension == ".yaml" && dice.one_in(2) && mutate_field(input, *part, dice)) ||
      (extension == ".glb" && !dice.one_in(4) && mutate_glb_json(part->bytes, words, dice))) {
    return;
  }
  if (dice.one_in(extension == ".message" ? 2 : 8)) {
    mutate_blindly(part->bytes);
  } else if (is_text(extension)) {
    mutate_text(part->bytes, words, dice);
  } else {
    mutate_in_place(part->bytes, 1, dice);
  }
}

}  // namespace kiln::fuzz
