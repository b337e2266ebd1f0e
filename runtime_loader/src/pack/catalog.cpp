#include "pack/catalog.h"

#include <cinttypes>

#include "memory/failure.h"
#include "kiln/content/properties.h"
#include "pack/builtin_types.h"
#include "pack/layout_pins.h"

namespace kiln {
namespace {

Status unusable(Id id, const Status& cause) {
  return failure(cause.code(), "%s cannot be used: %s", Quoted(id.name).text, cause.message());
}

Status not_found(Id id) {
  return id.name.empty()
             ? failure(ErrorCode::not_found, "no mounted pack has the id %016" PRIx64, id.hash)
             : failure(ErrorCode::not_found, "no mounted pack has %s", Quoted(id.name).text);
}

bool is_definition(const PackEntry* entry) {
  return entry != nullptr && entry->type >= first_definition_type;
}

}  // namespace

Catalog::Catalog(Allocator& allocator, std::span<const DeepCheck> checks)
    : checks_(checks),
      own_types_(allocator),
      packs_(allocator),
      agreed_layouts_(allocator),
      prepared_(allocator),
      blobs_(allocator),
      links_(allocator),
      found_blobs_(allocator) {}

Status Catalog::add_types(std::span<const layout::Type* const> types) {
  if (!own_types_.reserve(own_types_.size() + types.size())) {
    return out_of_memory();
  }
  for (const layout::Type* type : types) {
    own_types_.push_reserved(type);
  }
  return {};
}

Status Catalog::mount(Pack pack) {
  if (!packs_.push(std::move(pack))) {
    return out_of_memory();
  }
  prepared_.clear();
  links_.clear();
  return {};
}

Catalog::Located Catalog::locate(std::uint64_t key) const {
  for (std::size_t index = packs_.size(); index-- > 0;) {
    if (const PackEntry* entry = packs_[index].find(key)) {
      return {&packs_[index], entry};
    }
  }
  return {};
}

Result<const layout::Type*> Catalog::type_of(Located located) const {
  for (const auto types : {builtin_types(), std::span<const layout::Type* const>(own_types_)}) {
    for (const layout::Type* type : types) {
      if (type->id == located.entry->type) {
        return type;
      }
    }
  }
  return failure(ErrorCode::unsupported,
                 "%s has the unknown type %08x: if that is the game's own, call add_types first",
                 Quoted(located.pack->name(*located.entry)).text, located.entry->type);
}

Definition Catalog::find(Id id) const {
  const Prepared* prepared = prepared_.find(id.hash);
  return prepared != nullptr ? prepared->definition : Definition();
}

std::span<const std::byte> Catalog::blob(Blob blob) const {
  const auto* bytes = blobs_.find(blob.hash);
  return bytes != nullptr ? *bytes : std::span<const std::byte>();
}

Status Catalog::check_layout(const Pack& pack, const layout::Type& type) {
  const std::uint64_t key = static_cast<std::uint64_t>(&pack - packs_.data()) << 32U | type.id;
  if (std::find(own_types_.begin(), own_types_.end(), &type) == own_types_.end() ||
      agreed_layouts_.find(key) != nullptr) {
    return {};
  }
  const Status status = check_layout_pins(pack, type, packs_.allocator());
  return status && agreed_layouts_.insert(key) == nullptr ? out_of_memory() : status;
}

Status Catalog::verify_blob(const Definition& owner, Blob blob) {
  if (blobs_.find(blob.hash) != nullptr) {
    return {};
  }
  const Located located = locate(blob.hash);
  if (located.entry == nullptr || located.entry->type != blob_entry_type) {
    return failure(ErrorCode::not_found,
                   "%s needs the blob %016" PRIx64 ", which no mounted pack has",
                   Quoted(owner.id.name).text, blob.hash);
  }
  const Result<std::span<const std::byte>> bytes = located.pack->read(*located.entry);
  if (!bytes) {
    return unusable(owner.id, bytes.status());
  }
  auto* remembered = blobs_.insert(blob.hash);
  if (remembered == nullptr) {
    return out_of_memory();
  }
  *remembered = *bytes;
  return {};
}

Result<Catalog::Prepared> Catalog::verify(Located located) {
  const Id id(located.pack->name(*located.entry));
  if (id.hash != located.entry->key) {
    return unusable(id, failure(ErrorCode::damaged, "its key is not the hash of its id"));
  }
  const Result<const layout::Type*> type = type_of(located);
  if (!type) {
    return type.status();
  }
  if (const Status status = check_layout(*located.pack, **type); !status) {
    return unusable(id, status);
  }
  const Result<std::span<const std::byte>> bytes = located.pack->read(*located.entry);
  if (!bytes) {
    return unusable(id, bytes.status());
  }
  Prepared prepared{{id, *type, bytes->data()}, static_cast<std::uint32_t>(links_.size())};
  found_blobs_.clear();
  if (const Status status = verify_record(*bytes, **type, links_, found_blobs_); !status) {
    return unusable(id, status);
  }
  prepared.link_count = static_cast<std::uint32_t>(links_.size() - prepared.first_link);
  for (const Blob blob : found_blobs_) {
    if (const Status status = verify_blob(prepared.definition, blob); !status) {
      return status;
    }
  }
  for (const DeepCheck& deep : checks_) {
    if (!(*type)->is_a(*deep.type)) {
      continue;
    }
    if (const Status status = deep.check(prepared.definition, *this); !status) {
      return status;
    }
  }
  return prepared;
}

Status Catalog::check_target(const Definition& owner, const FoundLink& link, Located target) const {
  if (!is_definition(target.entry)) {
    return failure(ErrorCode::not_found, "%s links to %s, which no mounted pack has",
                   Quoted(owner.id.name).text, Quoted(link.target.name).text);
  }
  const Result<const layout::Type*> type = type_of(target);
  if (type && link.type->id != content::GameData::layout_type.id && !(*type)->is_a(*link.type)) {
    return failure(ErrorCode::wrong_type, "%s links to %s, which is a %s and not a %s",
                   Quoted(owner.id.name).text, Quoted(link.target.name).text, (*type)->name,
                   link.type->name);
  }
  return type.status();
}

Result<Definition> Catalog::prepare(Id id) {
  if (const Prepared* known = prepared_.find(id.hash)) {
    return known->definition;
  }
  if (!is_definition(locate(id.hash).entry)) {
    return not_found(id);
  }
  const std::size_t kept_links = links_.size();
  Array<std::uint64_t> added(packs_.allocator());
  Status status = prepare_reachable(id, added);
  for (std::size_t index = 0; status && index < added.size(); ++index) {
    status = measure_depth(*prepared_.find(added[index]), 0);
  }
  if (status) {
    return find(id);
  }
  // A definition is prepared only if all that it reaches is.
  for (const std::uint64_t key : added) {
    prepared_.erase(key);
  }
  links_.truncate(kept_links);
  return status;
}

Status Catalog::prepare_reachable(Id id, Array<std::uint64_t>& added) {
  const auto enqueue = [&](std::uint64_t key) {
    return prepared_.find(key) != nullptr || (added.push(key) && prepared_.insert(key) != nullptr);
  };
  if (!enqueue(id.hash)) {
    return out_of_memory();
  }
  for (std::size_t next = 0; next < added.size(); ++next) {
    const Result<Prepared> prepared = verify(locate(added[next]));
    if (!prepared) {
      return prepared.status();
    }
    *prepared_.find(added[next]) = *prepared;
    for (const FoundLink& link : std::span(links_).subspan(prepared->first_link)) {
      const Status status = check_target(prepared->definition, link, locate(link.target.hash));
      if (!status) {
        return status;
      }
      if (!enqueue(link.target.hash)) {
        return out_of_memory();
      }
    }
  }
  return {};
}

/// A loop has no depth, so it runs into the limit like any chain that is too long.
Status Catalog::measure_depth(Prepared& prepared, std::uint32_t above) {
  if (above + std::max(prepared.depth, 1U) > max_containment_depth) {
    return failure(ErrorCode::limit_exceeded, "%s contains itself, or lies more than %u deep",
                   Quoted(prepared.definition.id.name).text, max_containment_depth);
  }
  if (prepared.depth != 0) {
    return {};
  }
  std::uint32_t below = 0;
  for (const FoundLink& link :
       std::span(links_).subspan(prepared.first_link, prepared.link_count)) {
    if (!link.contains) {
      continue;
    }
    Prepared& part = *prepared_.find(link.target.hash);
    if (const Status status = measure_depth(part, above + 1); !status) {
      return status;
    }
    below = std::max(below, part.depth);
  }
  prepared.depth = below + 1;
  return {};
}

Result<Definition> Catalog::verify_alone(Id id) {
  const Located located = locate(id.hash);
  if (!is_definition(located.entry)) {
    return not_found(id);
  }
  const std::size_t kept_links = links_.size();
  const Result<Prepared> prepared = verify(located);
  Status status = prepared.status();
  for (std::size_t index = kept_links; status && index < links_.size(); ++index) {
    if (const Located target = locate(links_[index].target.hash); target.entry != nullptr) {
      status = check_target(prepared->definition, links_[index], target);
    }
  }
  links_.truncate(kept_links);
  if (!status) {
    return status;
  }
  return prepared->definition;
}

}  // namespace kiln
