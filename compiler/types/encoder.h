// Turns values into the bytes of a record.
#pragma once

#include "pack/record_writer.h"
#include "types/schema.h"

namespace kiln {

/// Adds `record`, which must be complete and unbroken, with its defaults filled in.
void encode_record(const Value& record, const NamedType& type, RecordWriter& out);

/// Adds the block that views of `type` read in place of fields that an older pack lacks.
void encode_fallback(const NamedType& type, RecordWriter& out);

/// Where the slot of `field` lies in a record of `type` that `encode_record` wrote at 0.
std::size_t slot_position(const NamedType& type, const Member& field);

}  // namespace kiln
