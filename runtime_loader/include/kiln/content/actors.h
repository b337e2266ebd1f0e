// Generated from schema/actors.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include "kiln/view.h"

namespace kiln::content {

class GameDataModel;
class GameDataParticle;
class GameDataSound;
class GameDataTexture;
enum class ParentRemovalProcedure : std::uint32_t;
extern const kiln::layout::Type layout_of_ParentRemovalProcedure;
class MiniMapIcon;
class GameDataPlayable;
class GameDataActor;
class GameDataActorModel;
class GameDataActorAdditionModel;
class GameDataActorParticle;
class WeightedSound;
enum class SoundPlayMode : std::uint32_t;
extern const kiln::layout::Type layout_of_SoundPlayMode;
class GameDataActorSound;
class GameDataActorSite;
class GameDataActorScope;

/// What an actor does when the thing that it is attached to goes.
enum class ParentRemovalProcedure : std::uint32_t {
  /// A unit's own model stays to play its death; any other actor is removed.
  default_ = 0,
  /// It ends along with its parent.
  remove = 1,
  /// It stays where it is, leaves its scope and plays on.
  detach = 2,
};

/// The pictures that stand for something on the game's minimap.
class MiniMapIcon : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Drawn upright.
  std::optional<kiln::Link<kiln::content::GameDataTexture>> icon() const { return read_field<std::optional<kiln::Link<kiln::content::GameDataTexture>>>(layout_type, 0, 4); }
  /// Drawn turned to where it faces.
  std::optional<kiln::Link<kiln::content::GameDataTexture>> icon_rotated() const { return read_field<std::optional<kiln::Link<kiln::content::GameDataTexture>>>(layout_type, 0, 8); }
  /// Stands in for Icon to enemies.
  std::optional<kiln::Link<kiln::content::GameDataTexture>> icon_enemy() const { return read_field<std::optional<kiln::Link<kiln::content::GameDataTexture>>>(layout_type, 0, 12); }
  /// Stands in for IconRotated to enemies.
  std::optional<kiln::Link<kiln::content::GameDataTexture>> icon_enemy_rotated() const { return read_field<std::optional<kiln::Link<kiln::content::GameDataTexture>>>(layout_type, 0, 16); }
  /// Stands in for IconRotated to its own player.
  std::optional<kiln::Link<kiln::content::GameDataTexture>> icon_self_rotated() const { return read_field<std::optional<kiln::Link<kiln::content::GameDataTexture>>>(layout_type, 0, 20); }
  /// Higher icons cover lower ones.
  std::int32_t z_index() const { return read_field<std::int32_t>(layout_type, 0, 24); }
};

/// An actor or a scope. Either can be played as a transient.
class GameDataPlayable : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

};

/// Something that is seen or heard, attached to a scope or to another actor.
class GameDataActor : public kiln::content::GameDataPlayable {
 public:
  using kiln::content::GameDataPlayable::GameDataPlayable;
  static const kiln::layout::Type layout_type;

  /// It is destroyed once it has finished playing.
  bool is_transient() const { return read_field<bool>(layout_type, 1, 4); }
  /// The socket of the host's model that it follows.
  std::optional<std::string_view> socket() const { return read_field<std::optional<std::string_view>>(layout_type, 1, 8); }
  /// Its position from the socket, scaled by the parent. Unit: m.
  std::optional<kiln::Vector3> offset() const { return read_field<std::optional<kiln::Vector3>>(layout_type, 1, 12); }
  /// Its turn about X, then Y, then Z. Unit: degrees.
  std::optional<kiln::Vector3> rotation() const { return read_field<std::optional<kiln::Vector3>>(layout_type, 1, 16); }
  /// It turns with its parent.
  bool inherit_rotation() const { return read_field<bool>(layout_type, 1, 20); }
  /// It takes its parent's scale.
  bool inherit_scale() const { return read_field<bool>(layout_type, 1, 24); }
  /// It is fitted to its scope's volume or radius, and takes the scope's scale.
  bool auto_scale() const { return read_field<bool>(layout_type, 1, 28); }
  /// Multiplies its size on every axis.
  std::optional<float> scale() const { return read_field<std::optional<float>>(layout_type, 1, 32); }
  /// Multiplies its size axis by axis.
  std::optional<kiln::Vector3> scale_vector() const { return read_field<std::optional<kiln::Vector3>>(layout_type, 1, 36); }
  /// It is placed once, when it is created, and does not follow its parent.
  bool attach_forward_once() const { return read_field<bool>(layout_type, 1, 40); }
  /// How it shows on the minimap.
  std::optional<kiln::content::MiniMapIcon> mini_map_icon() const { return read_field<std::optional<kiln::content::MiniMapIcon>>(layout_type, 1, 44); }
  /// What it does when its parent goes.
  kiln::content::ParentRemovalProcedure parent_removal_procedure() const { return read_field<kiln::content::ParentRemovalProcedure>(layout_type, 1, 48); }
};

/// Shows a model, and plays its birth, stand and death animations.
class GameDataActorModel : public kiln::content::GameDataActor {
 public:
  using kiln::content::GameDataActor::GameDataActor;
  static const kiln::layout::Type layout_type;

  /// What it shows.
  std::optional<kiln::Link<kiln::content::GameDataModel>> model() const { return read_field<std::optional<kiln::Link<kiln::content::GameDataModel>>>(layout_type, 2, 4); }
};

