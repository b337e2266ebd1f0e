#include "scene/passage.h"

#include <array>

#include "scene/tree_walk.h"

namespace kiln {
namespace {

constexpr std::array phases{&Behaviour::post_create, &Behaviour::construct,
                            &Behaviour::pre_initialize, &Behaviour::initialize,
                            &Behaviour::post_initialize};
constexpr std::size_t phases_of_construction = 2;

// Each callback is noted as made before it is, so that one which re-enters does not repeat it.

void call(BehaviourRecord& record, void (Behaviour::*callback)()) {
  if (record.object != nullptr) {
    (record.object->*callback)();
  }
}

void run_phases(BehaviourRecord& record, std::size_t count) {
  while (record.phases_done < count && record.scene->tree.alive(record.entity)) {
    const std::size_t phase = record.phases_done++;
    call(record, phase == 0 && record.loaded ? &Behaviour::post_load : phases[phase]);
  }
}

void enter(BehaviourRecord& record) {
  run_phases(record, phases.size());
  if (!record.entered && record.scene->tree.admits_children(record.entity)) {
    record.entered = true;
    record.scene->behaviours.update_lists(record);
    call(record, &Behaviour::enter_tree);
  }
}

void make_ready(BehaviourRecord& record) {
  if (record.entered && record.scene->tree.presence(record.entity) == Presence::inside &&
      !std::exchange(record.readied, true)) {
    call(record, &Behaviour::ready);
  }
}

/// The behaviours of one entry that have yet to begin play.
class Newcomers {
 public:
  /// Returns whether it was not waiting already.
  bool add(BehaviourRecord& record) {
    if (record.begun || std::exchange(record.waits_to_begin, true)) {
      return false;
    }
    record.next_to_begin = nullptr;
    (first_ == nullptr ? first_ : last_->next_to_begin) = &record;
    last_ = &record;
    return true;
  }

  bool add_below(EntityTree& tree, Entity top) {
    bool added = false;
    for (Entity at = top; tree.alive(at); at = tree.next(at, top)) {
      for (BehaviourRecord* record = tree.state(at)->behaviours; record != nullptr;
           record = record->next) {
        added |= add(*record);
      }
    }
    return added;
  }

  void run_phases_until(std::size_t count) const {
    for (std::size_t done = 1; done <= count; ++done) {
      for (BehaviourRecord* record = first_; record != nullptr; record = record->next_to_begin) {
        run_phases(*record, done);
      }
    }
  }

  void begin_play() {
    while (first_ != nullptr) {
      BehaviourRecord& record = *std::exchange(first_, first_->next_to_begin);
      record.waits_to_begin = false;
      make_ready(record);
      if (record.entered && record.readied && record.scene->tree.in_tree(record.entity) &&
          !std::exchange(record.begun, true)) {
        call(record, &Behaviour::begin_play);
      }
    }
  }

 private:
  BehaviourRecord* first_ = nullptr;
  BehaviourRecord* last_ = nullptr;
};

struct EnterPass {
  static constexpr Presence mark = Presence::entering;
  static constexpr bool backwards = false;
  static bool wants(const EntityState& state) {
    return state.presence == mark || (state.presence == Presence::outside && !state.doomed);
  }

  void before(Entity entity) const {
    if (EntityState& asked = *scene.tree.state(entity);
        std::exchange(asked.ready_requested, false)) {
      asked.readied = false;
      for (BehaviourRecord* record = asked.behaviours; record != nullptr; record = record->next) {
        record->readied = false;
      }
    }
    scene.tree.state(entity)->half_out = false;
    const EntityState state = *scene.tree.state(entity);
    scene.tree.announce(entity, Event::Kind::enter);
    if (state.plan != nullptr) {
      scene.keeper->entering(entity);
    }
    // Only what a callback has added since the entry began has phases left.
    scene.tree.state(entity)->catching_up = true;
    for (BehaviourRecord* record = state.behaviours; record != nullptr; record = record->next) {
      run_phases(*record, phases.size());
    }
    if (EntityState* after = scene.tree.state(entity)) {
      after->catching_up = false;
    }
    for (BehaviourRecord* record = state.behaviours; record != nullptr; record = record->next) {
      newcomers.add(*record);
      enter(*record);
    }
  }
  void after(Entity /*entity*/) const {}

  Scene& scene;
  Newcomers& newcomers;
};

struct ReadyPass {
  static constexpr Presence mark = Presence::readying;
  static constexpr bool backwards = false;
  static bool wants(const EntityState& state) {
    return state.presence == mark || state.presence == Presence::entering;
  }

  void before(Entity /*entity*/) const {}
  void after(Entity entity) const {
    EntityState& state = *scene.tree.state(entity);
    state.presence = Presence::inside;
    if (!std::exchange(state.readied, true)) {
      scene.tree.announce(entity, Event::Kind::ready);
    }
    const bool spawned = state.spawned;
    for (BehaviourRecord* record = state.behaviours; record != nullptr; record = record->next) {
      newcomers.add(*record);
      make_ready(*record);
    }
    if (spawned && scene.tree.in_tree(entity)) {
      scene.keeper->ready(entity);
    }
  }

  Scene& scene;
  Newcomers& newcomers;
};

struct ExitPass {
  static constexpr Presence mark = Presence::leaving;
  static constexpr bool backwards = true;
  static bool wants(const EntityState& state) {
    return state.presence != Presence::outside || state.half_out;
  }

  void before(Entity /*entity*/) const {}
  void after(Entity entity) const {
    EntityState& state = *scene.tree.state(entity);
    state.presence = Presence::outside;
    if (!std::exchange(state.half_out, false)) {
      scene.tree.announce(entity, Event::Kind::exit);
    }
    // If one behaviour puts the entity back, the others have never left. If it frees the entity or
    // an ancestor, that walk has the others exit first.
    for (BehaviourRecord* record = state.behaviours; record != nullptr; record = record->next) {
      if (!scene.tree.in_tree(entity) && std::exchange(record->entered, false)) {
        scene.behaviours.update_lists(*record);
        set_half_out(entity, record->next != nullptr);
        call(*record, &Behaviour::exit_tree);
        set_half_out(entity, false);
      }
    }
  }
  void set_half_out(Entity entity, bool half_out) const {
    if (EntityState* state = scene.tree.state(entity)) {
      state->half_out = half_out;
    }
  }

  Scene& scene;
};

}  // namespace

void enter_tree(Scene& scene, Entity top) {
  EntityTree& tree = scene.tree;
  const auto is_due = [&] { return !tree.in_tree(top) && tree.admits_children(tree.parent(top)); };
  if (!is_due()) {
    return;
  }
  Newcomers newcomers;
  while (newcomers.add_below(tree, top)) {
    newcomers.run_phases_until(phases_of_construction);
  }
  newcomers.run_phases_until(phases.size());
  if (is_due()) {
    TreeWalk(tree, top, EnterPass{scene, newcomers}).run();
    TreeWalk(tree, top, ReadyPass{scene, newcomers}).run();
  }
  newcomers.begin_play();
}

void exit_tree(Scene& scene, Entity top) {
  TreeWalk(scene.tree, top, ExitPass{scene}).run();
}

void catch_up(Scene& scene, BehaviourRecord& record) {
  if (!scene.tree.admits_children(record.entity)) {
    return;
  }
  enter(record);
  // An entry that is still under way does the rest.
  if (scene.tree.presence(record.entity) == Presence::inside) {
    Newcomers newcomers;
    newcomers.add(record);
    newcomers.begin_play();
  }
}

}  // namespace kiln
