#include "check/definitions.h"

#include "check/expansion.h"
#include "check/fonts.h"
#include "check/ids.h"
#include "check/inheritance.h"
#include "check/links.h"
#include "diagnostics/suggestion.h"
#include "kiln/id.h"
#include "source/formats.h"
#include "source/path.h"
#include "source/text_file.h"
#include "types/completeness.h"
#include "types/value_reader.h"

namespace kiln {
namespace {

void read_file(const Files& files, ContentFile& file, Arena& arena, Diagnostics& diagnostics) try {
  auto documents = read_text_file(files, file.source, diagnostics)
                       ? read_documents(file.source, arena, diagnostics)
                       : std::nullopt;
  file.broken = !documents;
  if (documents) {
    file.documents = std::move(*documents);
  }
  for (const Node* document : file.documents) {
    if (!document->is_mapping()) {
      diagnostics
          .report(Code::wrong_type, document->span,
                  "a content file maps ids to definitions, but this is {}", describe(*document))
          .help =
          format_of(file.source.path) == SourceFormat::json
              ? R"(write `{"Id": {"Type": ...}}`; JSON that is not content belongs outside `Sources`)"
              : "start a line with an id and a colon, and indent its fields below";
      file.broken = true;
    }
  }
} catch (const std::bad_alloc&) {
  throw EnvironmentError("there is not enough memory to read " + quote(file.source.path));
}

void read_value(SourceDefinition& definition, const Schema& schema, Arena& arena,
                Diagnostics& diagnostics) {
  const SourceDefinition* parent = definition.parent;
  Value* value = ValueReader(arena, diagnostics, &schema)
                     .read_record(*definition.body, *definition.type,
                                  parent != nullptr ? parent->value : nullptr, definition_keys);
  value->key = definition.key->span;
  definition.value = value;
  // What a child of a broken parent seems to lack may be just what the parent meant to give it.
  definition.broken |= parent != nullptr && parent->broken;
  const bool must_be_whole = definition.is_packable();
  walk(*value, definition.type->ref(), [&](const Visit& visit) {
    if (must_be_whole) {
      check_complete(visit, definition.id, diagnostics);
    }
    if (visit.type.kind() == Kind::link) {
      definition.links.push_back({&visit.value, visit.member, nullptr, visit.switched_off});
    } else if (visit.type.kind() == Kind::asset) {
      definition.assets.push_back(visit.value.text());
    }
  });
  definition.broken |= diagnostics.has_errors();
}

}  // namespace

bool SourceDefinition::is_a(std::string_view type_name) const {
  return type != nullptr && type->is_a(type_name);
}

Definitions::Definitions(const Project& project, std::vector<std::string> paths, Extent extent,
                         Workers& workers, Diagnostics& diagnostics, Findings& findings)
    : extent_(extent), files_(paths.size()) {
  workers.run(paths.size(), 16, diagnostics,
              [&](std::size_t index, Arena& arena, Diagnostics& found) {
                files_[index].source.path = std::move(paths[index]);
                read_file(project.files(), files_[index], arena, found);
              });
  add_all(diagnostics);
  std::vector<Generation> generations =
      resolve_inheritance(all_, *this, project.schema(), diagnostics);
  if (!check_expansion(generations, all_, files_, diagnostics)) {
    generations.clear();
  }
  for (const Generation& generation : generations) {
    workers.run(generation.size(), 64, diagnostics,
                [&](std::size_t index, Arena& arena, Diagnostics& found) {
                  SourceDefinition& each = *generation[index];
                  findings.collect(each.index, found,
                                   [&] { read_value(each, project.schema(), arena, found); });
                });
  }
  resolve_links(all_, *this, diagnostics);
  workers.run(1, 1, diagnostics, [&](std::size_t /*index*/, Arena& arena, Diagnostics& /*found*/) {
    assign_fonts(all_, project, arena);
  });
  if (!all_.empty()) {
    by_hash_.add(Id(all_.back().id).hash, all_.back().index);
  }
}

void Definitions::add_all(Diagnostics& diagnostics) {
  // Definitions are about to point at one another, and the default font may yet join them.
  std::size_t room = 1;
  for (const ContentFile& file : files_) {
    for (const Node* document : file.documents) {
      room += document->pairs.size();
    }
  }
  all_.reserve(room);
  by_hash_ = KeyIndex(room);
  for (std::uint32_t file = 0; file < files_.size(); ++file) {
    if (files_[file].broken) {
      broken_files_.push_back(&files_[file]);
    }
    for (const Node* document : files_[file].documents) {
      for (const Pair& pair : document->pairs) {
        add(pair, file, diagnostics);
      }
    }
  }
}

void Definitions::add(Pair pair, std::uint32_t file, Diagnostics& diagnostics) {
  const std::string_view id = pair.key->text;
  const auto index = static_cast<std::uint32_t>(all_.size());
  SourceDefinition& definition =
      all_.emplace_back(SourceDefinition{id, pair.key, pair.value, index, file});
  if (const std::string fault = fault_of_id(*pair.key); !fault.empty()) {
    diagnostics.report(Code::invalid_id, pair.key->span, "the id {} {}", quote(id), fault);
    definition.broken = true;
  }
  SourceDefinition& first = all_[by_hash_.add(Id(id).hash, index)];
  if (first.index == index) {
    return;
  }
  Diagnostic& error = diagnostics.add(
      Code::duplicate_id, pair.key->span,
      first.id == id ? fmt::format("{} is defined twice", quote(id))
                     : fmt::format("{} has the same hash as {}", quote(id), quote(first.id)));
  error.related.push_back({first.key->span, "first defined here"});
  error.help = "an id is unique in the whole project: rename one of them";
  // Either may be the one that its users mean.
  first.broken = definition.broken = true;
}

const SourceDefinition* Definitions::find(std::string_view id) const {
  const std::uint32_t found = by_hash_.find(Id(id).hash);
  return found != KeyIndex::none && all_[found].id == id ? &all_[found] : nullptr;
}

void Definitions::report_unknown(std::string_view id, Span span, const NamedType* wanted,
                                 Diagnostics& diagnostics) const {
  for (const ContentFile* file : broken_files_) {
    if (file->source.text.empty() || file->source.text.find(id) != std::string::npos) {
      return;
    }
  }
  Diagnostic& error =
      diagnostics.report(Code::unknown_id, span, "nothing has the id {}", quote(id));
  if (comparisons_left_ < all_.size()) {
    return;
  }
  comparisons_left_ -= all_.size();
  std::vector<std::string_view> ids;
  for (const SourceDefinition& other : all_) {
    if (wanted == nullptr || other.type == nullptr ||
        (other.type->is_a(*wanted) && !other.is_abstract)) {
      ids.push_back(other.id);
    }
  }
  if (suggest(error, id, ids) || wanted == nullptr) {
    return;
  }
  const Member* asset = wanted->find("Asset");
  if (asset != nullptr && asset->type.leaf().kind() == Kind::asset && !extension_of(id).empty()) {
    error.help =
        fmt::format("a link is an id, not a path: define a `{}` with this `Asset`", wanted->name);
  } else if (error.help.empty()) {
    error.help = fmt::format("expected the id of a `{}`", wanted->name);
  }
}

}  // namespace kiln
