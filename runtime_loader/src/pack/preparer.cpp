#include "pack/preparer.h"

#include <algorithm>
#include <cinttypes>
#include <cstdio>
#include <cstring>

#include "kiln/content/properties.h"
#include "memory/failure.h"
#include "pack/builtin_types.h"

namespace kiln {
namespace {

Status unusable(Id id, const Status& cause) {
  return failure(cause.code(), "%s cannot be used: %s", Quoted(id.name).text, cause.message());
}

/// Hashes can be made to collide, so only this lets bytes inherit the trust in others.
bool are_equal(std::span<const std::byte> a, std::span<const std::byte> b) {
  return a.size() == b.size() &&
         (a.empty() || a.data() == b.data() || std::memcmp(a.data(), b.data(), a.size()) == 0);
}

template <class T>
bool copy_into(Array<T>& to, const Array<T>& from) {
  if (!to.resize(from.size())) {
    return false;
  }
  std::copy(from.begin(), from.end(), to.begin());
  return true;
}

}  // namespace

Preparer::Preparer(Catalog& catalog)
    : catalog_(catalog),
      edition_(catalog.edition_.get()),
      queue_(catalog.allocator()),
      queued_(catalog.allocator()) {}

Result<Located> Preparer::locate_definition(Id id) const {
  const Located located = edition_ != nullptr ? edition_->order.locate(id.hash) : Located();
  if (located.is_definition()) {
    return located;
  }
  if (id.name.empty()) {
    return failure(ErrorCode::not_found, "no mounted pack has the id %016" PRIx64, id.hash);
  }
  const std::string_view home = edition_ != nullptr ? edition_->order.home_of(id.hash) : "";
  return failure(ErrorCode::not_found, "no mounted pack has %s%s%s", Quoted(id.name).text,
                 home.empty() ? "" : ": mount the pack ", home.empty() ? "" : Quoted(home).text);
}

Status Preparer::missing(const Definition& owner, const char* relation, const char* what,
                         std::uint64_t key) const {
  const std::string_view home = edition_->order.home_of(key);
  return failure(ErrorCode::not_found, "%s %s %s, which no mounted pack has%s%s",
                 Quoted(owner.id.name).text, relation, what,
                 home.empty() ? "" : ": mount the pack ", home.empty() ? "" : Quoted(home).text);
}

Result<const layout::Type*> Preparer::type_of(Located located) const {
  const std::uint32_t id = located.entry->type;
  for (const layout::Type* type : builtin_types()) {
    if (type->id == id) {
      return type;
    }
  }
  for (std::size_t index = catalog_.own_types_.size(); index-- > 0;) {
    if (catalog_.own_types_[index]->id == id) {
      return catalog_.own_types_[index];
    }
  }
  return failure(ErrorCode::unsupported,
                 "%s has the unknown type %08x: if that is the game's own, call add_types first",
                 Quoted(located.name()).text, id);
}

/// Gets an entry's checked bytes, and notes whether the earlier edition had the very same.
Status Preparer::load(Prepared& prepared, Located located) const {
  const Prepared* old = before_ != nullptr ? before_->find(prepared.key) : nullptr;
  if (old != nullptr && old->definition.type != prepared.definition.type) {
    old = nullptr;
  }
  prepared.bytes = located.mount->pack().stored(*located.entry);
  const bool is_stored = located.entry->codec == Codec::stored;
  bool is_same = old != nullptr && is_stored && are_equal(old->bytes, prepared.bytes);
  if (!is_same) {
    const Result<std::span<const std::byte>> bytes = located.mount->read(*located.entry);
    if (!bytes) {
      return bytes.status();
    }
    prepared.bytes = *bytes;
    is_same = old != nullptr && !is_stored && are_equal(old->bytes, prepared.bytes);
  }
  prepared.change = is_same ? Change::none : Change::edited;
  return {};
}

/// Verifies a definition's own bytes, and finds its links and blobs.
Status Preparer::read_record(Prepared& prepared, Located located) const {
  const Id id(located.name());
  if (id.hash != located.entry->key) {
    return unusable(id, failure(ErrorCode::damaged, "its key is not the hash of its id"));
  }
  const Result<const layout::Type*> type = type_of(located);
  if (!type) {
    return type.status();
  }
  prepared.definition = {id, *type};
  const bool is_own = std::ranges::count(catalog_.own_types_, *type) > 0;
  Status status = is_own ? located.mount->check_layout(**type) : Status();
  if (status) {
    status = load(prepared, located);
  }
  if (!status) {
    return unusable(id, status);
  }
  prepared.definition.bytes = prepared.bytes.data();
  if (prepared.change == Change::none) {
    if (const Prepared& old = *before_->find(id.hash); old.bytes.data() == prepared.bytes.data()) {
      return copy_into(prepared.links, old.links) && copy_into(prepared.blobs, old.blobs)
                 ? Status()
                 : out_of_memory();
    }
  }
  status = verify_record(prepared.bytes, **type, prepared.links, prepared.blobs);
  return status ? status : unusable(id, status);
}

/// A blob is published at once, since it depends on nothing and deep checks look for it there.
Status Preparer::load_blob(Prepared& owner, const Pack& pack, Blob blob) {
  const Located located = edition_->order.locate(blob.hash);
  if (located.entry == nullptr && pack.is_for_server() &&
      edition_->order.home_of(blob.hash).empty()) {
    if (before_ != nullptr && before_->find(blob.hash) != nullptr) {
      owner.change = Change::edited;
    }
    return {};
  }
  if (located.entry == nullptr || located.entry->type != blob_entry_type) {
    char number[17];
    std::snprintf(number, sizeof number, "%016" PRIx64, blob.hash);
    return missing(owner.definition, "needs the blob", number, blob.hash);
  }
  if (edition_->prepared.find(blob.hash) == nullptr) {
    Allocator& allocator = catalog_.allocator();
    Owned<Prepared> loaded = make_owned<Prepared>(allocator, allocator, blob.hash);
    if (const Status status = loaded ? load(*loaded, located) : out_of_memory(); !status) {
      return unusable(owner.definition.id, status);
    }
    if (!edition_->prepared.publish({&loaded, 1})) {
      return out_of_memory();
    }
  }
  owner.change = std::max(owner.change, edition_->prepared.find(blob.hash)->change);
  return {};
}

Status Preparer::check_deeply(const Prepared& prepared) const {
  for (const DeepCheck& deep : catalog_.checks_) {
    if (prepared.definition.type->is_a(*deep.type)) {
      if (const Status status = deep.check(prepared.definition, catalog_); !status) {
        return status;
      }
    }
  }
  return {};
}

Status Preparer::check_target(const Definition& owner, const FoundLink& link,
                              Located target) const {
  if (!target.is_definition()) {
    return missing(owner, "links to", Quoted(link.target.name).text, link.target.hash);
  }
  const Result<const layout::Type*> type = type_of(target);
  const bool takes_any = link.type->id == content::GameData::layout_type.id;
  if (type && !takes_any && !(*type)->is_a(*link.type)) {
    return failure(ErrorCode::wrong_type, "%s links to %s, which is a %s and not a %s",
                   Quoted(owner.id.name).text, Quoted(link.target.name).text, (*type)->name,
                   link.type->name);
  }
  return type.status();
}

bool Preparer::enqueue(std::uint64_t key) {
  if (queued_.find(key) != nullptr || edition_->prepared.find(key) != nullptr) {
    return true;
  }
  Owned<Prepared> prepared = make_owned<Prepared>(catalog_.allocator(), catalog_.allocator(), key);
  Prepared** place = prepared && queue_.reserve(queue_.size() + 1) ? queued_.insert(key) : nullptr;
  if (place != nullptr) {
    *place = queue_.push_reserved(std::move(prepared)).get();
  }
  return place != nullptr;
}

Status Preparer::verify_and_follow(Prepared& prepared) {
  const Located located = edition_->order.locate(prepared.key);
  if (const Status status = read_record(prepared, located); !status) {
    return status;
  }
  for (const Blob blob : prepared.blobs) {
    if (const Status status = load_blob(prepared, located.mount->pack(), blob); !status) {
      return status;
    }
  }
  if (prepared.change != Change::none) {
    if (const Status status = check_deeply(prepared); !status) {
      return status;
    }
  }
  for (const FoundLink& link : prepared.links) {
    const Located target = edition_->order.locate(link.target.hash);
    if (const Status status = check_target(prepared.definition, link, target); !status) {
      return status;
    }
    if (!enqueue(link.target.hash)) {
      return out_of_memory();
    }
  }
  return {};
}

/// A loop has no depth, so it runs into the limit like any chain that is too long.
Status Preparer::measure_depth(Prepared& prepared, std::uint32_t above) {
  constexpr std::uint32_t limit = Catalog::max_containment_depth;
  if (prepared.depth != 0) {
    return {};
  }
  std::uint32_t below = 0;
  for (const FoundLink& link : prepared.links) {
    if (!link.contains || above + below >= limit) {
      continue;
    }
    Prepared* const* queued = queued_.find(link.target.hash);
    if (const Status status = queued != nullptr ? measure_depth(**queued, above + 1) : Status();
        !status) {
      return status;
    }
    const Prepared* part = queued != nullptr ? *queued : edition_->prepared.find(link.target.hash);
    below = std::max(below, part->depth);
  }
  if (above + below >= limit) {
    return failure(ErrorCode::limit_exceeded, "%s contains itself, or lies more than %u deep",
                   Quoted(prepared.definition.id.name).text, limit);
  }
  prepared.depth = below + 1;
  return {};
}

Status Preparer::verify_queue(bool may_lose) {
  for (const bool measures : {false, true}) {
    // NOLINTNEXTLINE(modernize-loop-convert): the queue grows as it is read.
    for (std::size_t next = 0; next < queue_.size(); ++next) {
      Prepared& prepared = *queue_[next];
      const Status status = measures ? measure_depth(prepared, 0) : verify_and_follow(prepared);
      if (status) {
        continue;
      }
      if (!may_lose || status.code() == ErrorCode::out_of_memory) {
        return status;
      }
      prepared.change = Change::gone;
      prepared.links.clear();
    }
  }
  return {};
}

Result<Definition> Preparer::prepare(Id id) {
  if (const Result<Located> located = locate_definition(id); !located) {
    return located.status();
  }
  if (const Status status = enqueue(id.hash) ? verify_queue(false) : out_of_memory(); !status) {
    return status;
  }
  if (!edition_->prepared.publish(queue_)) {
    return out_of_memory();
  }
  return catalog_.find(id);
}

Result<Definition> Preparer::verify_alone(Id id) {
  const Result<Located> located = locate_definition(id);
  if (!located) {
    return located.status();
  }
  Prepared prepared(catalog_.allocator(), id.hash);
  Status status = read_record(prepared, *located);
  const Pack& pack = located->mount->pack();
  bool has_blobs = true;
  for (std::size_t index = 0; status && index < prepared.blobs.size(); ++index) {
    const Blob blob = prepared.blobs[index];
    if (edition_->order.locate(blob.hash).entry == nullptr &&
        (!edition_->order.home_of(blob.hash).empty() ||
         (pack.is_patch() && !edition_->order.check_bases()))) {
      has_blobs = false;
    } else {
      status = load_blob(prepared, pack, blob);
    }
  }
  if (status && has_blobs) {
    status = check_deeply(prepared);
  }
  for (std::size_t index = 0; status && index < prepared.links.size(); ++index) {
    const FoundLink& link = prepared.links[index];
    if (const Located target = edition_->order.locate(link.target.hash); target.entry != nullptr) {
      status = check_target(prepared.definition, link, target);
    }
  }
  if (!status) {
    return status;
  }
  return prepared.definition;
}

}  // namespace kiln
