#include "kiln/content.h"

#include "memory/failure.h"
#include "world/state.h"

namespace kiln {
namespace {

Status mount_opened(Catalog& catalog, Result<Pack> pack) {
  return pack ? catalog.mount(std::move(*pack)) : pack.status();
}

}  // namespace

Content World::content() {
  return Content(state_->catalog);
}

Status Content::mount(const char* path) {
  if (path == nullptr) {
    return {ErrorCode::invalid_argument, "the path of a pack is null"};
  }
  return mount_opened(*catalog_, Pack::open_file(path));
}

Status Content::mount(std::span<const std::byte> bytes) {
  return mount_opened(*catalog_, Pack::open_memory(bytes));
}

Status Content::add_types(std::span<const layout::Type* const> types) {
  return catalog_->add_types(types);
}

Result<Definition> Content::prepare(Id id) {
  return catalog_->prepare(id);
}

std::span<const std::byte> Content::blob(Blob blob) const {
  return catalog_->blob(blob);
}

Result<Definition> Content::prepare_as(Id id, const layout::Type& type) {
  Result<Definition> definition = prepare(id);
  if (definition && !definition->type->is_a(type)) {
    return failure(ErrorCode::wrong_type, "%s is a %s, not a %s", Quoted(definition->id.name).text,
                   definition->type->name, type.name);
  }
  return definition;
}

}  // namespace kiln
