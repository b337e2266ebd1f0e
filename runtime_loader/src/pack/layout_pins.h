// A pack that holds a game's own types says how it lays them out, as a sorted set of hashes: its
// pins. Tables still come from the game's header. The pins only let the runtime refuse a pack that
// those tables would misread, while either side may have members that the other has yet to gain.
#pragma once

#include <cstdint>

#include "kiln/allocator.h"
#include "kiln/id.h"
#include "kiln/layout.h"
#include "kiln/result.h"

namespace kiln {

class Pack;

/// The entry that holds the pins. No definition's id starts with `$`.
inline constexpr Id layout_pins_id("$layout");

/// Stands for: `type` has a member of this name.
std::uint64_t name_pin(const layout::Type& type, const layout::Member& member);
/// Stands for: `type` has given away this offset or number.
std::uint64_t place_pin(const layout::Type& type, std::uint32_t place);
/// Stands for: `type` has this member, with this place and type.
std::uint64_t member_pin(const layout::Type& type, const layout::Member& member);
/// The base of `type` as a member at offset 0, where no field can lie.
layout::Member base_as_member(const layout::Type& type);

/// Fails if `pack` lays out `type`, or a type within it, otherwise than its table does.
Status check_layout_pins(const Pack& pack, const layout::Type& type, Allocator& allocator);

}  // namespace kiln
