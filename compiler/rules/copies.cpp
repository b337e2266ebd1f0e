// The fields that a `Copy` changes are fields of the resource, and hold what those may hold.
#include "rules/copies.h"

#include "diagnostics/suggestion.h"
#include "pack/verifier.h"
#include "rules/rules.h"
#include "types/leaf_reader.h"
#include "types/properties.h"

namespace kiln {
namespace {

struct CopyCheck {
  const Facts* facts;
  Diagnostics* diagnostics;

  /// `properties` is a `Map<PropertyValue>`.
  void check_fields(const Typed& properties, const Expected& expected) const {
    const NamedType& type = *expected.type.named;
    for (const Typed& property : properties.items()) {
      const Member* field = type.find(property.key());
      if (field != nullptr && !field->baked) {
        check(property, expected.within(*field));
      } else {
        suggest(diagnostics->report(Code::unknown_field, property.value()->key,
                                    "`{}` has no field {}", type.name, quote(property.key())),
                property.key(), type.member_names());
      }
    }
  }

  void check(const Typed& property, const Expected& expected) const {
    const Kind kind = expected.type.kind();
    const Typed held = property[property.text()];
    if (kind == Kind::optional) {
      if (held) {
        check(property, expected.inner());
      }
    } else if (kind == Kind::choice) {
      check_case(property, expected);
    } else if (!can_stand_for(property.text(), property_case_name(kind))) {
      report_wrong_property(property, expected.name, property_case_name(kind), *diagnostics);
    } else if (kind == Kind::record) {
      check_fields(held, expected);
    } else if (kind == Kind::list || kind == Kind::map || kind == Kind::flags) {
      const Expected flag{expected.name, {{Kind::enumeration}, expected.type.named}};
      for (const Typed& item : held.items()) {
        check(item, kind == Kind::flags ? flag : expected.inner());
      }
    } else {
      check_leaf(property.text() == "Copy" ? held["Link"] : held, expected);
    }
  }

  /// A union is the name of a case, a record of one case, or the value of an inline case.
  void check_case(const Typed& property, const Expected& expected) const {
    const NamedType& type = *expected.type.named;
    const std::vector<Typed> tags = property["Record"].items();
    const Member* named = type.find(tags.size() == 1 ? tags[0].key() : property["Text"].text());
    if (&type == property.type().named ||
        (named != nullptr && tags.empty() == (named->type.kind() == Kind::none))) {
      if (&type != property.type().named && !tags.empty()) {
        check(tags[0], expected.within(*named));
      }
      return;
    }
    for (const Member& member : type.members) {
      const Kind kind = member.type.without_optional().kind();
      if (member.is_inline && can_stand_for(property.text(), property_case_name(kind))) {
        check(property, expected.within(member));
        return;
      }
    }
    diagnostics
        ->report(Code::wrong_type, property.span(), "{} must be a case of `{}`",
                 quote(expected.name), type.name)
        .help = "write `{Record: {Case: value}}`, with " + quote_all(type.member_names());
  }

  void check_leaf(const Typed& value, const Expected& expected) const {
    const Kind kind = expected.type.kind();
    const NamedType* named = expected.type.named;
    if (kind == Kind::enumeration && named->find(value.text()) == nullptr) {
      suggest(diagnostics->report(Code::unknown_value, value.span(), "{} cannot be {}",
                                  quote(expected.name), quote(value.text())),
              value.text(), named->member_names());
    } else if (const SourceDefinition* target = kind == Kind::link ? facts->target(value) : nullptr;
               target != nullptr && !target->type->is_a(*named)) {
      diagnostics->report(Code::wrong_link_type, value.span(), "{} needs a `{}`, but {} is a `{}`",
                          quote(expected.name), named->name, quote(target->id), target->type->name);
    } else if (kind >= Kind::int32 && kind <= Kind::vector4) {
      check_numbers(value, expected);
    }
  }

  void check_numbers(const Typed& value, const Expected& expected) const {
    const Kind kind = expected.type.kind();
    Range range = expected.range;
    if (kind == Kind::int32 || kind == Kind::uint32) {
      range.min = std::max<double>(range.min, kind == Kind::int32 ? INT32_MIN : 0);
      range.max = std::min<double>(range.max, kind == Kind::int32 ? INT32_MAX : UINT32_MAX);
    }
    const auto* floats = std::get_if<Floats>(&value.value()->data);
    bool fits =
        floats != nullptr || (value.number() >= range.least() && value.number() <= range.max);
    for (std::size_t part = 0; floats != nullptr && part < slot_size(kind) / sizeof(float);
         ++part) {
      fits &= (*floats)[part] >= static_cast<float>(range.least()) &&
              (*floats)[part] <= static_cast<float>(range.max);
    }
    if (!fits) {
      diagnostics->report(Code::out_of_range, value.span(), "{} must be {}", quote(expected.name),
                          range.describe());
    }
  }
};

}  // namespace

bool is_copy(const Visit& visit) {
  return visit.type.kind() == Kind::record && visit.type.named->name == "PropertyCopy";
}

bool can_stand_for(std::string_view written, std::string_view wanted) {
  const auto is_resource = [](std::string_view name) { return name == "Link" || name == "Copy"; };
  return written == wanted || (written == "Int" && wanted == "Float") ||
         (is_resource(written) && is_resource(wanted));
}

Diagnostic& report_wrong_property(const Typed& property, std::string_view name,
                                  std::string_view wanted, Diagnostics& diagnostics) {
  Diagnostic& error =
      diagnostics.report(Code::wrong_type, property.span(), "{} is of type `{}`, but this is `{}`",
                         quote(name), wanted, property.text());
  const Member& member = *property.type().named->find(wanted);
  error.help = member.is_inline && wanted != "List" && wanted != "Text"
                   ? "write " + describe_form(member.type)
                   : fmt::format("write `{{{}: ...}}`", wanted);
  return error;
}

void check_copies(const Facts& facts, Diagnostics& diagnostics) {
  const auto may_be_copy = [](const LinkUse& link) { return link.member->type.named->is_any; };
  const CopyCheck copies{&facts, &diagnostics};
  for (const SourceDefinition* definition : facts.sound()) {
    if (std::ranges::none_of(definition->links, may_be_copy)) {
      continue;
    }
    walk(*definition->value, definition->type->ref(), [&](const Visit& visit) {
      if (!is_copy(visit)) {
        return;
      }
      const Typed copy(&visit.value, visit.type);
      if (const SourceDefinition* resource = facts.target(copy["Link"])) {
        copies.check_fields(copy["Fields"], {resource->id, resource->type->ref()});
      }
    });
  }
}

}  // namespace kiln
