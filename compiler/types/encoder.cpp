#include "types/encoder.h"

#include "pack/verifier.h"
#include "types/typed.h"

namespace kiln {
namespace {

class Encoder {
 public:
  /// `unwritten` says which value stands in for a field that has none.
  Encoder(RecordWriter& out, const Value* Member::*unwritten) : out_(out), unwritten_(unwritten) {}

  void record(const Value& value, const NamedType& type) {
    fields(value, type, begin_blocks(type));
  }

  void write(std::size_t slot, const Value* value, TypeRef type) {
    if (value == nullptr || value->is_null()) {
      return;
    }
    switch (const Kind kind = type.kind()) {
      case Kind::optional:
        optional(slot, *value, type.inner());
        break;
      case Kind::list:
        list(slot, value->items(), type.inner());
        break;
      case Kind::map:
        map(slot, value->entries(), type.inner());
        break;
      case Kind::record:
        out_.point_at_end(slot);
        record(*value, *type.named);
        break;
      case Kind::choice:
        choice(slot, value->held(), *type.named);
        break;
      case Kind::text:
      case Kind::asset:
        out_.put_text(slot, value->text());
        break;
      case Kind::link:
        out_.put_link(slot, Id(value->text()));
        break;
      case Kind::curve:
      case Kind::gradient:
        keys(slot, value->keys(), kind == Kind::curve ? sizeof(CurveKey) : sizeof(GradientKey));
        break;
      default:
        numbers(slot, *value, slot_size(kind));
    }
  }

 private:
  /// A record's blocks lie together, the base's first. Returns where the last one is.
  std::size_t begin_blocks(const NamedType& type) {
    if (type.base != nullptr) {
      begin_blocks(*type.base);
    }
    return out_.begin_block(type.block_size);
  }

  /// In order of offset, so that the order in the schema does not change the bytes.
  void fields(const Value& value, const NamedType& type, std::size_t block) {
    if (type.base != nullptr) {
      fields(value, *type.base, block - type.base->block_size);
    }
    for (const Member* field : type.stored) {
      const Value* written = value.items()[field->index];
      write(block + field->place, written != nullptr ? written : field->*unwritten_, field->type);
    }
  }

  void optional(std::size_t slot, const Value& value, TypeRef held) {
    if (held.kind() != Kind::record || !is_switched_off(value, *held.named)) {
      write(out_.begin_value(slot, slot_size(held.kind())), &value, held);
    }
  }

  void list(std::size_t slot, Values items, TypeRef held) {
    const std::size_t size = slot_size(held.kind());
    std::size_t at = out_.begin_items(slot, items.size(), size);
    for (const Value* item : items) {
      write(at, item, held);
      at += size;
    }
  }

  void map(std::size_t slot, std::span<const MapEntry> entries, TypeRef held) {
    const std::size_t key_size = slot_size(Kind::text);
    const std::size_t size = key_size + slot_size(held.kind());
    std::size_t at = out_.begin_items(slot, entries.size(), size);
    for (const MapEntry& entry : entries) {
      out_.put_text(at, entry.key);
      write(at + key_size, entry.value, held);
      at += size;
    }
  }

  void choice(std::size_t slot, HeldCase held, const NamedType& type) {
    const Member& member = type.members[held.index];
    out_.put(slot, member.place);
    if (member.type.kind() != Kind::none) {
      write(out_.begin_value(slot + 4, slot_size(member.type.kind())), held.value, member.type);
    }
  }

  void keys(std::size_t slot, std::span<const std::byte> bytes, std::size_t key_size) {
    out_.put_bytes(out_.begin_items(slot, bytes.size() / key_size, key_size), bytes);
  }

  /// The first `size` bytes: of the floats, or of the little-endian integer.
  void numbers(std::size_t slot, const Value& value, std::size_t size) {
    const auto* integer = std::get_if<std::int64_t>(&value.data);
    const std::span<const std::byte> bytes =
        integer != nullptr ? std::as_bytes(std::span(integer, 1))
                           : std::as_bytes(std::span<const float>(value.floats()));
    out_.put_bytes(slot, bytes.first(size));
  }

  RecordWriter& out_;
  const Value* Member::*unwritten_;
};

}  // namespace

void encode_record(const Value& record, const NamedType& type, RecordWriter& out) {
  Encoder(out, &Member::default_value).record(record, type);
}

void encode_fallback(const NamedType& type, RecordWriter& out) {
  Encoder encoder(out, &Member::fallback_value);
  const std::size_t block = out.begin_block(type.block_size);
  for (const Member* field : type.stored) {
    encoder.write(block + field->place, field->fallback_value, field->type);
  }
}

std::size_t slot_position(const NamedType& type, const Member& field) {
  const NamedType* owner = &type;
  while (owner->base != nullptr && field.index < owner->base->fields.size()) {
    owner = owner->base;
  }
  std::size_t position = field.place;
  for (const NamedType* base = owner->base; base != nullptr; base = base->base) {
    position += base->block_size;
  }
  return position;
}

}  // namespace kiln
