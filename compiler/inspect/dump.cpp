#include "inspect/dump.h"

#include "inspect/record_slots.h"
#include "types/literals.h"

namespace kiln {
namespace {

using layout::follow;
using layout::load;
using Flow = JsonWriter::Flow;

template <class T>
T read(const std::byte* slot) {
  return layout::Slot<T>::read(slot);
}

/// Whether a list of a `Literal` union would be taken for a vector.
bool looks_like_vector(const std::byte* slot, TypeRef list, const NamedType& type) {
  const std::uint32_t count = load<std::uint32_t>(slot + 4);
  bool only_numbers = count >= 2 && count <= 4;
  for_each_item(slot, list, [&](std::string_view /*key*/, const std::byte* item) {
    const Kind kind = list.named == &type ? type.find_number(load<std::uint32_t>(item))->type.kind()
                                          : list.inner().kind();
    only_numbers &= kind >= Kind::int32 && kind <= Kind::duration;
  });
  return only_numbers;
}

/// Whether the reader would take the case's value, without its tag, for this same case.
bool needs_no_tag(const Member& held, const NamedType& type, const std::byte* slot) {
  if (type.is_literal) {
    return held.is_inline &&
           !(held.type.kind() == Kind::list && looks_like_vector(slot, held.type, type));
  }
  const auto is_plain_inline = [](const Member& member) {
    return member.is_inline && member.type.kind() != Kind::record;
  };
  const auto first = std::find_if(type.members.begin(), type.members.end(), is_plain_inline);
  return held.is_inline && (held.type.kind() == Kind::record || &held == &*first);
}

/// Where there are origins, a `source` is the value that was packed into the slot, or null for one
/// that nobody wrote.
class Dumper {
 public:
  Dumper(Tables& tables, JsonWriter& json, Origins* origins)
      : tables_(tables), json_(json), origins_(origins) {}

  void fields(const std::byte* record, const NamedType& type, const Value* source) {
    for_each_field(record, type, tables_, [&](const Member& field, const std::byte* slot) {
      if (field.dumped) {
        json_.key(field.name);
        Dumper(tables_, json_, field.baked ? nullptr : origins_)
            .value(slot, field.type, source != nullptr ? source->items()[field.index] : nullptr);
      }
    });
  }

  void value(const std::byte* slot, TypeRef type, const Value* source) {
    if (origins_ == nullptr || has_parts(slot, type)) {
      bare_value(slot, type, source);
      return;
    }
    json_.begin_object(Flow::line).key("value");
    bare_value(slot, type, source);
    origins_->write(source != nullptr ? source->span : Span(), json_);
    json_.end();
  }

 private:
  static bool has_parts(const std::byte* slot, TypeRef type) {
    switch (type.kind()) {
      case Kind::optional:
        return load<std::uint32_t>(slot) != 0;
      case Kind::list:
      case Kind::map:
        return load<std::uint32_t>(slot + 4) != 0;
      case Kind::choice:
        return type.named->find_number(load<std::uint32_t>(slot))->type.kind() != Kind::none;
      default:
        return type.kind() == Kind::record;
    }
  }

  void bare_value(const std::byte* slot, TypeRef type, const Value* source) {
    switch (type.kind()) {
      case Kind::optional:
        if (load<std::uint32_t>(slot) == 0) {
          json_.null();
        } else {
          value(follow(slot), type.inner(), source);
        }
        break;
      case Kind::list:
      case Kind::map:
        items(slot, type, source);
        break;
      case Kind::record:
        json_.begin_object(flow(type.named->fields.size() <= 2 && is_flat(*type.named)));
        fields(follow(slot), *type.named, source);
        json_.end();
        break;
      case Kind::choice:
        choice(slot, *type.named, source != nullptr ? source->held().value : nullptr);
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

  Flow flow(bool is_short) const {
    return is_short && origins_ == nullptr ? Flow::line : Flow::block;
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

  void items(const std::byte* slot, TypeRef type, const Value* source) {
    const Kind leaf_kind = type.leaf().kind();
    if (type.kind() == Kind::map) {
      std::unordered_map<std::string_view, const Value*> sources;
      for (const MapEntry& entry : source != nullptr ? source->entries() : std::span<MapEntry>()) {
        sources.emplace(entry.key, entry.value);
      }
      json_.begin_object();
      for_each_item(slot, type, [&](std::string_view key, const std::byte* item) {
        json_.key(key);
        value(item, type.inner(), source != nullptr ? sources.at(key) : nullptr);
      });
    } else {
      std::size_t index = 0;
      json_.begin_array(flow(leaf_kind != Kind::record && leaf_kind != Kind::choice));
      for_each_item(slot, type, [&](std::string_view /*key*/, const std::byte* item) {
        value(item, type.inner(), source != nullptr ? source->items()[index++] : nullptr);
      });
    }
    json_.end();
  }

  void choice(const std::byte* slot, const NamedType& type, const Value* source) {
    const Member& held = *type.find_number(load<std::uint32_t>(slot));
    if (type.is_literal && &held == inline_case(type, Kind::none)) {
      json_.null();
    } else if (held.type.kind() == Kind::none) {
      json_.text(held.name);
    } else if (needs_no_tag(held, type, follow(slot + 4))) {
      value(follow(slot + 4), held.type, source);
    } else {
      json_.begin_object(flow(type.is_literal && held.type.leaf().kind() < Kind::record))
          .key(held.name);
      value(follow(slot + 4), held.type, source);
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
  Origins* origins_;
};

}  // namespace

Origins::Origins(const Definitions& definitions) : definitions_(definitions) {
  for (const ContentFile& file : definitions.files()) {
    content_.insert(&file.source);
  }
}

void Origins::write(Span span, JsonWriter& json) {
  if (!content_.contains(span.file)) {
    json.key("default").boolean(true);
    return;
  }
  const Position place = locator_.locate(span);
  json.key("file").text(span.file->path);
  json.key("line").number(place.line).key("column").number(place.column);
}

void dump_value(const std::byte* slot, TypeRef type, Tables& tables, JsonWriter& json) {
  Dumper(tables, json, nullptr).value(slot, type, nullptr);
}

void dump_definition(const PackedDefinition& definition, Tables& tables, JsonWriter& json,
                     Origins* origins) {
  json.begin_object().key("Type");
  const SourceDefinition* source =
      origins != nullptr ? &origins->source_of(definition.id) : nullptr;
  if (source == nullptr) {
    json.text(definition.type->name);
  } else {
    const SourceDefinition* typed = source;
    while (typed->body->find("Type") == nullptr) {
      typed = typed->parent;
    }
    json.begin_object(Flow::line).key("value").text(definition.type->name);
    origins->write(typed->body->find("Type")->span, json);
    json.end();
  }
  Dumper(tables, json, origins)
      .fields(definition.record, *definition.type, source != nullptr ? source->value : nullptr);
  json.end();
}

}  // namespace kiln
