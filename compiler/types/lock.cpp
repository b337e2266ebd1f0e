#include "types/lock.h"

#include <map>
#include <set>

#include "kiln/id.h"
#include "pack/format.h"
#include "pack/verifier.h"
#include "source/yaml.h"
#include "types/members.h"
#include "types/scalars.h"
#include "types/settings.h"

namespace kiln {
namespace {

constexpr std::uint32_t max_block_size = 65536;

/// Raised by a change to the lock that older compilers would misread. No type can have the key.
constexpr std::int64_t lock_format = 1;
constexpr std::string_view format_key = "$format";

/// A game's type may have the name of one of Kiln's, of this release or a later one, but not its
/// id.
std::uint32_t fresh_id(const NamedType& type) {
  const std::uint64_t hash = Id((type.file->builtin ? "" : "game.") + std::string(type.name)).hash;
  return static_cast<std::uint32_t>(hash ^ (hash >> 32U)) | first_definition_type;
}

std::string_view kind_word(const NamedType& type) {
  switch (type.kind) {
    case Kind::enumeration:
      return "Enum";
    case Kind::flags:
      return "Flags";
    case Kind::choice:
      return "Union";
    default:
      return "Fields";
  }
}

/// Lays out one type.
class Layout {
 public:
  Layout(NamedType& type, Diagnostics& diagnostics)
      : type_(type), diagnostics_(diagnostics), is_record_(type.kind == Kind::record) {}

  void follow(const Node* pinned) {
    type_.id = fresh_id(type_);
    next_ = is_record_ ? 4 : 0;
    placed_.assign(type_.members.size(), false);
    if (pinned != nullptr) {
      follow_pins(*pinned);
    }
    for (std::size_t index = 0; index < type_.members.size(); ++index) {
      if (!placed_[index]) {
        place_new(type_.members[index], pinned != nullptr);
      }
    }
    for (const Member& member : type_.members) {
      type_.stored.push_back(&member);
    }
    std::sort(type_.stored.begin(), type_.stored.end(),
              [](const Member* a, const Member* b) { return a->place < b->place; });
    type_.block_size = is_record_ ? next_ : 0;
    if (next_ > (type_.kind == Kind::flags ? 32 : max_block_size)) {
      diagnostics_.report(Code::limit_exceeded, type_.span, "{} has too many members",
                          quote(type_.name));
    }
  }

 private:
  std::uint32_t width(const Member& member) const {
    return is_record_ ? slot_size(member.type.kind()) : 1;
  }

  void refuse(Span span, const Node& pin, std::string message) {
    Diagnostic& error = diagnostics_.add(Code::invalid_schema, span, std::move(message));
    error.related.push_back({pin.span, "pinned here"});
    error.help = "existing packs would be misread: use a new name, or lay out everything anew";
  }

  std::uint32_t whole(const Settings& keys, std::string_view key, const Node& pin,
                      std::uint32_t most) {
    const std::int64_t number = parse_integer(keys.text(key)).value_or(-1);
    if (number < 0 || number > most) {
      diagnostics_.report(Code::invalid_schema, pin.span, "the lock has no valid `{}` here", key);
      return 0;
    }
    return static_cast<std::uint32_t>(number);
  }

  void follow_pins(const Node& pinned) {
    const Settings keys(pinned, {"Id", "Extends", "Next", "Fields", "Enum", "Flags", "Union"},
                        diagnostics_);
    type_.id = whole(keys, "Id", pinned, UINT32_MAX);
    next_ = std::max(next_, whole(keys, "Next", pinned, max_block_size));
    if (keys.text("Extends") != (type_.base != nullptr ? type_.base->name : "") ||
        keys.node(kind_word(type_)) == nullptr) {
      refuse(type_.span, pinned, fmt::format("{} has changed its kind or base", quote(type_.name)));
      return;
    }
    std::vector<bool> taken(next_);
    for (const Pair& pair : keys.pairs(kind_word(type_))) {
      const auto member = std::find_if(type_.members.begin(), type_.members.end(),
                                       [&](const Member& m) { return m.name == pair.key->text; });
      if (member == type_.members.end()) {
        retire(pair, taken);
      } else {
        placed_[member - type_.members.begin()] = true;
        place_pinned(*member, *pair.value, taken);
      }
    }
  }

  void place_pinned(Member& member, const Node& pin, std::vector<bool>& taken) {
    const Settings keys(pin, {"At", "Type", "Fallback"}, diagnostics_);
    member.place = whole(keys, "At", pin, max_block_size);
    member.fallback_node = keys.node("Fallback");
    if (keys.text("Type") != member.type.spelling()) {
      refuse(member.span, pin,
             fmt::format("{} was of type {}, and cannot become {}", quote(member.name),
                         quote(keys.text("Type")), quote(member.type.spelling())));
      return;
    }
    take_place(member.name, pin, member.place, width(member), taken);
  }

  /// Keeps the place of a member that the schema no longer has. Its type may be gone too, so only
  /// its first word is known to be its own.
  void retire(const Pair& pair, std::vector<bool>& taken) {
    const Node& pin = *pair.value;
    const Settings keys(pin, {"At", "Type", "Fallback"}, diagnostics_);
    if (check_identifier(*pair.key, diagnostics_)) {
      take_place(pair.key->text, pin, whole(keys, "At", pin, max_block_size), is_record_ ? 4 : 1,
                 taken);
      type_.retired.push_back(pair);
    }
  }

