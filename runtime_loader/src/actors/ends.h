// What beams and segmented actors share: two ends, each of which follows a socket, a scope or a
// point.
#pragma once

#include <optional>
#include <string_view>

#include "actors/stage.h"
#include "kiln/content/modifiers.h"
#include "kiln/segments.h"

namespace kiln {

/// The latest action actor on `model`. If there is none, a view of nothing.
content::GameDataActorAction action_on(Stage& stage, const ActorState& model);

/// Where a socket of `model` is in the world; its origin if it lacks one of that name.
Vector3 socket_position(const ActorState& model, std::string_view name);

/// The performer of a kind that `spans`.
class Spanner : public Performer {
 public:
  /// `Segments::set_ends`. A failure changes nothing.
  Status set_ends(Stage& stage, Actor handle, const End& launch, const End& impact);
  /// Brings the scopes at its ends to their entities, and then reaches for them.
  Status update(Stage& stage, Actor handle);
  const EndPoints& points() const { return points_; }

 protected:
  /// Forgets all that an earlier actor left.
  void reset_ends();
  /// Forgets the sockets that it has found, and will look for these.
  void name_sockets(std::string_view launch, std::string_view impact);
  /// Finds both ends, and stands the actor on the first, with its Z towards the second. It stays
  /// as it is while an end is invalid, or once it is `fixed`. Returns whether it has moved.
  bool follow_ends(Stage& stage, ActorState& actor);
  bool has_both_ends() const { return points_.launch && points_.impact; }

 private:
  struct Binding {
    End end;
    std::string_view wanted;  ///< The socket that the definition names.
    Actor model;              ///< Where `socket` was looked for.
    std::string_view name;    ///< Under which name.
    std::optional<animation::Socket> socket;
  };

  std::optional<Vector3> locate(Stage& stage, const ActorState& actor, Binding& binding);

  Binding launch_;
  Binding impact_;
  EndPoints points_;
};

}  // namespace kiln
