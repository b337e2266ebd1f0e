#include "pack/layout_pins.h"

#include <algorithm>

#include "memory/array.h"
#include "memory/failure.h"
#include "pack/hash.h"
#include "pack/pack.h"

namespace kiln {
namespace {

using Pins = std::span<const std::uint64_t>;

/// Whether the pack has this very member, or knows neither its name nor its place.
bool agrees(Pins pins, const layout::Type& type, const layout::Member& member) {
  const auto has = [&](std::uint64_t pin) { return std::ranges::binary_search(pins, pin); };
  return has(member_pin(type, member)) ||
         (!has(name_pin(type, member)) && !has(place_pin(type, member.place)));
}

Status disagreement(const layout::Type& type, const layout::Member& member) {
  return failure(ErrorCode::unsupported,
                 "its pack and the game disagree about `%s` of `%s`: make the header and the pack "
                 "from one layout.lock",
                 member.name, type.name);
}

/// Checks one type, and adds the types within it to `found`.
Status check_type(Pins pins, const layout::Type& type, Array<const layout::Type*>& found) {
  const auto check = [&](const layout::Member& member) {
    if (!agrees(pins, type, member)) {
      return disagreement(type, member);
    }
    // What a link leads to is checked against the pack that holds it.
    const bool is_link = std::ranges::count(member.shape, layout::Kind::link) > 0;
    const bool is_new = member.type != nullptr && !is_link &&
                        std::find(found.begin(), found.end(), member.type) == found.end();
    return is_new && !found.push(member.type) ? out_of_memory() : Status();
  };
  Status status = type.fallback != nullptr ? check(base_as_member(type)) : Status();
  for (std::size_t index = 0; status && index < type.members.size(); ++index) {
    status = check(type.members[index]);
  }
  return status;
}

}  // namespace

// Each sort of pin hashes another number of words.

std::uint64_t name_pin(const layout::Type& type, const layout::Member& member) {
  return hash_words(type.id, 0, Id(member.name).hash);
}

std::uint64_t place_pin(const layout::Type& type, std::uint32_t place) {
  return hash_words(type.id, place);
}

std::uint64_t member_pin(const layout::Type& type, const layout::Member& member) {
  return hash_words(name_pin(type, member), member.place, member.shape[0], member.shape[1],
                    member.shape[2], member.shape[3], member.type != nullptr ? member.type->id : 0);
}

layout::Member base_as_member(const layout::Type& type) {
  return {.name = "(base)", .type = type.base};
}

Status check_layout_pins(const Pack& pack, const layout::Type& type, Allocator& allocator) {
  const PackEntry* entry = pack.find(layout_pins_id.hash);
  if (entry == nullptr || entry->type != layout_pins_entry_type) {
    return {};
  }
  const Result<std::span<const std::byte>> bytes = pack.read(*entry);
  if (!bytes) {
    return bytes.status();
  }
  const Pins pins(reinterpret_cast<const std::uint64_t*>(bytes->data()),
                  bytes->size() / sizeof(std::uint64_t));
  if (!std::ranges::is_sorted(pins)) {
    return failure(ErrorCode::damaged, "the layout pins of its pack are out of order");
  }
  Array<const layout::Type*> found(allocator);
  Status status = found.push(&type) ? Status() : out_of_memory();
  for (std::size_t next = 0; status && next < found.size(); ++next) {
    status = check_type(pins, *found[next], found);
  }
  return status;
}

}  // namespace kiln
