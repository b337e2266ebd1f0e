// One play of a preview's subject, in a world of its own. It stands in for the game where that
// would have to supply something: a unit for a model, a host for a modifier, ends for a beam.
#pragma once

#include <memory>

#include "inspect/simulation_subject.h"
#include "kiln/animations.h"
#include "preview/preview.h"

namespace kiln::preview {

/// A world with `packs` mounted and their types added.
World open_world(const PackSet& packs, const WorldOptions& options = {});

/// Whether a `Performance` can play it.
bool can_perform(const Definition& definition);

/// Every call may throw `ContentError` or `UsageError`.
class Performance {
 public:
  /// The arguments must outlive it.
  Performance(const PackSet& packs, const PreviewRequest& request, Jobs& jobs);

  /// Plays on until `step` fixed steps have passed in all.
  void advance_to(int step);
  /// Steps never see the viewpoint, so nothing pauses, and the state is that of `kiln simulate`.
  Frame frame(const std::optional<Viewpoint>& viewpoint = {});

  World& world() { return world_; }
  /// The actors that show a model, with that model.
  std::vector<std::pair<Actor, content::GameDataModel>> models();
  /// The seconds of the longest clip that is playing; 0 if there is none.
  float clip_length();
  /// What was chosen for the subject, such as its host or its clip.
  std::string note();

 private:
  void start(Id id);
  void start_on_host(const Definition& definition);
  Status play_on(Scope host, const Definition& definition);
  void supply_actors();
  void play_clip();

  const PreviewRequest& request_;
  std::vector<std::string_view> model_ids_;
  std::vector<std::byte> units_;  ///< A pack, with a unit for each of the models.
  World world_;
  std::unique_ptr<Subject> subject_;
  std::string host_;
  int step_ = 0;
  bool is_stopped_ = false;
};

}  // namespace kiln::preview
