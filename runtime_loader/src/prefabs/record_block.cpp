#include "prefabs/record_block.h"

#include <algorithm>

#include "kiln/content/properties.h"

namespace kiln {
namespace {

using Case = content::PropertyValue::Case;

std::size_t begin_case(RecordWriter& out, std::size_t slot, Case which, std::size_t size) {
  out.put(slot, which);
  return out.begin_value(slot + 4, size);
}

template <class T>
void write_plain(RecordWriter& out, std::size_t slot, Case which, const T& value) {
  out.put(begin_case(out, slot, which, sizeof value), value);
}

}  // namespace

std::size_t RecordBlock::operator[](std::string_view field) const {
  const auto found = std::ranges::find(type_.members, field, &layout::Member::name);
  assert(found != type_.members.end());
  return position_ + found->place;
}

void write_property(RecordWriter& out, std::size_t slot, const Property& value) {
  using enum Property::Type;
  switch (value.type()) {
    case none:
      return out.put(slot, Case::none);
    case boolean:
      return write_plain(out, slot, Case::bool_, std::uint32_t{value.value_or(false)});
    case integer:
      return write_plain(out, slot, Case::int_, value.value_or(std::int64_t{}));
    case real:
      return write_plain(out, slot, Case::float_, value.value_or(0.0F));
    case vector2:
      return write_plain(out, slot, Case::vector2, value.value_or(Vector2{}));
    case vector3:
      return write_plain(out, slot, Case::vector3, value.value_or(Vector3{}));
    case vector4:
      return write_plain(out, slot, Case::vector4, value.value_or(Vector4{}));
    case color:
      return write_plain(out, slot, Case::color, value.value_or(Color{}));
    case text:
      return out.put_text(begin_case(out, slot, Case::text, 8), value.value_or(std::string_view()));
    case link:
      return out.put_link(begin_case(out, slot, Case::link, 16), value.value_or(Id()));
    case list:
    case record:
      break;
  }
  const bool has_keys = value.type() == record;
  const std::size_t step = has_keys ? property_entry_size : property_slot_size;
  const std::size_t first = out.begin_items(
      begin_case(out, slot, has_keys ? Case::record : Case::list, 8), value.size(), step);
  for (std::uint32_t index = 0; index < value.size(); ++index) {
    const std::size_t at = first + index * step;
    if (has_keys) {
      out.put_text(at, value.key(index));
    }
    write_property(out, at + step - property_slot_size, value.item(index));
  }
}

}  // namespace kiln
