// Random changes to the tree, also from inside every callback, beside a model of plain pointers.
#include <algorithm>
#include <deque>
#include <vector>

#include "scene/noted_world.h"
#include "support/random.h"

namespace kiln::test {
namespace {

struct ModelEntity {
  Entity handle;
  ModelEntity* parent = nullptr;
  std::vector<ModelEntity*> children;
  float x = 0;
  bool alive = true;
  bool queued = false;
  bool entered = false;
  bool is_root = false;
  int readies = 0;
  int begins = 0;
  std::string phases;

  bool is_within(const ModelEntity& top) const {
    return this == &top || (parent != nullptr && parent->is_within(top));
  }
  bool is_below_root() const { return is_root || (parent != nullptr && parent->is_below_root()); }
  float global_x() const { return x + (parent != nullptr ? parent->global_x() : 0); }
  void move_to(ModelEntity* above) {
    if (parent != nullptr) {
      std::erase(parent->children, this);
    }
    parent = above;
    if (parent != nullptr) {
      parent->children.push_back(this);
    }
  }
  void free() {
    while (!children.empty()) {
      children.back()->free();
    }
    move_to(nullptr);
    alive = false;
  }
};

/// A call unlinks after the exits that it causes, and links before the entries. So the model
/// makes a pending move at the first callback that finds it made, or else once the call is over.
class Shuffler : public NotedWorld {
 public:
  explicit Shuffler(std::uint64_t seed) : random_(seed) {
    all_.push_back({.handle = root, .entered = true, .is_root = true});
    journal.wanted = "";
    journal.then = [this](std::string_view callback, Behaviour& note) { hear(callback, note); };
  }
  Shuffler(const Shuffler&) = delete;
  Shuffler& operator=(const Shuffler&) = delete;
  ~Shuffler() { journal.then = nullptr; }

  void play_round() {
    mischief_left_ = 6;
    if (random_.chance(8)) {
      step_frame();
    } else {
      change();
    }
    compare();
  }

  int nested_changes = 0;

 private:
  struct Move {
    ModelEntity* entity;
    ModelEntity* parent;
    bool made = false;
  };

  ModelEntity& any() {
    std::vector<ModelEntity*> near;
    for (ModelEntity& each : all_) {
      if (each.alive && (speaker_ == nullptr || random_.chance(4) || each.is_within(*speaker_) ||
                         speaker_->is_within(each) || each.parent == speaker_->parent)) {
        near.push_back(&each);
      }
    }
    return near.empty() || random_.chance(30) ? all_[random_.below(all_.size())]
                                              : *random_.pick(near);
  }

  void change() {
    ModelEntity& entity = any();
    const std::size_t choice = random_.below(entities.count() < 12 ? 16 : 11);
    if (choice < 5) {
      move(entity, any());
    } else if (choice < 7) {
      if (entities.remove_child(entity.handle)) {
        entity.move_to(nullptr);
      }
    } else if (choice < 8) {
      if (entities.destroy(entity.handle)) {
        entity.free();
      }
    } else if (choice < 9) {
      entity.queued |= static_cast<bool>(entities.queue_free(entity.handle));
    } else if (choice < 10) {
      const auto x = static_cast<float>(random_.below(9));
      entity.x = entities.set_position(entity.handle, {x, 0, 0}) ? x : entity.x;
    } else {
      all_.push_back({.handle = make("Node")});
      move(all_.back(), entity);
    }
  }

  void move(ModelEntity& entity, ModelEntity& parent) {
    const bool possible =
        entity.alive && parent.alive && !entity.is_root && !parent.is_within(entity);
    moves_.push_back({&entity, &parent});
    const Status status = entities.reparent(entity.handle, parent.handle);
    const bool made = moves_.back().made;
    moves_.pop_back();
    if (status && !made) {
      entity.move_to(&parent);
    } else if (!status && entity.alive && !entities.parent(entity.handle)) {
      entity.move_to(nullptr);  // Its exit took the new parent away.
    }
    if (!possible || mischief_left_ == 6) {
      REQUIRE(static_cast<bool>(status) == possible);
    }
  }

