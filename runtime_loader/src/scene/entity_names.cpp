#include "scene/entity_names.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <span>

#include "memory/failure.h"
#include "pack/hash.h"

namespace kiln {
namespace {

/// Names that are given in turn get keys that are close, which a `HashMap` rewards: those of
/// siblings that end in rising numbers, and the same name under one parent after another.
std::uint64_t key_of(std::optional<std::uint32_t> parent, std::string_view name) {
  if (name.empty() || !parent) {
    return 0;
  }
  const std::size_t stem_size = std::max(name.find_last_not_of("0123456789") + 1,
                                         name.size() - std::min<std::size_t>(name.size(), 3));
  std::uint64_t number = 1;  // The leading 1 tells `07` from `7`.
  for (const char digit : name.substr(stem_size)) {
    number = number * 10 + static_cast<std::uint64_t>(digit - '0');
  }
  const auto stem = std::as_bytes(std::span(name.substr(0, stem_size)));
  const std::uint64_t key = stem_size == name.size()
                                ? hash_bytes(stem) + *parent
                                : hash_bytes(stem, std::uint64_t{*parent} + 1) + number;
  return key | std::uint64_t{1} << 63U;
}

Status check_name(std::string_view name) {
  if (name.size() > EntityNames::max_size) {
    return failure(ErrorCode::limit_exceeded, "the entity name %s is longer than %zu bytes",
                   Quoted(name).text, EntityNames::max_size);
  }
  if (name.find('/') != std::string_view::npos) {
    return failure(ErrorCode::invalid_argument,
                   "the entity name %s has a `/`, which separates the names in a path",
                   Quoted(name).text);
  }
  if (name == "." || name == "..") {
    return failure(ErrorCode::invalid_argument, "the entity name %s has a meaning in a path",
                   Quoted(name).text);
  }
  return {};
}

}  // namespace

Status EntityNames::assign(std::uint32_t node, std::optional<std::uint32_t> parent,
                           std::string_view name) {
  if (!grow_to(std::size_t{std::max(node, parent.value_or(0))} + 1)) {
    return out_of_memory();
  }
  if (Status status = check_name(name); !status) {
    return status;
  }
  Slot& slot = slots_[node];
  std::array<char, max_size + sizeof "#18446744073709551615"> spelling;
  char* const stem_end = std::ranges::copy(name, spelling.data()).out;
  std::string_view unique(spelling.data(), stem_end);
  std::uint64_t number = parent ? slots_[*parent].last_number : 1;
  std::uint64_t key = key_of(parent, unique);
  while (key != slot.key && by_key_.find(key) != nullptr) {
    *stem_end = '#';
    unique = {spelling.data(), std::to_chars(stem_end + 1, spelling.end(), ++number).ptr};
    key = key_of(parent, unique);
  }
  if (Status status = check_name(unique); !status) {
    return status;
  }

  // With room for a number, an instance that waits in a pool can join its like with no allocation.
  constexpr std::size_t number_room = 8;
  if (!slot.text.reserve(std::max(unique.size(), name.size() + number_room))) {
    return out_of_memory();
  }
  if (key != slot.key) {
    if (key != 0) {
      std::uint32_t* const place = by_key_.insert(key);
      if (place == nullptr) {
        return out_of_memory();
      }
      *place = node;
    }
    by_key_.erase(std::exchange(slot.key, key));
  }
  slot.text.clear();
  for (const char letter : unique) {
    slot.text.push_reserved(letter);
  }
  if (parent) {
    slots_[*parent].last_number = number;
  }
  return {};
}

void EntityNames::remove(std::uint32_t node) {
  Slot& slot = slots_[node];
  by_key_.erase(std::exchange(slot.key, 0));
  slot.text.clear();
  slot.last_number = 1;
}

std::string_view EntityNames::name(std::uint32_t node) const {
  if (node >= slots_.size()) {
    return {};
  }
  return {slots_[node].text.data(), slots_[node].text.size()};
}

const std::uint32_t* EntityNames::find(std::uint32_t parent, std::string_view wanted) const {
  const std::uint32_t* node = by_key_.find(key_of(parent, wanted));
  return node != nullptr && name(*node) == wanted ? node : nullptr;
}

bool EntityNames::grow_to(std::size_t count) {
  if (!slots_.reserve(count)) {
    return false;
  }
  while (slots_.size() < count) {
    slots_.push_reserved({Array<char>(slots_.allocator())});
  }
  return true;
}

}  // namespace kiln
