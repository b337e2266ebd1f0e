#include "edit/renaming.h"

#include <algorithm>
#include <set>

#include "diagnostics/suggestion.h"
#include "edit/respelling.h"
#include "source/path.h"

namespace kiln {
namespace {

/// Errors after which a part of a file is passed over, or an id may mean two things.
constexpr Code hiding_links[] = {Code::syntax,         Code::duplicate_key, Code::duplicate_id,
                                 Code::unknown_field,  Code::wrong_type,    Code::limit_exceeded,
                                 Code::invalid_project};

bool may_hide_links(const Compilation& compilation) {
  const auto may_hide = [](const Diagnostic& each) {
    return std::ranges::count(hiding_links, each.code) > 0;
  };
  const auto is_unread = [](const SourceDefinition& each) { return each.value == nullptr; };
  return !compilation.project().is_usable() ||
         std::ranges::any_of(compilation.diagnostics().all(), may_hide) ||
         std::ranges::any_of(compilation.definitions().files(), &ContentFile::broken) ||
         std::ranges::any_of(compilation.definitions().all(), is_unread);
}

std::string place_of(Span span) {
  return fmt::format("{}:{}", span.file->path, Locator().locate(span).line);
}

/// Finds where an id is written. An alias shares the span of its anchor, so each is found once.
class Mentions {
 public:
  Mentions(const Compilation& compilation, const SourceDefinition& named) : id_(named.id) {
    add(as_id_, named.key->span);
    for (const SourceDefinition& definition : compilation.definitions().all()) {
      if (const Node* parent = definition.body->find("Extends");
          parent != nullptr && parent->text == id_) {
        add(as_id_, parent->span);
      }
      search(definition.value, definition.type->ref());
    }
    const Typed settings = compilation.project().settings();
    const NamedType& snapshots = *settings.type().named->find("Snapshots")->type.named;
    const NamedType& rule = *snapshots.find("Rules")->type.named;
    id_settings_ = {settings.type().named->find("Packs")->type.named->find("Roots"),
                    rule.find("Ids"), rule.find("Source")};
    search(settings.value(), settings.type());
    for (const SchemaFile& file : compilation.project().schema().files()) {
      for (const NamedType* type : file.types) {
        for (const Member& member : type->members) {
          search(member.default_value, member.type);
        }
      }
    }
  }

  /// Throws if one of them stands for other text too, which must not change.
  std::vector<Span> spans() const {
    std::vector<Span> spans;
    for (const auto& [place, span] : as_id_) {
      if (as_text_.contains(place)) {
        throw ContentError(fmt::format("the anchor at {} stands both for the id {} and for plain "
                                       "text; write one of them out, then rename again",
                                       place_of(span), quote(id_)),
                           Code::wrong_type);
      }
      spans.push_back(span);
    }
    return spans;
  }

 private:
  using Places = std::map<std::pair<std::string_view, std::uint32_t>, Span>;

  static void add(Places& places, Span span) {
    if (span) {
      places.emplace(Places::key_type(span.file->path, span.begin), span);
    }
  }

  void search(const Value* value, TypeRef type) {
    if (value != nullptr) {
      walk(*value, type, [&](const Visit& visit) { note(visit); });
    }
  }

  void note(const Visit& visit) {
    const Kind kind = visit.type.kind();
    if (kind == Kind::link || (kind == Kind::text && id_settings_.contains(visit.member))) {
      if (visit.value.text() == id_) {
        add(as_id_, visit.value.span);
      }
    } else if (kind == Kind::map) {
      for (const MapEntry& entry : visit.value.entries()) {
        add(as_text_, entry.key == id_ ? entry.value->key : Span());
      }
    } else if (kind == Kind::text && visit.value.text() == id_) {
      add(as_text_, visit.value.span);
    }
  }

  std::string_view id_;
  std::set<const Member*> id_settings_;  ///< The fields of kiln.yaml whose text is an id.
  Places as_id_;
  Places as_text_;
};

const SourceDefinition& find_renamed(const Definitions& definitions, const std::string& from,
                                     const std::string& to) {
  const SourceDefinition* named = definitions.find(from);
  std::vector<std::string_view> ids;
  for (const SourceDefinition& other : definitions.all()) {
    if (!other.key->span) {
      named = named == &other ? nullptr : named;  // Nobody wrote the default font.
      continue;
    }
    ids.push_back(other.id);
    if (named != nullptr && &other != named && lower_case(other.id) == lower_case(to)) {
      throw ContentError(fmt::format("cannot rename to {}: {} is defined at {}", quote(to),
                                     quote(other.id), place_of(other.key->span)),
                         Code::duplicate_id);
    }
  }
  if (named == nullptr) {
    throw unknown_id_error(from, ids);
  }
  return *named;
}

void require_no_new_error(const Compilation& before, const Compilation& after,
                          const std::string& to) {
  const auto kind_of = [](const Diagnostic& each) {
    return std::tuple(each.code, each.severity, each.span ? each.span.file->path : "");
  };
  std::multiset<std::tuple<Code, Severity, std::string>> known;
  for (const Diagnostic& old : before.diagnostics().all()) {
    known.insert(kind_of(old));
  }
  for (const Diagnostic& error : after.diagnostics().all()) {
    if (error.severity == Severity::error && known.extract(kind_of(error)).empty()) {
      throw ContentError(fmt::format("cannot rename to {}: {}{}", quote(to), error.message,
                                     error.span ? ", at " + place_of(error.span) : ""),
                         error.code);
    }
  }
  if (after.definitions().find(to) == nullptr) {
    throw ContentError(fmt::format("{} would not read back as it is written", quote(to)),
                       Code::invalid_id);
  }
}

}  // namespace

Renaming plan_renaming(const ProjectLocation& location, CompileOptions options,
                       const std::string& from, const std::string& to) {
  options.only_checking = true;
  Renaming renaming{EditedFiles(location.root)};
  auto before = std::make_unique<Compilation>(location, options);
  if (may_hide_links(*before)) {
    renaming.unreadable = std::move(before);
    return renaming;
  }
  const SourceDefinition& named = find_renamed(before->definitions(), from, to);
  if (from != to) {
    std::vector<Fix> edits;
    for (const Span span : Mentions(*before, named).spans()) {
      edits.push_back(respell(span, from, to));
    }
    renaming.changes = renaming.files.apply(edits);
    const Compilation after(location, options, renaming.files.snapshot());
    require_no_new_error(*before, after, to);
  }
  return renaming;
}

}  // namespace kiln