  void take_place(std::string_view name, const Node& pin, std::uint32_t place, std::uint32_t size,
                  std::vector<bool>& taken) {
    // A merge of two branches that each added a member gives both the same place.
    bool fits = !is_record_ || (place >= 4 && place % 4 == 0 && next_ % 4 == 0);
    for (std::uint32_t at = place; at < place + size && fits; ++at) {
      fits = at < taken.size() && !taken[at];
      if (fits) {
        taken[at] = true;
      }
    }
    if (!fits) {
      diagnostics_
          .report(Code::invalid_schema, pin.span, "the lock gives {} a place that is not free",
                  quote(name))
          .help = "remove this line, and the member is given a new place";
    }
  }

  void place_new(Member& member, bool type_is_pinned) {
    member.place = next_;
    member.fallback_node = member.default_node;
    next_ += width(member);
    member.is_late = type_is_pinned;
  }

  NamedType& type_;
  Diagnostics& diagnostics_;
  bool is_record_;
  std::uint32_t next_ = 0;
  std::vector<bool> placed_;
};

void add_held_types(const NamedType& type, std::set<const NamedType*>& found) {
  if (!found.insert(&type).second) {
    return;
  }
  for (const NamedType* level = &type; level != nullptr; level = level->base) {
    for (const Member& member : level->members) {
      if (member.type.named != nullptr && member.type.leaf().kind() != Kind::link) {
        add_held_types(*member.type.named, found);
      }
    }
  }
}

/// The self-describing types and those that only they hold, whose layout no pack depends on.
std::set<const NamedType*> types_without_layout(const Schema& schema) {
  std::set<const NamedType*> described;
  std::set<const NamedType*> laid_out;
  for (const NamedType* type : schema.all_types()) {
    if (type->is_self_describing || type->is_definition) {
      add_held_types(*type, type->is_definition ? laid_out : described);
    }
  }
  std::erase_if(described, [&](const NamedType* type) { return laid_out.contains(type); });
  return described;
}

std::string write_type(const NamedType& type) {
  std::map<std::uint32_t, std::string> lines;
  for (const Member& member : type.members) {
    std::string& line = lines[member.place];
    line = fmt::format("{}: {{At: {}", member.name, member.place);
    if (member.type.kind() != Kind::none) {
      line += ", Type: " + member.type.spelling();
    }
    if (member.fallback_node != nullptr) {
      line += ", Fallback: " + to_flow_text(*member.fallback_node);
    }
    line += '}';
  }
  for (const auto [name, pin] : type.retired) {
    const Node* at = pin->find("At");
    const auto place = at != nullptr ? parse_integer(at->text).value_or(0) : 0;
    lines.emplace(place, fmt::format("{}: {}  # retired", to_flow_text(*name), to_flow_text(*pin)));
  }
  std::string out = fmt::format("{}:\n  Id: {:#010x}\n", type.name, type.id);
  if (type.base != nullptr) {
    out += fmt::format("  Extends: {}\n", type.base->name);
  }
  const std::uint32_t next =
      type.kind == Kind::record ? type.block_size : lines.rbegin()->first + 1;
  out += fmt::format("  Next: {}\n  {}:\n", next, kind_word(type));
  for (const auto& line : lines) {
    out += fmt::format("    {}\n", line.second);
  }
  return out;
}

}  // namespace

void lay_out(std::deque<NamedType>& types, const Node& lock, const Schema& schema,
             Diagnostics& diagnostics) {
  const Node* format = lock.find(format_key);
  if (format != nullptr && parse_integer(format->text) != lock_format) {
    diagnostics
        .report(Code::invalid_schema, format->span,
                "the lock has format {}, and this Kiln reads format {}", describe(*format),
                lock_format)
        .help = "use the release of Kiln that wrote it, or a later one";
    return;
  }
  for (NamedType& type : types) {
    Layout(type, diagnostics).follow(lock.find(type.name));
    const NamedType* first = schema.find_id(type.id);
    if (first != &type || type.id < first_definition_type) {
      diagnostics
          .report(Code::invalid_schema, type.span, "the id of {} is taken by {}", quote(type.name),
                  first != &type ? quote(first->name) : "the pack format")
          .help = "give it another `Id` in the lock, or another name";
    }
  }
}

void report_stale_lock(const Schema& schema, Diagnostics& diagnostics) {
  Arena arena;
  const Node* lock = read_yaml_mapping(schema.lock(), arena, diagnostics);
  if (lock == nullptr || schema.lock().path.empty()) {
    return;
  }
  const std::set<const NamedType*> unpinned = types_without_layout(schema);
  for (const NamedType* type : schema.all_types()) {
    const auto late = std::find_if(type->members.begin(), type->members.end(),
                                   [](const Member& member) { return member.is_late; });
    const bool has_late = late != type->members.end();
    if (!type->file->builtin && !unpinned.contains(type) &&
        (has_late || lock->find(type->name) == nullptr)) {
      diagnostics
          .report(Code::stale_lock, has_late ? late->span : type->span,
                  "{} is not in {} yet, so its layout in packs may still change",
                  quote(has_late ? late->name : type->name), quote(schema.lock().path))
          .help = "run `kiln schema --header FILE` or `kiln schema --lock`, and commit the lock";
      return;
    }
  }
}

std::string write_lock(const Schema& schema) {
  std::map<std::string_view, const NamedType*> sorted;
  for (const SchemaFile& file : schema.files()) {
    for (const NamedType* type : file.types) {
      if (file.views != Exposure::none && !type->is_self_describing) {
        sorted.emplace(type->name, type);
      }
    }
  }
  std::string out = "# Generated, and kept with the schemas: it pins how records lie in packs.\n";
  out += fmt::format("{}: {}\n", format_key, lock_format);
  for (const auto& entry : sorted) {
    out += write_type(*entry.second);
  }
  return out;
}

}  // namespace kiln
