#include "scene/property_store.h"

#include <algorithm>
#include <cstring>

#include "memory/failure.h"
#include "scene/property_access.h"

namespace kiln {
namespace {

/// One name has close keys for close owners, which a `HashMap` rewards.
std::uint64_t cell_key(std::uint32_t owner, const PropertyName& name) {
  std::uint64_t key = 0x9e3779b97f4a7c15;
  for (const std::string_view part : {name.first, name.second, name.third}) {
    for (const char letter : part) {
      key = (key ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
    }
  }
  return (key + owner) | std::uint64_t{1} << 63U;
}

/// `text` may lie in `target`. A refusal changes nothing.
bool assign(Array<char>& target, std::string_view text) {
  if (text.size() > target.size() && !target.resize(text.size())) {
    return false;
  }
  if (!text.empty()) {
    std::memmove(target.data(), text.data(), text.size());
  }
  target.truncate(text.size());
  return true;
}

bool has_items(const Property& value) {
  return value.type() == Property::Type::list || value.type() == Property::Type::record;
}

}  // namespace

char PropertyName::operator[](std::size_t at) const {
  if (at < first.size()) {
    return first[at];
  }
  at -= first.size();
  return at < second.size() ? second[at] : third[at - second.size()];
}

int PropertyName::compare(const PropertyName& other) const {
  if (size() == first.size() && other.size() == other.first.size()) {
    return first.compare(other.first);
  }
  for (std::size_t at = 0; at < std::min(size(), other.size()); ++at) {
    if ((*this)[at] != other[at]) {
      return static_cast<unsigned char>((*this)[at]) - static_cast<unsigned char>(other[at]);
    }
  }
  return size() < other.size() ? -1 : size() > other.size() ? 1 : 0;
}

Result<Property> fitted_property(std::string_view name, const Property& present,
                                 const Property& value) {
  if (has_items(present) || has_items(value)) {
    return failure(ErrorCode::wrong_type, "%s cannot be set: only content makes lists and records",
                   Quoted(name).text);
  }
  if (!PropertyAccess::is_finite(value)) {
    return failure(ErrorCode::invalid_argument, "the value for %s is not finite",
                   Quoted(name).text);
  }
  if (present.type() == Property::Type::real && value.type() == Property::Type::integer) {
    return Property(value.value_or(0.0F));
  }
  if (present && value && present.type() != value.type()) {
    return failure(ErrorCode::wrong_type, "%s is of type %s, not %s", Quoted(name).text,
                   name_of(present.type()).data(), name_of(value.type()).data());
  }
  return value;
}

void PropertyStore::clear(std::uint32_t owner) {
  for (std::uint32_t at = owners_[owner].first; at != none;) {
    by_key_.erase(cell_key(owner, cells_[at].property.name));
    const std::uint32_t next = std::exchange(cells_[at].next, first_free_);
    first_free_ = std::exchange(at, next);
  }
  owners_[owner] = {};
}

const Property* PropertyStore::find(std::uint32_t owner, const PropertyName& name) const {
  if (owner >= owners_.size()) {
    return nullptr;
  }
  const std::uint32_t* at =
      owners_[owner].first == none ? nullptr : by_key_.find(cell_key(owner, name));
  return at != nullptr ? &cells_[*at].property.value : find_shared(owner, name);
}

Status PropertyStore::set(std::uint32_t owner, std::string_view name, const Property& value) {
  if (name.empty() || name.size() > max_name_size || is_own_name(name)) {
    return failure(ErrorCode::invalid_argument,
                   "%s cannot name a property: a name has 1 to %zu bytes, and no `/`",
                   Quoted(name).text, max_name_size);
  }
  const Property* present = find(owner, name);
  const Result<Property> fitted =
      fitted_property(name, present != nullptr ? *present : Property(), value);
  if (!fitted) {
    return fitted.status();
  }
  return put(owner, name, *fitted) ? Status() : out_of_memory();
}

bool PropertyStore::put(std::uint32_t owner, const PropertyName& name, const Property& value) {
  const Property copy = value;  // It may lie in a cell, and those may move.
  const std::uint64_t key = cell_key(owner, name);
  const std::uint32_t* known = by_key_.find(key);
  if (known == nullptr && first_free_ == none) {
    Allocator& allocator = cells_.allocator();
    if (!cells_.push({Array<char>(allocator), Array<char>(allocator)})) {
      return false;
    }
    first_free_ = static_cast<std::uint32_t>(cells_.size() - 1);
  }
  const std::uint32_t at = known != nullptr ? *known : first_free_;
  Cell& cell = cells_[at];
  if (!assign(cell.text, PropertyAccess::text(copy))) {
    return false;
  }
  if (known == nullptr) {
    std::uint32_t* place = grow_to(std::size_t{owner} + 1) && cell.name.resize(name.size())
                               ? by_key_.insert(key)
                               : nullptr;
    if (place == nullptr) {
      return false;
    }
    *place = at;
    for (std::size_t index = 0; index < name.size(); ++index) {
      cell.name[index] = name[index];
    }
    cell.property.name = {cell.name.data(), cell.name.size()};
    cell.hides_shared = find_shared(owner, name) != nullptr;
    first_free_ = std::exchange(cell.next, none);
    Owner& list = owners_[owner];
    (list.last == none ? list.first : cells_[list.last].next) = at;
    list.last = at;
  }
  cell.property.value = PropertyAccess::with_text(copy, {cell.text.data(), cell.text.size()});
  return true;
}

std::uint64_t PropertyStore::hash(std::uint32_t owner, std::uint64_t seed) const {
  // A sum, since the order in which they were set is no part of the state.
  std::uint64_t sum = 0;
  each(owner, [&](const NamedProperty& property) {
    sum += PropertyAccess::hash(property.value, Id(property.name).hash);
  });
  return seed + sum;
}

const Property* PropertyStore::find_shared(std::uint32_t owner, const PropertyName& name) const {
  const std::span<const NamedProperty> shared = owners_[owner].shared;
  const auto found =
      std::partition_point(shared.begin(), shared.end(),
                           [&](const NamedProperty& each) { return name.compare(each.name) > 0; });
  return found != shared.end() && name.compare(found->name) == 0 ? &found->value : nullptr;
}

}  // namespace kiln
