// A world's runner, and all that the steps of content find through it.
#pragma once

#include <cstdint>

#include "director/director.h"
#include "director/registry.h"
#include "kiln/sequences.h"
#include "memory/hash_map.h"
#include "sequence/engine.h"

namespace kiln::directing {

/// It is a service of its runner, so a translated sequence holds no pointer into a world.
class Studio final : sequencing::SourceWatch {
 public:
  Studio(const DirectorScene& given, SequenceRunner own_runner);
  Studio(const Studio&) = delete;
  Studio& operator=(const Studio&) = delete;
  ~Studio();

  /// Must succeed once before any other use.
  [[nodiscard]] bool connect();
  /// That of the run's world. On a runner of no world it is null, and the step has failed.
  static Studio* of(SequenceContext& run);

  /// Translates a `GameDataSequence` and those that it nests, once for each set of packs.
  Result<Sequence> get(Id id);
  /// Tells the world's log and the runner's bus.
  Status publish(SequenceContext& run, Id event);

  DirectorScene scene;
  Registry registry;
  HashMap<Sequence> translated;  ///< By id.
  SequenceRunner runner;
  sequencing::Engine& engine = sequencing::Engine::of(runner);

 private:
  Result<std::uint64_t> watch(SequenceSource source, SequenceRun run) override;
  void unwatch(std::uint64_t token) override;
  SequenceRun next_orphan() override;

  Subscription warnings_;
  Subscription endings_;
};

}  // namespace kiln::directing
