// Writes the blocks of a record by the names of its fields, where no draft can be used.
#pragma once

#include <string_view>

#include "kiln/layout.h"
#include "kiln/property.h"
#include "pack/record_writer.h"

namespace kiln {

class RecordBlock {
 public:
  /// Adds the block of `type`'s own fields, all zero.
  RecordBlock(RecordWriter& out, const layout::Type& type)
      : type_(type), position_(out.begin_block(type.fallback[0])) {}

  /// The slot of a field that the type has.
  std::size_t operator[](std::string_view field) const;

 private:
  const layout::Type& type_;
  std::size_t position_;
};

/// The size of a `PropertyValue`'s slot, and of one entry in a map of them.
inline constexpr std::size_t property_slot_size = 8;
inline constexpr std::size_t property_entry_size = 16;

/// Fills the slot of a `PropertyValue`.
void write_property(RecordWriter& out, std::size_t slot, const Property& value);

}  // namespace kiln
