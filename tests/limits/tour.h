// A game, with its server, that goes round and round through every facet of the runtime.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "kiln/replication.h"
#include "kiln/world.h"
#include "support/journal.h"
#include "support/scenario.h"

namespace kiln::test {

/// The tour's content, in two versions that differ in nearly every definition.
struct TourPacks {
  TourPacks();

  ScenarioProject project;
  std::string live_path = project.path("live.kpak");
  std::array<std::string, 2> versions;
};

class Tour {
 public:
  /// One call of the API. If it fails, it may be made again.
  struct Act {
    std::string name;
    std::function<Status()> call;
  };

  Tour(const TourPacks& packs, Allocator& allocator, Jobs* jobs = nullptr);
  Tour(const Tour&) = delete;
  Tour& operator=(const Tour&) = delete;

  /// Makes the worlds, and connects them.
  std::vector<Act> opening();
  /// Leaves nothing but a level behind, once what it killed has faded. Each time, its names and
  /// ids are new.
  std::vector<Act> round();

  /// Steps both worlds, and writes the draw lists.
  void play_frame(double seconds);
  /// How many of each thing there are, and how many the latest frame showed.
  std::string census();
  Content content() { return world_->content(); }

  int warnings = 0;  ///< How often a world has said that something is amiss.

 private:
  void add_actors(std::vector<Act>& acts);
  void add_prefabs(std::vector<Act>& acts);
  void add_effects(std::vector<Act>& acts);
  void add_replication(std::vector<Act>& acts);
  void add_endings(std::vector<Act>& acts);
  std::string fresh(std::string_view name) const;
  Actor actor(Id id) { return world_->actors().find(hero_, id); }

  const TourPacks& packs_;
  Allocator& allocator_;
  Jobs* jobs_;
  Journal journal_{.wanted = ""};
  std::optional<World> world_;
  std::optional<World> server_world_;
  std::optional<ReplicationServer> server_;
  std::optional<ReplicationClient> client_;
  std::uint64_t rounds_ = 0;
  Frame frame_;

  ClientId player_;
  Scope hero_;
  Scope remote_;
  Entity guard_;
  Entity copy_;
  Entity pooled_;
  Effect effect_;
  std::span<const std::byte> saved_;
  std::span<const std::byte> message_;
};

}  // namespace kiln::test
