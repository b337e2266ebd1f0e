// Generated from schema/modifiers.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include "kiln/content/actors.h"
#include "kiln/view.h"

namespace kiln::content {

class GameDataMaterial;
class GameDataActorHostModifier;
class ColorMixer;
class RepeatDuration;
class RepeatBehavior;
class GameDataActorHighlight;
enum class MaterialPriority : std::uint32_t;
extern const kiln::layout::Type layout_of_MaterialPriority;
class MaterialPropertyAnimation;
class GameDataActorMaterial;
class GameDataActorAction;

/// Changes its host, the model that it is attached to.
class GameDataActorHostModifier : public kiln::content::GameDataActor {
 public:
  using kiln::content::GameDataActor::GameDataActor;
  static const kiln::layout::Type layout_type;

};

/// A colour that is mixed with others as a weighted average.
class ColorMixer : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The colour. Its parts may exceed 1.
  kiln::Color value() const { return read_field<kiln::Color>(layout_type, 0, 4); }
  /// Its share, against the others' weights.
  float weight() const { return read_field<float>(layout_type, 0, 20); }
};

/// A length of time to repeat for.
class RepeatDuration : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// How long it goes on.
  float duration() const { return read_field<float>(layout_type, 0, 4); }
};

/// How often an animation repeats. With AutoReverse, there and back is one repetition.
class RepeatBehavior : public kiln::Choice {
 public:
  using kiln::Choice::Choice;
  static const kiln::layout::Type layout_type;

  enum class Case : std::uint32_t {
    count = 0,
    time = 1,
    forever_ = 2,
  };
  Case which() const { return static_cast<Case>(held_case()); }
  /// That many times.
  std::optional<float> count() const { return read_case<float>(0); }
  /// For that long, such as `3s`.
  std::optional<kiln::content::RepeatDuration> time() const { return read_case<kiln::content::RepeatDuration>(1); }
};

/// Animates its host's colour, as for a selection or a hit.
class GameDataActorHighlight : public kiln::content::GameDataActorHostModifier {
 public:
  using kiln::content::GameDataActorHostModifier::GameDataActorHostModifier;
  static const kiln::layout::Type layout_type;

  /// The first colour; unset, the host's present one.
  std::optional<kiln::content::ColorMixer> from() const { return read_field<std::optional<kiln::content::ColorMixer>>(layout_type, 3, 4); }
  /// The last colour.
  kiln::content::ColorMixer to() const { return read_field<kiln::content::ColorMixer>(layout_type, 3, 8); }
  /// How long it takes from one to the other.
  float duration() const { return read_field<float>(layout_type, 3, 12); }
  /// It goes back again once it has reached To.
  bool auto_reverse() const { return read_field<bool>(layout_type, 3, 16); }
  /// How often it plays.
  kiln::content::RepeatBehavior repeat_behavior() const { return read_field<kiln::content::RepeatBehavior>(layout_type, 3, 20); }
  /// Multiplies the weights of From and To. Below 1, the host's own colour shows through.
  float weight() const { return read_field<float>(layout_type, 3, 28); }
};

/// Which of a host's material actors shows. Priority1 is the lowest.
enum class MaterialPriority : std::uint32_t {
  priority1 = 0,
  priority2 = 1,
  priority3 = 2,
  priority4 = 3,
  priority5 = 4,
};

/// A number of a material that changes. The intro runs forward, and the outro back.
class MaterialPropertyAnimation : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Its name for the host's shader.
  std::string_view property_name() const { return read_field<std::string_view>(layout_type, 0, 4); }
  /// Its value before the intro and after the outro.
  float start_value() const { return read_field<float>(layout_type, 0, 12); }
  /// Its value between them.
  float end_value() const { return read_field<float>(layout_type, 0, 16); }
};

/// Draws its host with another material.
class GameDataActorMaterial : public kiln::content::GameDataActorHostModifier {
 public:
  using kiln::content::GameDataActorHostModifier::GameDataActorHostModifier;
  static const kiln::layout::Type layout_type;

  /// What the host is drawn with.
  std::optional<kiln::Link<kiln::content::GameDataMaterial>> material() const { return read_field<std::optional<kiln::Link<kiln::content::GameDataMaterial>>>(layout_type, 3, 4); }
  /// The highest on a host shows.
  kiln::content::MaterialPriority priority() const { return read_field<kiln::content::MaterialPriority>(layout_type, 3, 8); }
  /// Its intro starts when it is created.
  bool auto_play() const { return read_field<bool>(layout_type, 3, 12); }
  /// The numbers that change.
  kiln::List<kiln::content::MaterialPropertyAnimation> property_animations() const { return read_field<kiln::List<kiln::content::MaterialPropertyAnimation>>(layout_type, 3, 16); }
  /// How long they take to reach their EndValue.
  float intro_duration() const { return read_field<float>(layout_type, 3, 24); }
  /// How long they take to go back.
  float outro_duration() const { return read_field<float>(layout_type, 3, 28); }
  /// The outro follows the intro at once.
  bool force_one_shot() const { return read_field<bool>(layout_type, 3, 32); }
  /// It is destroyed once the outro has ended.
  bool kill_on_finish() const { return read_field<bool>(layout_type, 3, 36); }
};

/// Says where on its host an action begins and where it lands.
class GameDataActorAction : public kiln::content::GameDataActorHostModifier {
 public:
  using kiln::content::GameDataActorHostModifier::GameDataActorHostModifier;
  static const kiln::layout::Type layout_type;

  /// The host's socket where it begins.
  std::optional<std::string_view> launch_socket() const { return read_field<std::optional<std::string_view>>(layout_type, 3, 4); }
  /// The host's socket where it lands.
  std::optional<std::string_view> impact_socket() const { return read_field<std::optional<std::string_view>>(layout_type, 3, 8); }
};

}  // namespace kiln::content
// NOLINTEND