/// Shows a second model, such as a cloak, that its host's skeleton moves and places.
class GameDataActorAdditionModel : public kiln::content::GameDataActor {
 public:
  using kiln::content::GameDataActor::GameDataActor;
  static const kiln::layout::Type layout_type;

  /// What it shows; made on the host's skeleton.
  std::optional<kiln::Link<kiln::content::GameDataModel>> model() const { return read_field<std::optional<kiln::Link<kiln::content::GameDataModel>>>(layout_type, 2, 4); }
  /// The host's own meshes are hidden while it shows.
  bool cull_host_mesh() const { return read_field<bool>(layout_type, 2, 8); }
};

/// Plays a particle effect.
class GameDataActorParticle : public kiln::content::GameDataActor {
 public:
  using kiln::content::GameDataActor::GameDataActor;
  static const kiln::layout::Type layout_type;

  /// The effect.
  std::optional<kiln::Link<kiln::content::GameDataParticle>> particle() const { return read_field<std::optional<kiln::Link<kiln::content::GameDataParticle>>>(layout_type, 2, 4); }
  /// It starts when it is created.
  bool auto_play() const { return read_field<bool>(layout_type, 2, 8); }
  /// When it is stopped, its particles live out their lives.
  bool fade() const { return read_field<bool>(layout_type, 2, 12); }
  /// Multiplies the effect's time.
  std::optional<float> play_speed() const { return read_field<std::optional<float>>(layout_type, 2, 16); }
  /// The lowest quality level at which it is created.
  std::int32_t creation_filter_level() const { return read_field<std::int32_t>(layout_type, 2, 20); }
  /// Systems that loop play only once.
  bool force_one_shot() const { return read_field<bool>(layout_type, 2, 24); }
  /// It is destroyed once the effect has ended.
  bool kill_on_finish() const { return read_field<bool>(layout_type, 2, 28); }
};

/// One of the sounds that an actor may pick.
class WeightedSound : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The sound; null for silence.
  std::optional<kiln::Link<kiln::content::GameDataSound>> link() const { return read_field<std::optional<kiln::Link<kiln::content::GameDataSound>>>(layout_type, 0, 4); }
  /// Its chance, against the others' weights.
  float weight() const { return read_field<float>(layout_type, 0, 8); }
};

/// How an actor picks among its sounds.
enum class SoundPlayMode : std::uint32_t {
  /// By weight.
  random = 0,
  /// Each play of the definition takes the next one in the list.
  sequential = 1,
};

/// Plays a sound.
class GameDataActorSound : public kiln::content::GameDataActor {
 public:
  using kiln::content::GameDataActor::GameDataActor;
  static const kiln::layout::Type layout_type;

  /// The sounds that it picks from.
  kiln::List<kiln::content::WeightedSound> sound() const { return read_field<kiln::List<kiln::content::WeightedSound>>(layout_type, 2, 4); }
  /// How it picks.
  kiln::content::SoundPlayMode play_mode() const { return read_field<kiln::content::SoundPlayMode>(layout_type, 2, 12); }
  /// It starts when it is created.
  bool auto_play() const { return read_field<bool>(layout_type, 2, 16); }
  /// How many times it plays; null for ever.
  std::optional<std::uint32_t> loop_count() const { return read_field<std::optional<std::uint32_t>>(layout_type, 2, 20); }
  /// It is equally loud at any distance.
  bool is_2d() const { return read_field<bool>(layout_type, 2, 24); }
  /// How steeply it fades with distance.
  float rolloff_factor() const { return read_field<float>(layout_type, 2, 28); }
  /// How far away it falls silent. Unit: m.
  float cutoff_distance() const { return read_field<float>(layout_type, 2, 32); }
  /// How many of it may play at once. Any more do not play.
  std::optional<std::uint32_t> max_instance_count() const { return read_field<std::optional<std::uint32_t>>(layout_type, 2, 36); }
  /// How many of it may be heard at once. Any more play silently.
  std::optional<std::uint32_t> max_audible_count() const { return read_field<std::optional<std::uint32_t>>(layout_type, 2, 40); }
  /// It plays once, whatever LoopCount says.
  bool force_one_shot() const { return read_field<bool>(layout_type, 2, 44); }
  /// It is destroyed once the sound has ended.
  bool kill_on_finish() const { return read_field<bool>(layout_type, 2, 48); }
};

/// An invisible place for other actors to attach to.
class GameDataActorSite : public kiln::content::GameDataActor {
 public:
  using kiln::content::GameDataActor::GameDataActor;
  static const kiln::layout::Type layout_type;

};

/// A group of actors that begin and end together.
class GameDataActorScope : public kiln::content::GameDataPlayable {
 public:
  using kiln::content::GameDataPlayable::GameDataPlayable;
  static const kiln::layout::Type layout_type;

  /// Created with the scope.
  kiln::List<kiln::Link<kiln::content::GameDataActor>> actor_array() const { return read_field<kiln::List<kiln::Link<kiln::content::GameDataActor>>>(layout_type, 1, 4); }
  /// Played once at each impact.
  kiln::List<kiln::Link<kiln::content::GameDataActor>> impact_actors() const { return read_field<kiln::List<kiln::Link<kiln::content::GameDataActor>>>(layout_type, 1, 12); }
  /// It keeps the height that it is given, and is not set on the host's terrain.
  bool ignore_terrain_height() const { return read_field<bool>(layout_type, 1, 20); }
};

}  // namespace kiln::content
// NOLINTEND