  void step_frame() {
    frame();
    forget_freed();
    for (const ModelEntity& each : all_) {
      REQUIRE((!each.alive || !each.queued));
    }
  }

  void forget_freed() {
    for (ModelEntity& each : all_) {
      if (each.alive && each.queued && !entities.alive(each.handle)) {
        each.free();
      }
    }
  }

  void hear(std::string_view callback, Behaviour& note) {
    forget_freed();
    if (!moves_.empty() && !moves_.back().made && callback != "exit") {
      moves_.back().entity->move_to(moves_.back().parent);
      moves_.back().made = true;
    }
    ModelEntity& entity = *std::ranges::find(all_, note.entity(), &ModelEntity::handle);
    check_order(callback, entity);
    ModelEntity* const outer = std::exchange(speaker_, &entity);
    while (
        mischief_left_ > 0 &&
        random_.chance(callback == "enter" || callback == "exit" || callback == "ready" ? 3 : 12)) {
      --mischief_left_;
      ++nested_changes;
      change();
    }
    speaker_ = outer;
  }

  static void check_order(std::string_view callback, ModelEntity& entity) {
    REQUIRE(entity.alive);
    if (callback == "enter") {
      REQUIRE(entity.phases == "crcobeinaf");
      REQUIRE((entity.is_below_root() && entity.parent->entered));
      REQUIRE_FALSE(std::exchange(entity.entered, true));
    } else if (callback == "exit") {
      REQUIRE(std::ranges::none_of(entity.children, &ModelEntity::entered));
      REQUIRE(std::exchange(entity.entered, false));
    } else if (callback == "ready") {
      REQUIRE((entity.entered && ++entity.readies == 1));
    } else if (callback == "begin") {
      REQUIRE((entity.entered && entity.readies == 1 && ++entity.begins == 1));
    } else if (callback == "physics" || callback == "frame") {
      REQUIRE((entity.entered && entity.begins == 1));
    } else {
      entity.phases += callback.substr(0, 2);
    }
  }

  void compare() {
    int alive = 0;
    std::size_t detached = 0;
    bool agrees = true;
    for (const ModelEntity& each : all_) {
      agrees &= entities.alive(each.handle) == each.alive && (each.alive || !each.entered);
      if (!each.alive || each.is_root || !agrees) {
        continue;
      }
      ++alive;
      detached += each.parent == nullptr ? 1 : 0;
      agrees &=
          entities.parent(each.handle) == (each.parent != nullptr ? each.parent->handle : Entity{});
      agrees &= entities.in_tree(each.handle) == each.is_below_root() &&
                each.entered == each.is_below_root();
      agrees &= !each.entered || (each.readies == 1 && each.begins == 1);
      agrees &= entities.global_transform(each.handle)->origin.x == each.global_x();
      agrees &= each.parent == nullptr ||
                entities.find(entities.name(each.handle), each.parent->handle) == each.handle;
      Entity child = entities.first_child(each.handle);
      for (const ModelEntity* expected : each.children) {
        agrees &= std::exchange(child, entities.next_sibling(child)) == expected->handle;
      }
    }
    REQUIRE(agrees);
    REQUIRE(journal.live == alive);
    REQUIRE(entities.detached({}) == detached);
  }

  Random random_;
  std::deque<ModelEntity> all_;
  std::vector<Move> moves_;
  ModelEntity* speaker_ = nullptr;
  int mischief_left_ = 0;
};

TEST_CASE("random changes, from inside callbacks too, agree with a simple model") {
  int nested_changes = 0;
  for (std::uint64_t seed = 1; seed <= 300; ++seed) {
    CAPTURE(seed);
    Shuffler shuffler(seed);
    for (int round = 0; round < 120; ++round) {
      shuffler.play_round();
    }
    nested_changes += shuffler.nested_changes;
  }
  CHECK(nested_changes > 10'000);
}

}  // namespace
}  // namespace kiln::test
