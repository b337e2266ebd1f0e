#include "scene/entity_names.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <span>

#include "memory/failure.h"
#include "pack/hash.h"

namespace kiln {
namespace {

std::uint64_t key_of(std::optional<std::uint32_t> parent, std::string_view name) {
  return name.empty() || !parent ? 0 : hash_bytes(std::as_bytes(std::span(name)), *parent) | 1U;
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

  if (!slot.text.reserve(unique.size()) || (key != 0 && by_key_.insert(key) == nullptr)) {
    return out_of_memory();
  }
  if (key != slot.key) {
    by_key_.erase(std::exchange(slot.key, key));
  }
  if (key != 0) {
    *by_key_.find(key) = node;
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
