#include "inspect/pack_set.h"

#include "check/builtin_schema.h"
#include "check/project.h"
#include "diagnostics/suggestion.h"
#include "source/text_file.h"
#include "world/deep_checks.h"

namespace kiln {

void require(const Status& status) {
  switch (status.code()) {
    case ErrorCode::none:
      return;
    case ErrorCode::io:
    case ErrorCode::out_of_memory:
      throw EnvironmentError(status.message());
    case ErrorCode::invalid_argument:
      throw UsageError(status.message());
    case ErrorCode::wrong_type:
      throw ContentError(status.message(), Code::wrong_type);
    case ErrorCode::limit_exceeded:
      throw ContentError(status.message(), Code::limit_exceeded);
    default:
      throw ContentError(status.message());
  }
}

PackSet::PackSet() : catalog_(system_allocator(), deep_checks()) {
  for (const NamedType* type : builtin_schema().all_types()) {
    types_.emplace(type->id, type);
  }
}

void PackSet::add_file(const std::string& path) {
  add(Pack::open_file(path.c_str()));
}

void PackSet::add_bytes(std::vector<std::byte> bytes) {
  add(Pack::open_memory(buffers_.emplace_back(std::move(bytes))));
}

void PackSet::add(Result<Pack> pack) {
  require(pack.status());
  read_schema(*pack);
  require(catalog_.mount(std::move(*pack)));
}

void PackSet::read_schema(const Pack& pack) {
  std::vector<SourceFile> files;
  SourceFile lock;
  Diagnostics diagnostics;
  for (const PackEntry& entry : pack.entries()) {
    if (entry.type == schema_entry_type) {
      const Result<std::span<const std::byte>> bytes = pack.read(entry);
      require(bytes.status());
      const std::string_view name = pack.name(entry);
      SourceFile& file = name == project_lock_name ? lock : files.emplace_back();
      file.path = name;
      decode_text({reinterpret_cast<const char*>(bytes->data()), bytes->size()}, file, diagnostics);
    }
  }
  if (files.empty()) {
    return;
  }
  auto schema =
      std::make_unique<Schema>(&builtin_schema(), std::move(files), std::move(lock), diagnostics);
  if (diagnostics.has_errors()) {
    throw ContentError("the pack's schema is damaged: " + diagnostics.all().front().message);
  }
  for (const NamedType* type : schema->all_types()) {
    if (type->is_definition && !type->is_abstract && types_.emplace(type->id, type).second) {
      own_types_.push_back(&tables_.of(*type));
      require(catalog_.add_types(own_types().last(1)));
    }
  }
  schemas_.push_back(std::move(schema));
}

std::vector<std::string_view> PackSet::ids() const {
  std::vector<std::string_view> ids;
  for (const Pack& pack : packs()) {
    for (const PackEntry& entry : pack.entries()) {
      if (entry.type < first_definition_type) {
        continue;
      }
      if (Id(pack.name(entry)).hash != entry.key) {
        throw ContentError(fmt::format("the key of {} is damaged", quote(pack.name(entry))));
      }
      ids.push_back(pack.name(entry));
    }
  }
  std::sort(ids.begin(), ids.end());
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
  return ids;
}

PackedDefinition PackSet::read(std::string_view id) {
  const Result<Definition> definition = catalog_.verify_alone(id);
  if (definition.code() == ErrorCode::not_found) {
    const std::vector<std::string_view> known = ids();
    if (!std::binary_search(known.begin(), known.end(), id)) {
      throw unknown_id_error(id, known);
    }
  }
  require(definition.status());
  return {definition->id.name, types_.at(definition->type->id), definition->bytes};
}

}  // namespace kiln
