#include "director/registry.h"

#include "memory/failure.h"

namespace kiln::directing {
namespace {

const char* noun_of(Registry::Role role) {
  return role == Registry::Role::condition ? "condition" : "action";
}

}  // namespace

Registry::~Registry() {
  for (detail::Operation* operation : owned_) {
    operation->destroy(owned_.allocator());
  }
}

Status Registry::add(std::string_view name, const Routine& routine) {
  if (routine.operation == nullptr) {
    return out_of_memory();
  }
  Routine* entry =
      owned_.reserve(owned_.size() + 1) ? table_of(routine.role).insert(Id(name).hash) : nullptr;
  if (entry != nullptr && entry->operation == nullptr) {
    *entry = routine;
    owned_.push_reserved(routine.operation);
    return {};
  }
  routine.operation->destroy(owned_.allocator());
  return entry == nullptr ? out_of_memory()
                          : failure(ErrorCode::invalid_state, "the %s %s is registered already",
                                    noun_of(routine.role), Quoted(name).text);
}

Registry::Routine Registry::find(SequenceContext& run, Role role, Id name) {
  if (const Routine* known = table_of(role).find(name.hash)) {
    return *known;
  }
  if (name && table_of(role).insert(name.hash) != nullptr) {
    run.warn(failure(ErrorCode::not_found, "the game has registered no %s %s, so it %s",
                     noun_of(role), Quoted(name.name).text,
                     role == Role::condition ? "is false" : "does nothing")
                 .message());
  }
  return {};
}

}  // namespace kiln::directing
