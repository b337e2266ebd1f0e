#include "replication/records.h"

#include "kiln/actors.h"

namespace kiln::replication {
namespace {

/// The bits of an opening's flags. Those from `with_owner` on announce a field, in this order.
enum Flag : std::uint32_t {
  is_resumed = 1U << 0U,
  is_transient = 1U << 1U,
  with_entity = 1U << 2U,
  with_owner = 1U << 3U,
  with_entity_of = 1U << 4U,
  with_name = 1U << 5U,
  with_position = 1U << 6U,
  with_scale = 1U << 7U,
  with_radius = 1U << 8U,
  with_volume = 1U << 9U,
  with_duration = 1U << 10U,
  all_flags = (1U << 11U) - 1,
};

constexpr const char* bad_index = "a scope's index is out of range";
constexpr const char* bad_generation = "a scope's generation is out of range";
constexpr const char* bad_id = "an id's number is out of range";
constexpr const char* long_text = "a value's text is too long";

std::uint32_t flag_if(bool holds, Flag flag) {
  return holds ? std::uint32_t{flag} : 0;
}

template <class T>
void write_if(Writer& out, const std::optional<T>& value) {
  if (value) {
    out.plain(*value);
  }
}

template <class T>
std::optional<T> read_if(Reader& in, std::uint32_t present, T (*read)(Reader&)) {
  return present != 0 ? std::optional<T>(read(in)) : std::nullopt;
}

float read_size(Reader& in) {
  const float size = in.real();
  in.require(size >= 0, "a size or a duration is negative");
  return size;
}

// The items of a braced list are evaluated in order.
Vector3 read_vector(Reader& in) {
  return {in.real(), in.real(), in.real()};
}

Vector3 read_volume(Reader& in) {
  return {read_size(in), read_size(in), read_size(in)};
}

std::uint32_t read_index(Reader& in) {
  return in.number(no_scope - 1, bad_index);
}

std::string_view read_name(Reader& in) {
  const std::string_view name = in.text(max_name_size, "a name is too long");
  in.require(name.find('/') == std::string_view::npos, "a name has a `/`");
  return name;
}

Head read_head(Reader& in, std::uint32_t previous) {
  const std::uint64_t head = in.number();
  const std::int64_t index = previous + Reader::unzigzag(head >> 3U);
  in.require(index >= 0 && index < no_scope, bad_index);
  return {static_cast<Kind>(head & 7U), static_cast<std::uint32_t>(index)};
}

Opening read_opening(Reader& in) {
  Opening opening;
  const std::uint32_t flags = in.number(all_flags, "a scope has a flag that is unknown");
  opening.generation = in.number(UINT32_MAX, bad_generation);
  in.require(opening.generation != 0, bad_generation);
  opening.id = in.number(max_ids, bad_id);
  opening.seed = in.hash();
  opening.resumed = (flags & is_resumed) != 0;
  opening.transient = (flags & is_transient) != 0;
  opening.has_entity = (flags & with_entity) != 0;
  opening.owner = read_if(in, flags & with_owner, read_index).value_or(no_scope);
  opening.entity_of = read_if(in, flags & with_entity_of, read_index).value_or(no_scope);
  opening.name = read_if(in, flags & with_name, read_name);
  in.require(opening.name != "." && opening.name != "..", "an entity is named as a step of a path");
  opening.position = read_if(in, flags & with_position, read_vector);
  opening.scale = read_if(in, flags & with_scale, read_size);
  opening.radius = read_if(in, flags & with_radius, read_size);
  opening.volume = read_if(in, flags & with_volume, read_volume);
  opening.duration = read_if(in, flags & with_duration, read_size);
  in.require(opening.has_entity || opening.position,
             "a scope has neither an entity nor a position");
  return opening;
}

Scope read_handle(Reader& in) {
  const std::uint32_t generation = in.number(UINT32_MAX, bad_generation);
  return generation == 0 ? Scope{} : Scope{read_index(in), generation};
}

Property read_property(Reader& in) {
  using Type = Property::Type;
  switch (static_cast<Type>(
      in.number(static_cast<std::uint32_t>(Type::link), "a value's type is unknown"))) {
    case Type::boolean:
      return in.number(1, "a truth value is neither 0 nor 1") != 0;
    case Type::integer:
      return Reader::unzigzag(in.number());
    case Type::real:
      return in.real();
    case Type::text:
      return in.text(max_text_size, long_text);
    case Type::vector2:
      return Vector2{in.real(), in.real()};
    case Type::vector3:
      return read_vector(in);
    case Type::vector4:
      return Vector4{in.real(), in.real(), in.real(), in.real()};
    case Type::color:
      return Color{in.real(), in.real(), in.real(), in.real()};
    case Type::link:
      return Id{in.hash(), in.text(max_text_size, long_text)};
    default:
      return {};
  }
}

template <class Item>
Bytes read_items(Reader& in, std::uint32_t most, const char* too_many, Item (*read)(Reader&)) {
  const std::uint32_t count = in.number(most, too_many);
  const std::size_t start = in.offset();
  for (std::uint32_t item = 0; item < count; ++item) {
    read(in);
  }
  return in.since(start);
}

void read_update(Reader& in, Record& record) {
  record.parts = in.number(part::all, "an update has a part that is unknown");
  record.pose = identity_pose;
  for (Parts left = record.parts & part::transform; left != 0; left &= left - 1) {
    record.pose[static_cast<std::size_t>(std::countr_zero(left))] =
        std::bit_cast<std::uint32_t>(in.real());
  }
  if ((record.parts & part::context) != 0) {
    record.context = {read_handle(in), read_handle(in)};
  }
  record.slots = record.values = {};
  if ((record.parts & part::slots) != 0) {
    record.slots = read_items(in, Actors::max_slots, "a scope has too many slots", read_slot);
  }
  if ((record.parts & part::values) != 0) {
    record.values = read_items(in, max_values, "a node has too many values", read_value);
  }
}

Playing read_playing(Reader& in) {
  const std::uint32_t head = in.number(max_ids * 2 + 1, bad_id);
  return {head >> 1U, read_if(in, head & 1U, read_size)};
}

}  // namespace

void write_opening(Writer& out, const Opening& opening) {
  out.number(flag_if(opening.resumed, is_resumed) | flag_if(opening.transient, is_transient) |
             flag_if(opening.has_entity, with_entity) |
             flag_if(opening.owner != no_scope, with_owner) |
             flag_if(opening.entity_of != no_scope, with_entity_of) |
             flag_if(opening.name.has_value(), with_name) |
             flag_if(opening.position.has_value(), with_position) |
             flag_if(opening.scale.has_value(), with_scale) |
             flag_if(opening.radius.has_value(), with_radius) |
             flag_if(opening.volume.has_value(), with_volume) |
             flag_if(opening.duration.has_value(), with_duration));
  out.number(opening.generation);
  out.number(opening.id);
  out.plain(opening.seed);
  for (const std::uint32_t index : {opening.owner, opening.entity_of}) {
    if (index != no_scope) {
      out.number(index);
    }
  }
  if (opening.name) {
    out.text(*opening.name);
  }
  write_if(out, opening.position);
  write_if(out, opening.scale);
  write_if(out, opening.radius);
  write_if(out, opening.volume);
  write_if(out, opening.duration);
}

Parts differences(const Pose& left, const Pose& right) {
  Parts parts = 0;
  for (std::size_t at = 0; at < left.size(); ++at) {
    parts |= left[at] != right[at] ? 1U << at : 0;
  }
  return parts;
}

Parts telling_parts(const Pose& pose) {
  Parts parts = differences(pose, identity_pose);
  for (const Parts vector : part::vectors) {
    parts |= (parts & vector) == 0 ? std::bit_floor(vector) : 0;
  }
  return parts;
}

void merge(Pose& pose, const Pose& from, Parts parts) {
  for (const Parts vector : part::vectors) {
    if ((parts & vector) != 0) {
      const int first = std::countr_zero(vector);
      std::copy_n(from.begin() + first, std::popcount(vector), pose.begin() + first);
    }
  }
}

void write_context(Writer& out, const Context& context) {
  for (const Scope scope : {context.target, context.source}) {
    out.number(scope.generation);
    if (scope) {
      out.number(scope.index);
    }
  }
}

void write_slot(Writer& out, const Slot& slot) {
  out.text(slot.name);
  out.number(slot.id * 2 + (slot.resumed ? 1 : 0));
  out.number(slot.version);
}

std::string_view read_slot_name(Reader& in) {
  const std::string_view name = in.text(Actors::max_slot_name, "a slot's name is too long");
  in.require(!name.empty(), "a slot has no name");
  return name;
}

Slot read_slot(Reader& in) {
  const std::string_view name = read_slot_name(in);
  const std::uint32_t head = in.number(max_ids * 2 + 1, bad_id);
  return {name, head >> 1U, in.number(UINT32_MAX, "a slot's version is out of range"),
          (head & 1U) != 0};
}

void write_value_head(Writer& out, std::uint32_t place, std::string_view name) {
  out.number(place * 2 + (name.empty() ? 0 : 1));
  if (!name.empty()) {
    out.text(name);
  }
}

void write_property(Writer& out, const Property& property) {
  using Type = Property::Type;
  out.number(static_cast<std::uint64_t>(property.type()));
  switch (property.type()) {
    case Type::boolean:
      return out.number(property.value_or(false) ? 1 : 0);
    case Type::integer:
      return out.number(Writer::zigzag(property.value_or(std::int64_t{0})));
    case Type::real:
      return out.plain(property.value_or(0.0F));
    case Type::text:
      return out.text(property.value_or(std::string_view()));
    case Type::vector2:
      return out.plain(property.value_or(Vector2{}));
    case Type::vector3:
      return out.plain(property.value_or(Vector3{}));
    case Type::vector4:
      return out.plain(property.value_or(Vector4{}));
    case Type::color:
      return out.plain(property.value_or(Color{}));
    case Type::link:
      out.plain(property.value_or(Id()).hash);
      return out.text(property.value_or(Id()).name);
    default:
      return;
  }
}

Value read_value(Reader& in) {
  const std::uint32_t head = in.number(max_values * 2 - 1, "a node has too many values");
  Value value{.place = head >> 1U};
  if ((head & 1U) != 0) {
    value.name = read_name(in);
    in.require(!value.name.empty(), "a value has no name");
  }
  value.property = read_property(in);
  return value;
}

void write_playing(Writer& out, const Playing& playing) {
  out.number(playing.id * 2 + (playing.duration ? 1 : 0));
  write_if(out, playing.duration);
}

void read_record(Reader& in, Record& record) {
  record.head = read_head(in, record.head.index);
  if (record.head.kind == Kind::open) {
    record.opening = read_opening(in);
  }
  if (record.head.kind == Kind::open || record.head.kind == Kind::update) {
    read_update(in, record);
  } else if (record.head.kind == Kind::play) {
    record.playing = read_playing(in);
  }
}

}  // namespace kiln::replication
