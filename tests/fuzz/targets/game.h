// A game that plays whatever it is given, and reads all that the runtime hands back.
#pragma once

#include <cstddef>
#include <vector>

#include "fuzz/targets/input.h"
#include "kiln/property.h"
#include "kiln/simple_services.h"
#include "kiln/world.h"

namespace kiln::fuzz {

/// For a call that sets a target up, and so must succeed.
inline void must(const Status& status) {
  ensure(static_cast<bool>(status), "the runtime refuses a seed", status.message());
}
template <class T>
T must(Result<T> result) {
  must(result.status());
  return std::move(*result);
}

/// Its memory and its work have ceilings, so that no input takes long for asking for much.
class Game {
 public:
  explicit Game(WorldOptions options = {});

  /// Prepares a definition, and starts it in the way that suits its type.
  Status start(Id id);
  /// Plays frames of four fixed steps.
  void play(int frames);
  /// Ends all that lives, gracefully.
  void stop();
  /// Reads the entities from `root` down, and returns how many there are.
  std::size_t read_entities(Entity root);
  /// Destroys the world, which must give back all of its memory.
  void finish();

  World& world() { return *world_; }

 private:
  struct Memory final : Allocator {
    void* allocate(std::size_t size, std::size_t alignment) override;
    void release(void* block, std::size_t size, std::size_t alignment) override;

    std::size_t held = 0;
  };

  void start_on_host(const Definition& definition);
  void read_frame(const Frame& frame);
  void read_property(const Property& property);
  /// Copies the items, so that ASan sees whether they are there.
  void read(const auto& items);

  Memory memory_;
  SphereCollider ball_{{0, 1, 0}, 0.5F};
  ParticleCollider* colliders_[1] = {&ball_};
  SimplePhysics physics_{colliders_};
  AttractorField field_{{1, 0, 0}, 3};
  std::optional<World> world_;
  Scope host_;
  std::size_t work_ = 0;
  std::vector<std::byte> copy_;
};

}  // namespace kiln::fuzz
