#include "inspect/dump.h"

namespace kiln {
namespace {

using layout::follow;
using layout::load;
using Flow = JsonWriter::Flow;

template <class T>
T read(const std::byte* slot) {
  return layout::Slot<T>::read(slot);
}

/// Whether the reader would take the case's value, without its tag, for this same case.
bool needs_no_tag(const Member& held, const NamedType& type) {
  const auto is_plain_inline = [](const Member& member) {
    return member.is_inline && member.type.kind() != Kind::record;
  };
  const auto first = std::find_if(type.members.begin(), type.members.end(), is_plain_inline);
  return held.is_inline && (held.type.kind() == Kind::record || &held == &*first);
}

class Dumper {
 public:
  Dumper(Tables& tables, JsonWriter& json) : tables_(tables), json_(json) {}

  /// Writes the fields of the blocks from `block` on, and returns what follows them.
  const std::byte* fields(const std::byte* block, const NamedType& type) {
    if (type.base != nullptr) {
      block = fields(block, *type.base);
    }
    for (const Member& field : type.members) {
      if (field.dumped) {
        const bool stored = field.place < load<std::uint32_t>(block);
        const std::byte* from =
            stored ? block : reinterpret_cast<const std::byte*>(tables_.of(type).fallback);
        json_.key(field.name);
        value(from + field.place, field.type);
      }
    }
    return follow(block);
  }

 private:
  void value(const std::byte* slot, TypeRef type) {
    switch (type.kind()) {
      case Kind::optional:
        if (load<std::uint32_t>(slot) == 0) {
          json_.null();
        } else {
          value(follow(slot), type.inner());
        }
        break;
      case Kind::list:
      case Kind::map:
        items(slot, type);
        break;
      case Kind::record:
        json_.begin_object(type.named->fields.size() <= 2 && is_flat(*type.named) ? Flow::line
                                                                                  : Flow::block);
        fields(follow(slot), *type.named);
        json_.end();
        break;
      case Kind::choice:
        choice(slot, *type.named);
        break;
      case Kind::flags:
        flags(load<std::uint32_t>(slot), *type.named);
        break;
      case Kind::curve:
        curve(read<Curve>(slot));
        break;
      case Kind::gradient:
        gradient(read<Gradient>(slot));
        break;
      default:
        leaf(slot, type);
    }
  }

  static bool is_flat(const NamedType& type) {
    return std::none_of(type.fields.begin(), type.fields.end(), [](const Member* field) {
      return field->type.leaf().kind() == Kind::record || field->type.leaf().kind() == Kind::choice;
    });
  }

  void leaf(const std::byte* slot, TypeRef type) {
    switch (const Kind kind = type.kind()) {
      case Kind::boolean:
        json_.boolean(read<bool>(slot));
        break;
      case Kind::int32:
        json_.number(load<std::int32_t>(slot));
        break;
      case Kind::uint32:
        json_.number(load<std::uint32_t>(slot));
        break;
      case Kind::int64:
        json_.number(load<std::int64_t>(slot));
        break;
      case Kind::real:
      case Kind::duration:
        json_.number(load<float>(slot));
        break;
      case Kind::text:
      case Kind::asset:
        json_.text(read<std::string_view>(slot));
        break;
      case Kind::link:
        json_.text(read<Link<void>>(slot).name);
        break;
      case Kind::blob:
        json_.text(fmt::format("{:016x}", load<std::uint64_t>(slot)));
        break;
      case Kind::enumeration:
        json_.text(type.named->find_number(load<std::uint32_t>(slot))->name);
        break;
      default:
        json_.numbers({reinterpret_cast<const float*>(slot), slot_size(kind) / sizeof(float)});
    }
  }

  void items(const std::byte* slot, TypeRef type) {
    const TypeRef held = type.inner();
    const bool is_map = type.kind() == Kind::map;
    const Kind leaf_kind = held.leaf().kind();
    if (is_map) {
      json_.begin_object();
    } else {
      json_.begin_array(leaf_kind == Kind::record || leaf_kind == Kind::choice ? Flow::block
                                                                               : Flow::line);
    }
    const std::byte* at = follow(slot);
    for (std::uint32_t left = load<std::uint32_t>(slot + 4); left > 0; --left) {
      if (is_map) {
        json_.key(read<std::string_view>(at));
        at += slot_size(Kind::text);
      }
      value(at, held);
      at += slot_size(held.kind());
    }
    json_.end();
  }

  void choice(const std::byte* slot, const NamedType& type) {
    const Member& held = *type.find_number(load<std::uint32_t>(slot));
    if (held.type.kind() == Kind::none) {
      json_.text(held.name);
    } else if (needs_no_tag(held, type)) {
      value(follow(slot + 4), held.type);
    } else {
      json_.begin_object().key(held.name);
      value(follow(slot + 4), held.type);
      json_.end();
    }
  }

  void flags(std::uint32_t bits, const NamedType& type) {
    json_.begin_array(Flow::line);
    for (const Member& flag : type.members) {
      if ((bits >> flag.place & 1U) != 0) {
        json_.text(flag.name);
      }
    }
    json_.end();
  }

  void curve(Curve keys) {
    json_.begin_array(Flow::line);
    for (const CurveKey& key : keys) {
      const float parts[] = {key.time, key.value, key.in_tangent, key.out_tangent};
      json_.numbers(std::span(parts).first(key.has_tangents != 0 ? 4 : 2));
    }
    json_.end();
  }

  void gradient(Gradient keys) {
    json_.begin_array(Flow::line);
    for (const auto& [time, color] : keys) {
      json_.begin_array().number(time).numbers({color.r, color.g, color.b, color.a}).end();
    }
    json_.end();
  }

  Tables& tables_;
  JsonWriter& json_;
};

}  // namespace

void dump_definition(const PackedDefinition& definition, Tables& tables, JsonWriter& json) {
  json.begin_object().key("Type").text(definition.type->name);
  Dumper(tables, json).fields(definition.record, *definition.type);
  json.end();
}

}  // namespace kiln
