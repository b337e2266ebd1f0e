// What model actors play, and how a game bends their poses. A change shows from the next step on.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "kiln/content/animations.h"
#include "kiln/detail/internals.h"
#include "kiln/geometry.h"
#include "kiln/handles.h"
#include "kiln/result.h"

namespace kiln {

/// Names something that lives on a model actor. It is null when zeroed, and safe when stale.
template <class Tag>
struct ModelHandle {
  Actor model;               ///< The actor that it is on.
  std::uint64_t number = 0;  ///< No other on that actor ever has it.

  /// False for the null handle.
  constexpr explicit operator bool() const { return number != 0; }
  friend constexpr bool operator==(ModelHandle, ModelHandle) = default;
};

/// One play of a clip, an animation sequence or a bracket.
using Playback = ModelHandle<struct PlaybackTag>;
/// Bones that share one turn.
using BoneChain = ModelHandle<struct BoneChainTag>;

/// A higher layer hides a lower one.
using AnimationLayer = content::AnimationLogicLayer;

/// The nodes that a playback moves.
enum class BodyPart : std::uint8_t {
  full_body,   ///< All of them.
  upper_body,  ///< The upper body's root bone, all below it, and the morph weights.
  lower_body,  ///< The others.
};

/// How a model plays a clip.
struct AnimationOptions {
  float speed = 1;                                ///< Multiplies the clip's time, by 0 to 1000.
  float start_offset = 0;                         ///< Seconds into the clip.
  bool looping = false;                           ///< It goes on until it is stopped or replaced.
  AnimationLayer layer = AnimationLayer::normal;  ///< The layer that it plays in.
  std::int32_t priority = 0;                      ///< The highest in a layer shows.
  BodyPart body_part = BodyPart::full_body;       ///< What it moves.
  float blend_in = 0.15F;                         ///< The seconds that it takes to fade in.
  float blend_out = 0.15F;                        ///< Likewise to fade out, once it has ended.
};

/// How a model plays an animation sequence.
struct AnimationSequenceOptions {
  float speed = 1;                                ///< Multiplies its time, by 0 to 1000.
  AnimationLayer layer = AnimationLayer::normal;  ///< The layer that it plays in.
  std::int32_t priority = 0;                      ///< The highest in a layer shows.
  BodyPart body_part = BodyPart::full_body;       ///< What it moves.
};

/// How far a playback has come.
struct PlaybackState {
  Playback playback;      ///< Which one it is.
  std::string_view clip;  ///< Its present clip's name in the model, or empty. It lives in a pack.
  float clip_time = 0;    ///< Seconds into that clip.
  float weight = 0;       ///< That clip's share of the pose, in the half where it is greater.
  bool paused = false;    ///< It waits for `resume`.
};

/// The clips that a model plays by itself, each by its name or an alias; empty for none.
struct LifeClips {
  std::string_view birth;  ///< Plays once at the start.
  std::string_view stand;  ///< Loops after that, below all else.
  std::string_view death;  ///< Plays once when the model is killed.
};

/// One bone of a chain.
struct BoneWeight {
  std::string_view bone;  ///< The name of a node.
  float weight = 1;       ///< The part of the chain's angle that it turns by, from -1 to 1.
};

/// A window on a world's models: cheap to copy, and valid while the world lives.
class Animations {
 public:
  /// The most playbacks that a game may have on one model.
  static constexpr std::uint32_t max_playbacks = 64;

  /// Plays a clip, by its name or an alias. Like the next two, it replaces the playbacks of the
  /// same layer and priority that it covers.
  Result<Playback> play(Actor model, std::string_view clip, const AnimationOptions& options = {});
  /// Plays a `GameDataAnimationSequence`.
  Result<Playback> play_sequence(Actor model, Id sequence,
                                 const AnimationSequenceOptions& options = {});
  /// Opens a `GameDataAnimationBracket`.
  Result<Playback> play_bracket(Actor model, Id bracket, BodyPart body_part = BodyPart::full_body);

  /// Ends a playback. A bracket plays its death clip first.
  Status stop(Playback playback);
  /// Stops each playback of a layer. The model's own birth, stand and death are in none.
  Status stop_layer(Actor model, AnimationLayer layer);
  /// Holds a playback where it is.
  Status pause(Playback playback);
  /// Lets it go on after `pause`, or after an event with `PauseSequence`.
  Status resume(Playback playback);
  /// Changes a playback's speed. `Actors::set_play_speed` multiplies those of a whole model.
  Status set_speed(Playback playback, float speed);

  /// True until it has ended, been replaced or lost its model; so also while paused or hidden.
  bool is_playing(Playback playback) const;
  /// Nothing once it has ended.
  std::optional<PlaybackState> state(Playback playback) const;
  /// What a part of a model shows or is fading to; nothing if no clip plays there. The full body
  /// answers as the upper does. The model's own clips have a null `playback`.
  std::optional<PlaybackState> showing(Actor model, BodyPart part = BodyPart::full_body) const;

  /// Replaces the model's `BirthStandDeathAnimation`.
  Status set_life_clips(Actor model, const LifeClips& clips);
  /// Makes `alias` mean `clip`, a name in the model's file, also in what plays now. An empty
  /// `clip` takes that back.
  Status set_alias(Actor model, std::string_view alias, std::string_view clip);
  /// Replaces the model's `UpperBodyRootBone`. With an empty name, all of it is the upper body.
  Status set_upper_body_root(Actor model, std::string_view bone);
  /// Holds each morph target of that name at `weight`, whatever plays. Nothing lets it go.
  Status set_morph_weight(Actor model, std::string_view target, std::optional<float> weight);

  /// Makes a chain that is not turned yet.
  Result<BoneChain> create_bone_chain(Actor model, std::span<const BoneWeight> bones);
  /// Turns a chain from the animated pose by `rotation`, which is in the model's space.
  Status turn(BoneChain chain, Quaternion rotation);
  /// Gives a chain's bones back to the clips.
  Status destroy(BoneChain chain);

 private:
  friend class World;
  explicit Animations(detail::Stage& stage) : stage_(&stage) {}

  detail::Stage* stage_;
};

}  // namespace kiln
