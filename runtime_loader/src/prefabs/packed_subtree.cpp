// A live subtree as a pack with one prefab, and back. Tools read it as they read any pack.
#include <algorithm>

#include "kiln/content/prefabs.h"
#include "math/float_mode.h"
#include "memory/failure.h"
#include "pack/catalog.h"
#include "pack/hash.h"
#include "pack/pack.h"
#include "pack/pack_writer.h"
#include "pack/verifier.h"
#include "prefabs/subtree_writer.h"
#include "prefabs/workshop.h"

namespace kiln {
namespace {

constexpr Id saved_id = "PackedEntity";
const layout::Type& saved_type() {
  return content::GameDataPrefab::layout_type;
}

/// Prepares what is made along with the entities. A property's link is followed only when used.
Status check_record(Workshop& workshop, std::span<const std::byte> record) {
  Array<FoundLink> links(workshop.allocator);
  Array<Blob> blobs(workshop.allocator);
  if (Status status = verify_record(record, saved_type(), links, blobs); !status) {
    return status;
  }
  for (const FoundLink& link : links) {
    if (!link.contains) {
      continue;
    }
    const Result<Definition> target = workshop.scene.catalog.prepare(link.target);
    if (!target) {
      return target.status();
    }
    if (!target->type->is_a(*link.type)) {
      return failure(ErrorCode::wrong_type, "%s is a %s, not a %s", Quoted(target->id.name).text,
                     target->type->name, link.type->name);
    }
  }
  return {};
}

Result<Blueprint*> read_packed(Workshop& workshop, std::span<const std::byte> bytes) {
  Array<std::byte, pack_alignment> aligned(workshop.allocator);
  if (!aligned.resize(bytes.size())) {
    return out_of_memory();
  }
  std::ranges::copy(bytes, aligned.data());
  const Result<Pack> pack = Pack::open_memory(aligned);
  if (!pack) {
    return pack.status();
  }
  const PackEntry* entry = pack->find(saved_id.hash);
  if (entry == nullptr || entry->type != saved_type().id) {
    return Status(ErrorCode::wrong_type, "the bytes are a pack, but not a packed subtree");
  }
  const Result<std::span<const std::byte>> record = pack->read(*entry);
  if (Status status = record ? check_record(workshop, *record) : record.status(); !status) {
    return status;
  }
  return workshop.blueprints.acquire_unlisted({saved_id, &saved_type(), record->data()});
}

Status wrap_in_pack(std::span<const std::byte> record, Array<std::byte, 16>& bytes) {
  PackItem item{.key = saved_id.hash,
                .type = saved_type().id,
                .name = saved_id.name,
                .bytes = record,
                .hash = hash_bytes(record)};
  const Result<PackLayout> layout = lay_out_pack({&item, 1}, bytes.allocator());
  if (!layout) {
    return layout.status();
  }
  bytes.clear();
  for (const std::span<const std::byte> piece : layout->pieces) {
    if (!bytes.resize(bytes.size() + piece.size())) {
      return out_of_memory();
    }
    std::ranges::copy(piece, bytes.end() - piece.size());
  }
  return {};
}

}  // namespace

Result<std::span<const std::byte>> Prefabs::pack(Entity root) {
  RecordWriter out(workshop_->allocator);
  Status status = write_subtree(workshop_->scene, root, out);
  if (status) {
    status = check_record(*workshop_, out.bytes());  // What could not be loaded is not saved.
  }
  if (status) {
    status = wrap_in_pack(out.bytes(), workshop_->packed);
  }
  if (!status) {
    return status;
  }
  return std::span<const std::byte>(workshop_->packed);
}

Result<Entity> Prefabs::instantiate_packed(std::span<const std::byte> bytes) {
  const FloatMode mode;
  return hand_over(*workshop_,
                   kiln::instantiate(*workshop_, read_packed(*workshop_, bytes), false));
}

}  // namespace kiln
