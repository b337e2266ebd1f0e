#include "scene/behaviours.h"

#include <algorithm>

#include "memory/failure.h"
#include "memory/prefetch.h"
#include "scene/scene.h"

namespace kiln {

struct BehaviourType {
  explicit BehaviourType(Allocator& allocator) : name(allocator) {}

  Array<char> name;
  Behaviours::Class made_as;  ///< Without `make` until it is registered.
  Behaviours::Ends in_tree;
  void* spare = nullptr;        ///< Unused blocks. Each begins with the address of the next.
  std::size_t block_count = 0;  ///< Used or not.
};

namespace {

void set_in_tree(BehaviourRecord& record, bool listed) {
  BehaviourRecord::Neighbours& own = record.of_type;
  Behaviours::Ends& ends = record.type->in_tree;
  if (own.listed == listed) {
    return;
  }
  if (listed) {
    own = {ends.last, nullptr, true};
    (ends.last == nullptr ? ends.first : ends.last->of_type.next) = &record;
    ends.last = &record;
    return;
  }
  (own.previous == nullptr ? ends.first : own.previous->of_type.next) = own.next;
  (own.next == nullptr ? ends.last : own.next->of_type.previous) = own.previous;
  own = {};
}

/// Allocates blocks in runs of up to a page, so that small objects lie side by side and not each
/// between two records. They stay separate blocks, so that any one can be given back.
bool add_spare_blocks(BehaviourType& type, Allocator& allocator) {
  constexpr std::size_t page = 4096;
  const std::size_t run = std::min(type.block_count / 8, page / type.made_as.size) + 1;
  for (std::size_t made = 0; made < run; ++made) {
    void* block = allocator.allocate(type.made_as.size, type.made_as.alignment);
    if (block == nullptr) {
      return false;
    }
    type.spare = new (block) void*(type.spare);
    ++type.block_count;
  }
  return true;
}

}  // namespace

Behaviours::Behaviours(Allocator& allocator)
    : allocator_(allocator),
      types_(allocator),
      by_name_(allocator),
      steppers_{{Array<Behaviour*>(allocator)}, {Array<Behaviour*>(allocator)}} {}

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
  const auto makes_room = [&](Steppers& list) {
    return list.objects.reserve(2 * (record_count_ + 1));
  };
  if (type == nullptr || spare_ == nullptr || !std::ranges::all_of(steppers_, makes_room)) {
    return nullptr;
  }
  const Class& made_as = type->made_as;
  if (type->spare == nullptr && made_as.make != nullptr && !add_spare_blocks(*type, allocator_)) {
    return nullptr;
  }
  void* block = type->spare;
  BehaviourRecord* record = std::exchange(spare_, spare_->next_unused);
  ++record_count_;
  *record = {.scene = &scene, .type = type, .block = block, .entity = entity};
  if (block != nullptr) {
    type->spare = *static_cast<void**>(block);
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
    --record_count_;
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
      --type->block_count;
    }
  }
}

void Behaviours::update_lists(BehaviourRecord& record) {
  using enum BehaviourRecord::List;
  const Class& made_as = record.type->made_as;
  const bool steps = record.entered && record.stepping && record.object != nullptr;
  set_stepping(record, physics_list, steps && made_as.physics_steps);
  set_stepping(record, frame_list, steps && made_as.frame_steps);
  set_in_tree(record, record.entered);
}

void Behaviours::step(BehaviourRecord::List list, double seconds) {
  const auto callback =
      list == BehaviourRecord::physics_list ? &Behaviour::physics_step : &Behaviour::frame_step;
  Steppers& steppers = steppers_[list];
  if (steppers.objects.size() > steppers.count * 5 / 4) {
    close_gaps(list);
  }
  steppers.end = steppers.objects.size();
  for (steppers.cursor = 0; steppers.cursor < steppers.end;) {
    constexpr std::size_t lead = 16;
    prefetch_bytes(steppers.objects[std::min(steppers.cursor + lead, steppers.end - 1)], 1);
    if (Behaviour* object = steppers.objects[steppers.cursor++]) {
      (object->*callback)(seconds);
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

void Behaviours::set_stepping(BehaviourRecord& record, BehaviourRecord::List list, bool steps) {
  Steppers& steppers = steppers_[list];
  std::uint32_t& place = record.places[list];
  if (steps && place == BehaviourRecord::unlisted) {
    if (steppers.objects.size() == steppers.objects.capacity()) {
      close_gaps(list);
    }
    place = static_cast<std::uint32_t>(steppers.objects.size());
    steppers.objects.push_reserved(record.object);
    ++steppers.count;
  } else if (!steps && place != BehaviourRecord::unlisted) {
    steppers.objects[std::exchange(place, BehaviourRecord::unlisted)] = nullptr;
    --steppers.count;
  }
}

/// A pass that is under way goes on with the same objects.
void Behaviours::close_gaps(BehaviourRecord::List list) {
  Steppers& steppers = steppers_[list];
  const std::size_t cursor = steppers.cursor;
  const std::size_t end = steppers.end;
  std::uint32_t kept = 0;
  for (std::size_t place = 0; place < steppers.objects.size(); ++place) {
    if (Behaviour* object = steppers.objects[place]) {
      object->record_->places[list] = kept;
      steppers.objects[kept++] = object;
    } else {
      steppers.cursor -= place < cursor ? 1 : 0;
      steppers.end -= place < end ? 1 : 0;
    }
  }
  steppers.objects.truncate(kept);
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
