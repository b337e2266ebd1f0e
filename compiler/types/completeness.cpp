#include "types/completeness.h"

namespace kiln {
namespace {

/// Of two written values, the one that is most likely the mistake: the later in one file.
bool is_written_later(const Value* a, const Value* b) {
  return b == nullptr ||
         (a != nullptr && a->span.file == b->span.file && a->span.begin > b->span.begin);
}

void check_order(const Value& record, const NamedType& type, const Member& low,
                 Diagnostics& diagnostics) {
  const Member& high = *type.find(low.not_above);
  const Typed whole(&record, type.ref());
  const Typed least = whole[low.name];
  const Typed most = whole[high.name];
  if (!least || !most) {
    return;
  }
  bool above = least.number() > most.number();
  if (std::holds_alternative<Floats>(least.value()->data)) {
    for (std::size_t part = 1; part < 4; ++part) {
      above |= least.value()->floats()[part] > most.value()->floats()[part];
    }
  }
  if (!above) {
    return;
  }
  const Value* written_low = record.items()[low.index];
  const Value* written_high = record.items()[high.index];
  // What this record writes itself is blamed before what it inherits.
  const auto is_own = [&](const Value* value) {
    return value != nullptr && value->span.file == record.span.file &&
           value->span.begin >= record.span.begin && value->span.end <= record.span.end;
  };
  const bool blame_low =
      is_own(written_low) || (!is_own(written_high) && is_written_later(written_low, written_high));
  const auto shown = [](const Typed& value) {
    return value.span() ? std::string(value.span().text()) : fmt::format("{}", value.number());
  };
  Diagnostic& error = diagnostics.report(Code::min_above_max, (blame_low ? least : most).span(),
                                         "`{}` is {}, which is above the `{}` of {}", low.name,
                                         quote(shown(least)), high.name, quote(shown(most)));
  if (const Value* other = blame_low ? written_high : written_low) {
    error.related.push_back(
        {other->span, fmt::format("`{}` is set here", (blame_low ? high : low).name)});
  }
}

void check_effect(const Value& record, const NamedType& type, const Member& field,
                  Diagnostics& diagnostics) {
  const Value* written = record.items()[field.index];
  const Typed whole(&record, type.ref());
  // A child that changes the deciding field is not to blame for what its parent wrote.
  if (written == nullptr || written->broken || written->span.file != record.span.file ||
      written->span.begin < record.span.begin || written->span.end > record.span.end) {
    return;
  }
  for (const Condition& condition : field.when) {
    const Typed decider = whole[condition.field];
    const std::string_view now = decider.type().kind() != Kind::boolean ? decider.text()
                                 : decider.is_true()                    ? "true"
                                                                        : "false";
    if (decider && std::find(condition.values.begin(), condition.values.end(), now) ==
                       condition.values.end()) {
      diagnostics
          .report(Code::no_effect, written->key ? written->key : written->span,
                  "`{}` has no effect while `{}` is `{}`", field.name, condition.field, now)
          .help =
          fmt::format("it applies when `{}` is {}", condition.field, quote_all(condition.values));
      return;
    }
  }
}

}  // namespace

void check_complete(const Visit& visit, std::string_view name, Diagnostics& diagnostics) {
  // A broken record has a misspelt field, which may be the very one that seems to be missing.
  if (visit.type.kind() != Kind::record || visit.value.broken || visit.switched_off) {
    return;
  }
  const Value& record = visit.value;
  const NamedType& type = *visit.type.named;
  if (type.is_self_describing && visit.member != nullptr && visit.member->is_layered) {
    return;
  }
  std::vector<std::string_view> missing;
  for (const Member* field : type.fields) {
    if (field->required && record.items()[field->index] == nullptr) {
      missing.push_back(field->name);
    }
    if (!field->not_above.empty()) {
      check_order(record, type, *field, diagnostics);
    }
    if (!field->when.empty()) {
      check_effect(record, type, *field, diagnostics);
    }
  }
  if (!missing.empty()) {
    const std::string subject = record.key                ? quote(record.key.text())
                                : visit.member == nullptr ? quote(name)
                                                          : fmt::format("this `{}`", type.name);
    const Member& first = *type.find(missing.front());
    diagnostics
        .report(Code::missing_field, record.key ? record.key : record.span, "{} needs {}", subject,
                quote_all(missing, "and"))
        .help = first.doc.empty() ? "" : fmt::format("`{}`: {}", first.name, first.doc);
  }
}

}  // namespace kiln
