#include "scene/behaviours.h"

#include <algorithm>

#include "memory/failure.h"
#include "scene/scene.h"

namespace kiln {

struct BehaviourType {
  explicit BehaviourType(Allocator& allocator) : name(allocator) {}

  Array<char> name;
  Behaviours::Class made_as;  ///< Without `make` until it is registered.
  Behaviours::Ends in_tree;
  void* spare = nullptr;  ///< Unused blocks. Each begins with the address of the next.
};

Behaviours::Behaviours(Allocator& allocator)
    : allocator_(allocator), types_(allocator), by_name_(allocator) {}

Behaviours::~Behaviours() {
  trim();
}

Status Behaviours::register_class(std::string_view name, const Class& made_as) {
  if (name.empty() || name.find_first_of("./") != std::string_view::npos) {
    return failure(ErrorCode::invalid_argument,
                   "%s cannot name a behaviour: a name is not empty, and has no `.` or `/`",
                   Quoted(name).text);
  }
  if (is_registered(name)) {
    return failure(ErrorCode::invalid_state, "the behaviour %s is registered already",
                   Quoted(name).text);
  }
  BehaviourType* type = find_or_add(name);
  if (type == nullptr) {
    return out_of_memory();
  }
  type->made_as = made_as;
  return {};
}

bool Behaviours::is_registered(std::string_view name) const {
  BehaviourType* const* type = by_name_.find(Id(name).hash);
  return type != nullptr && (*type)->made_as.make != nullptr;
}

BehaviourRecord* Behaviours::make(Scene& scene, std::string_view name, Entity entity,
                                  bool& is_new_name) {
  is_new_name = by_name_.find(Id(name).hash) == nullptr;
  BehaviourType* type = find_or_add(name);
  if (spare_ == nullptr) {
    spare_ = make_owned<BehaviourRecord>(allocator_).release();
  }
  if (type == nullptr || spare_ == nullptr) {
    return nullptr;
  }
  const Class& made_as = type->made_as;
  void* block = type->spare;
  if (block != nullptr) {
    type->spare = *static_cast<void**>(block);
  } else if (made_as.make != nullptr) {
    block = allocator_.allocate(made_as.size, made_as.alignment);
    if (block == nullptr) {
      return nullptr;
    }
  }
  BehaviourRecord* record = std::exchange(spare_, spare_->next_unused);
  *record = {.scene = &scene, .type = type, .block = block, .entity = entity};
  if (block != nullptr) {
    record->object = made_as.make(block, made_as.context);
    record->object->record_ = record;
  }
  return record;
}

void Behaviours::bury(BehaviourRecord& record) {
  (first_buried_ == nullptr ? first_buried_ : last_buried_->next_unused) = &record;
  last_buried_ = &record;
}

void Behaviours::destroy_buried() {
  // A destructor may bury more.
  while (first_buried_ != nullptr) {
    BehaviourRecord& record = *std::exchange(first_buried_, first_buried_->next_unused);
    if (record.object != nullptr) {
      record.object->~Behaviour();
      new (record.block) void*(record.type->spare);
      record.type->spare = record.block;
    }
    record.next_unused = std::exchange(spare_, &record);
  }
}

void Behaviours::trim() {
  while (spare_ != nullptr) {
    ReturnToAllocator<BehaviourRecord>{&allocator_}(std::exchange(spare_, spare_->next_unused));
  }
  for (const Owned<BehaviourType>& type : types_) {
    while (type->spare != nullptr) {
      void* block = std::exchange(type->spare, *static_cast<void**>(type->spare));
      allocator_.release(block, type->made_as.size, type->made_as.alignment);
    }
  }
}

void Behaviours::update_lists(BehaviourRecord& record) {
  using enum BehaviourRecord::List;
  const Class& made_as = record.type->made_as;
  const bool steps = record.entered && record.stepping && record.object != nullptr;
  set_listed(record, physics_list, steppers_[physics_list], steps && made_as.physics_steps);
  set_listed(record, frame_list, steppers_[frame_list], steps && made_as.frame_steps);
  set_listed(record, type_list, record.type->in_tree, record.entered);
}

void Behaviours::step(BehaviourRecord::List list, double seconds) {
  const auto callback =
      list == BehaviourRecord::physics_list ? &Behaviour::physics_step : &Behaviour::frame_step;
  ++pass_;
  cursor_list_ = list;
  for (cursor_ = steppers_[list].first; cursor_ != nullptr;) {
    const BehaviourRecord& record = *std::exchange(cursor_, cursor_->neighbours[list].next);
    if (record.listed_in_pass != pass_) {
      (record.object->*callback)(seconds);
    }
  }
}

const BehaviourRecord* Behaviours::first_in_tree(std::string_view name) const {
  BehaviourType* const* type = by_name_.find(Id(name).hash);
  return type == nullptr ? nullptr : (*type)->in_tree.first;
}

std::string_view Behaviours::name(const BehaviourRecord& record) {
  return {record.type->name.data(), record.type->name.size()};
}

std::size_t Behaviours::bytes(const BehaviourRecord& record) {
  return sizeof record + (record.object != nullptr ? record.type->made_as.size : 0);
}

BehaviourType* Behaviours::find_or_add(std::string_view name) {
  if (BehaviourType** known = by_name_.find(Id(name).hash)) {
    return *known;
  }
  Owned<BehaviourType> type = make_owned<BehaviourType>(allocator_, allocator_);
  const bool has_room = type && type->name.resize(name.size()) && types_.reserve(types_.size() + 1);
  BehaviourType** place = has_room ? by_name_.insert(Id(name).hash) : nullptr;
  if (place == nullptr) {
    return nullptr;
  }
  std::ranges::copy(name, type->name.data());
  *place = types_.push_reserved(std::move(type)).get();
  return *place;
}

void Behaviours::set_listed(BehaviourRecord& record, BehaviourRecord::List list, Ends& ends,
                            bool listed) {
  BehaviourRecord::Neighbours& own = record.neighbours[list];
  if (own.listed == listed) {
    return;
  }
  if (listed) {
    own = {ends.last, nullptr, true};
    (ends.last == nullptr ? ends.first : ends.last->neighbours[list].next) = &record;
    ends.last = &record;
    record.listed_in_pass = pass_;
    return;
  }
  if (cursor_ == &record && cursor_list_ == list) {
    cursor_ = own.next;
  }
  (own.previous == nullptr ? ends.first : own.previous->neighbours[list].next) = own.next;
  (own.next == nullptr ? ends.last : own.next->neighbours[list].previous) = own.previous;
  own = {};
}

Entity Behaviour::entity() const {
  // The game gets no handle to what waits in a pool or for a level change, so cannot free or use
  // it.
  const bool is_hidden = record_ == nullptr || (record_->phases_done == 0 &&
                                                record_->scene->tree.is_stored(record_->entity));
  return is_hidden ? Entity{} : record_->entity;
}

Entities Behaviour::entities() const {
  return Entities(*record_->scene);
}

std::string_view Behaviour::type_name() const {
  return record_ != nullptr ? Behaviours::name(*record_) : std::string_view();
}

Property Behaviour::property(std::string_view field) const {
  if (record_ == nullptr || !record_->scene->tree.alive(record_->entity)) {
    return {};
  }
  const Property* found =
      record_->scene->tree.properties().find(record_->entity.index, {type_name(), ".", field});
  return found != nullptr ? *found : Property();
}

void Behaviour::set_stepping(bool stepping) {
  if (record_ != nullptr) {
    record_->stepping = stepping;
    record_->scene->behaviours.update_lists(*record_);
  }
}

}  // namespace kiln
