#include "inspect/pack_set.h"

#include <algorithm>
#include <set>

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

std::vector<std::string_view> names_in(const Pack& pack, std::uint32_t entry_type) {
  std::set<std::string_view> names;
  for (const PackEntry& entry : pack.entries()) {
    if (entry.type == entry_type && entry.name_size > 0) {
      names.insert(pack.name(entry));
    }
  }
  return {names.begin(), names.end()};
}

PackSet::PackSet() : catalog_(system_allocator(), deep_checks(), Audience::tool) {
  for (const NamedType* type : builtin_schema().all_types()) {
    types_.emplace(type->id, type);
  }
}

void PackSet::add_file(const std::string& path) {
  add(Mount::open_file(system_allocator(), path.c_str(), false));
}

void PackSet::add_bytes(std::vector<std::byte> bytes) {
  add(Mount::open_memory(system_allocator(), buffers_.emplace_back(std::move(bytes)), false));
}

void PackSet::add(Result<Owned<Mount>> mount) {
  require(mount.status());
  read_schema((*mount)->pack());
  Remount step{.fresh = std::move(*mount)};
  require(catalog_.remount({&step, 1}));
}

void PackSet::require_bases() const {
  if (!has_only_patches()) {
    require(catalog_.order()->check_bases());
  }
}

std::vector<std::reference_wrapper<const Pack>> PackSet::packs() const {
  std::vector<std::reference_wrapper<const Pack>> packs;
  for (const Owned<Mount>& mount : catalog_.mounts()) {
    packs.emplace_back(mount->pack());
  }
  return packs;
}

bool PackSet::has_only_patches() const {
  return std::ranges::all_of(packs(), &Pack::is_patch);
}

Located PackSet::locate(Id id) const {
  return catalog_.order() != nullptr ? catalog_.order()->locate(id.hash) : Located();
}

std::string_view PackSet::home_of(Id id) const {
  return catalog_.order() != nullptr ? catalog_.order()->home_of(id.hash) : std::string_view();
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
    throw ContentError("the pack's schema is damaged, or needs a newer Kiln: " +
                       diagnostics.all().front().message);
  }
  for (const NamedType* type : schema->all_types()) {
    if (!type->is_definition || type->is_abstract) {
      continue;
    }
    // A patch is newer than its base, and may have fields that the base's schema lacks.
    const auto [known, is_new] = types_.emplace(type->id, type);
    if (is_new || (pack.is_patch() && !known->second->file->builtin)) {
      known->second = type;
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
      if (!entry.is_definition() || locate(Id(entry.key)).entry != &entry) {
        continue;
      }
      if (Id(pack.name(entry)).hash != entry.key) {
        throw ContentError(fmt::format("the key of {} is damaged", quote(pack.name(entry))));
      }
      ids.push_back(pack.name(entry));
    }
  }
  std::sort(ids.begin(), ids.end());
  return ids;
}

PackedDefinition PackSet::read(std::string_view id) {
  const Result<Definition> definition = catalog_.verify_alone(id);
  if (definition.code() == ErrorCode::not_found) {
    const std::vector<std::string_view> known = ids();
    if (!std::binary_search(known.begin(), known.end(), id) && home_of(id).empty()) {
      throw unknown_id_error(id, known);
    }
  }
  require(definition.status());
  return {definition->id.name, types_.at(definition->type->id), definition->bytes};
}

}  // namespace kiln
