#include "replication/synced_values.h"

#include <algorithm>
#include <bitset>

#include "memory/failure.h"
#include "scene/property_access.h"

namespace kiln::replication {
namespace {

/// Lists and records never change, so a client that wants them reads its own content.
bool is_synced(const NamedProperty& property) {
  return property.value && property.value.type() <= Property::Type::link &&
         !is_own_name(property.name);
}

}  // namespace

void SyncedValues::clear() {
  count_ = 0;
  changed_ = 0;
}

Status SyncedValues::read(EntityTree& entities, Entity node, Stamp now, Writer& scratch) {
  Status outcome;
  bool refused = false;
  std::bitset<max_values> present;
  std::uint32_t likely = 0;
  entities.properties().each(node.index, [&](const NamedProperty& property) {
    if (!is_synced(property)) {
      return;
    }
    const std::uint32_t place = place_of(property.name, likely);
    if (place == max_values) {
      outcome = failure(ErrorCode::limit_exceeded,
                        "%s of the node %s is not synced: a node has at most %u such values",
                        Quoted(property.name).text, Quoted(entities.name(node)).text, max_values);
      return;
    }
    present[place] = true;
    likely = place + 1;
    if (PropertyAccess::text(property.value).size() > max_text_size) {
      outcome =
          failure(ErrorCode::limit_exceeded,
                  "%s of the node %s is not synced: its text has more than %u bytes",
                  Quoted(property.name).text, Quoted(entities.name(node)).text, max_text_size);
    } else if (!store(place, property, now, scratch)) {
      refused = true;
    }
  });
  for (std::uint32_t place = 0; place < count_; ++place) {
    refused = refused || (!present[place] && !store(place, {}, now, scratch));
  }
  return refused ? out_of_memory() : outcome;
}

void SyncedValues::write(Writer& out, Stamp since) const {
  const std::span cells(cells_.data(), count_);
  out.number(static_cast<std::uint64_t>(
      std::ranges::count_if(cells, [&](const Cell& cell) { return cell.changed > since; })));
  for (std::uint32_t place = 0; place < count_; ++place) {
    if (const Cell& cell = cells[place]; cell.changed > since) {
      write_value_head(out, place, cell.added > since ? cell.text() : std::string_view());
      out.bytes(cell.encoded);
    }
  }
}

std::uint32_t SyncedValues::place_of(std::string_view name, std::uint32_t likely) const {
  for (std::uint32_t tried = 0; tried < count_; ++tried) {
    if (const std::uint32_t place = (likely + tried) % count_; cells_[place].text() == name) {
      return place;
    }
  }
  return count_;
}

bool SyncedValues::store(std::uint32_t place, const NamedProperty& property, Stamp now,
                         Writer& scratch) {
  scratch.truncate(0);
  write_property(scratch, property.value);
  Allocator& allocator = cells_.allocator();
  if (!scratch.settle(0) || (place == cells_.size() &&
                             !cells_.push({Array<char>(allocator), Array<std::byte>(allocator)}))) {
    return false;
  }
  Cell& cell = cells_[place];
  const bool is_new = place == count_;
  if (!is_new && std::ranges::equal(cell.encoded, scratch.written())) {
    return true;
  }
  if ((is_new && !assign(cell.name, std::span(property.name))) ||
      !assign(cell.encoded, scratch.written())) {
    return false;
  }
  if (is_new) {
    cell.added = now;
    ++count_;
  }
  cell.changed = changed_ = now;
  return true;
}

}  // namespace kiln::replication
