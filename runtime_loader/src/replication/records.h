// The records of a message: each is written next to where it is read. Reading checks all that can
// be told from the record alone. docs/replication.md gives the format.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string_view>

#include "kiln/geometry.h"
#include "kiln/handles.h"
#include "kiln/property.h"
#include "replication/wire.h"

namespace kiln::replication {

/// The most transients and impacts in a message.
inline constexpr std::uint32_t max_one_shots = 4096;
/// The most ids that one connection may name.
inline constexpr std::uint32_t max_ids = 65536;
/// The most synced values of a node.
inline constexpr std::uint32_t max_values = 256;
/// The most bytes in the name of an entity or a value.
inline constexpr std::uint32_t max_name_size = 1024;
/// The most bytes in a value's text, or in an id.
inline constexpr std::uint32_t max_text_size = 4096;

/// A scope goes by its *index*, which is that of the server's handle. This is no scope's.
inline constexpr std::uint32_t no_scope = UINT32_MAX;
/// An index as the key of a `HashMap`.
constexpr std::uint64_t key_of(std::uint32_t index) {
  return std::uint64_t{index} + 1;
}
/// An id goes by its place among those that the preambles have named, counted from 1.
using IdNumber = std::uint32_t;

enum class Kind : std::uint8_t {
  open,     ///< An `Opening`, and an update.
  update,   ///< `Parts`, and each of them.
  play,     ///< A `Playing`.
  impact,   ///< The rest have no more than their head.
  kill,     ///< It begins its end, and may still be updated.
  forget,   ///< It is killed unless it is transient, and left to finish. Its index is free.
  destroy,  ///< It goes at once. Its index is free.
  hide,     ///< Likewise, but the server still has it.
};

struct Head {
  Kind kind = Kind::open;
  std::uint32_t index = 0;
};

/// `previous` is the index of the record before, or 0.
inline void write_head(Writer& out, Head head, std::uint32_t previous) {
  out.number(Writer::zigzag(std::int64_t{head.index} - previous) << 3U |
             static_cast<unsigned>(head.kind));
}

/// What never changes in a scope.
struct Opening {
  std::uint32_t generation = 0;
  IdNumber id = 0;
  std::uint64_t seed = 0;
  bool resumed = false;  ///< It began before the client could see it.
  bool transient = false;
  bool has_entity = false;
  std::uint32_t owner = no_scope;
  std::uint32_t entity_of = no_scope;  ///< The scope whose entity it shares.
  std::optional<std::string_view> name;
  std::optional<Vector3> position;
  std::optional<float> scale;
  std::optional<float> radius;
  std::optional<Vector3> volume;
  std::optional<float> duration;
};
void write_opening(Writer& out, const Opening& opening);
/// The name of the entity of an opening that gives none.
inline std::string_view usual_name(Id id) {
  return id ? id.name.substr(id.name.rfind('/') + 1) : "Scope";
}

/// What an update holds. Each of the ten numbers of a transform has a bit. If a vector has any,
/// it is replaced, and its other numbers are those of the identity.
using Parts = std::uint32_t;
namespace part {
inline constexpr Parts position = 0x7;
inline constexpr Parts rotation = 0x78;
inline constexpr Parts scale = 0x380;
inline constexpr Parts transform = position | rotation | scale;
inline constexpr Parts within_owner = 0x400;  ///< The transform is within the owner's entity.
inline constexpr Parts context = 0x800;
inline constexpr Parts slots = 0x1000;
inline constexpr Parts values = 0x2000;
inline constexpr Parts all = 0x3fff;
inline constexpr std::array vectors{position, rotation, scale};
}  // namespace part

/// The bits of a transform's numbers, which are compared and sent exactly.
using Pose = std::array<std::uint32_t, 10>;
inline constexpr Pose identity_pose = std::bit_cast<Pose>(Transform{});

/// The numbers in which two poses differ.
Parts differences(const Pose& left, const Pose& right);
/// The numbers that tell the whole of `pose`: at least one of each vector.
Parts telling_parts(const Pose& pose);
/// Replaces the vectors of `pose` that `parts` touches with those of `from`.
void merge(Pose& pose, const Pose& from, Parts parts);

/// The start of an update. Its context, slots and values follow, if it has them.
inline void write_parts(Writer& out, Parts parts, const Pose& pose) {
  out.number(parts);
  for (Parts left = parts & part::transform; left != 0; left &= left - 1) {
    out.plain(pose[static_cast<std::size_t>(std::countr_zero(left))]);
  }
}

/// Handles of the server's; either may be null, or a scope that the client does not hold.
struct Context {
  Scope target;
  Scope source;

  friend bool operator==(const Context&, const Context&) = default;
};
void write_context(Writer& out, const Context& context);

/// An update lists all of a scope's slots, after their count.
struct Slot {
  std::string_view name;
  IdNumber id = 0;
  std::uint32_t version = 0;
  bool resumed = false;
};
void write_slot(Writer& out, const Slot& slot);
Slot read_slot(Reader& in);
std::string_view read_slot_name(Reader& in);

/// An update lists the values that have changed, after their count.
struct Value {
  std::uint32_t place = 0;  ///< Among the node's values.
  std::string_view name;    ///< Empty if the client knows it.
  Property property;
};
/// The property follows.
void write_value_head(Writer& out, std::uint32_t place, std::string_view name);
/// It is no list and no record.
void write_property(Writer& out, const Property& property);
Value read_value(Reader& in);

struct Playing {
  IdNumber id = 0;
  std::optional<float> duration;
};
void write_playing(Writer& out, const Playing& playing);

/// A record as it was read. Only the members of its kind and its parts mean anything.
struct Record {
  Head head;
  Opening opening;
  Playing playing;
  Parts parts = 0;
  Pose pose{};
  Context context;
  Bytes slots;   ///< Well formed, without their count.
  Bytes values;  ///< Likewise.
};
/// Reads over the record before, if there was one.
void read_record(Reader& in, Record& record);

/// Calls `visit(item)` on each of a record's slots or values, until that returns a failure.
template <class Item, class Visit>
Status each_item(Bytes items, Item (*read)(Reader&), Visit visit) {
  for (Reader in(items); !in.at_end();) {
    if (Status status = visit(read(in)); !status) {
      return status;
    }
  }
  return {};
}

}  // namespace kiln::replication
