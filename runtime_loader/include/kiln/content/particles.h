// Generated from schema/particles.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include "kiln/view.h"

namespace kiln::content {

class BakedParticle;
class GameDataMaterial;
class GameDataParticle;
class ParticleSystem;
enum class ParticleSpace : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleSpace;
enum class ParticleStopAction : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleStopAction;
class ParticleValue;
class ParticleRange;
class ParticleCurve;
class ParticleTwoCurves;
class ParticleColor;
class ParticleColorRange;
class ParticleGradient;
class ParticleTwoGradients;
class ParticleEmission;
class ParticleBurst;
enum class ParticleShapeType : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleShapeType;
class ParticleShape;
class ParticleLimitVelocity;
class ParticleSizeOverLifetime;
class ParticleColorOverLifetime;
class ParticleRotationOverLifetime;
class ParticleNoise;
enum class ParticleCollisionType : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleCollisionType;
class ParticlePlane;
class ParticleCollision;
enum class ParticleSubEmitterType : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleSubEmitterType;
class ParticleSubEmitter;
enum class ParticleRenderMode : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleRenderMode;
class ParticleRenderer;

/// The frame in which particles move.
enum class ParticleSpace : std::uint32_t {
  /// They move, turn and scale with the emitter.
  local = 0,
  /// They are left behind by it.
  world = 1,
};

/// What a system does when it has drained.
enum class ParticleStopAction : std::uint32_t {
  /// Nothing.
  none = 0,
  /// The game gets a `stopped` event.
  callback = 1,
};

/// A number chosen evenly between two.
class ParticleRange : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The least.
  float min() const { return read_field<float>(layout_type, 0, 4); }
  /// The most.
  float max() const { return read_field<float>(layout_type, 0, 8); }
};

/// A number that varies with time.
class ParticleCurve : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The number at each time.
  kiln::Curve curve() const { return read_field<kiln::Curve>(layout_type, 0, 4); }
};

/// A number that keeps a chosen place between two curves.
class ParticleTwoCurves : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// One bound.
  kiln::Curve curve_min() const { return read_field<kiln::Curve>(layout_type, 0, 4); }
  /// The other bound.
  kiln::Curve curve_max() const { return read_field<kiln::Curve>(layout_type, 0, 12); }
};

/// A number that may vary by chance, with time, or both. Time runs from 0 to 1.
class ParticleValue : public kiln::Choice {
 public:
  using kiln::Choice::Choice;
  static const kiln::layout::Type layout_type;

  enum class Case : std::uint32_t {
    constant = 0,
    range = 1,
    curve = 2,
    two_curves = 3,
  };
  Case which() const { return static_cast<Case>(held_case()); }
  /// Always the same.
  std::optional<float> constant() const { return read_case<float>(0); }
  /// Chosen between two numbers.
  std::optional<kiln::content::ParticleRange> range() const { return read_case<kiln::content::ParticleRange>(1); }
  /// Read from a curve.
  std::optional<kiln::content::ParticleCurve> curve() const { return read_case<kiln::content::ParticleCurve>(2); }
  /// Chosen between two curves.
  std::optional<kiln::content::ParticleTwoCurves> two_curves() const { return read_case<kiln::content::ParticleTwoCurves>(3); }
};

/// A colour chosen on the line between two.
class ParticleColorRange : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// One end.
  kiln::Color min() const { return read_field<kiln::Color>(layout_type, 0, 4); }
  /// The other end.
  kiln::Color max() const { return read_field<kiln::Color>(layout_type, 0, 20); }
};

/// A colour that varies with time.
class ParticleGradient : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The colour at each time.
  kiln::Gradient gradient() const { return read_field<kiln::Gradient>(layout_type, 0, 4); }
};

/// A colour that keeps a chosen place between two gradients.
class ParticleTwoGradients : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// One bound.
  kiln::Gradient gradient_min() const { return read_field<kiln::Gradient>(layout_type, 0, 4); }
  /// The other bound.
  kiln::Gradient gradient_max() const { return read_field<kiln::Gradient>(layout_type, 0, 12); }
};

/// A colour that may vary by chance, with time, or both. Time runs from 0 to 1.
class ParticleColor : public kiln::Choice {
 public:
  using kiln::Choice::Choice;
  static const kiln::layout::Type layout_type;

  enum class Case : std::uint32_t {
    constant = 0,
    range = 1,
    gradient = 2,
    two_gradients = 3,
  };
  Case which() const { return static_cast<Case>(held_case()); }
  /// Always the same.
  std::optional<kiln::Color> constant() const { return read_case<kiln::Color>(0); }
  /// Chosen between two colours.
  std::optional<kiln::content::ParticleColorRange> range() const { return read_case<kiln::content::ParticleColorRange>(1); }
  /// Read from a gradient.
  std::optional<kiln::content::ParticleGradient> gradient() const { return read_case<kiln::content::ParticleGradient>(2); }
  /// Chosen between two gradients.
  std::optional<kiln::content::ParticleTwoGradients> two_gradients() const { return read_case<kiln::content::ParticleTwoGradients>(3); }
};

/// Births at one moment of each cycle.
class ParticleBurst : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// When in the cycle it first fires.
  float time() const { return read_field<float>(layout_type, 0, 4); }
  /// How many are born.
  kiln::content::ParticleValue count() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 8); }
  /// How often it fires in a cycle; 0 repeats it to the end.
  std::uint32_t cycles() const { return read_field<std::uint32_t>(layout_type, 0, 16); }
  /// The time between firings.
  float interval() const { return read_field<float>(layout_type, 0, 20); }
  /// The chance that a firing happens at all.
  float probability() const { return read_field<float>(layout_type, 0, 24); }
};

/// When particles are born. Curves run over the cycle.
class ParticleEmission : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether the module is on.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// Births a second.
  kiln::content::ParticleValue rate_over_time() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 8); }
  /// Births a metre that the emitter moves.
  kiln::content::ParticleValue rate_over_distance() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 16); }
  /// Many births at once.
  kiln::List<kiln::content::ParticleBurst> bursts() const { return read_field<kiln::List<kiln::content::ParticleBurst>>(layout_type, 0, 24); }
};

/// The form of an emitter.
enum class ParticleShapeType : std::uint32_t {
  /// From a disc, along +Y at its centre and spreading towards its rim.
  cone = 0,
  /// As a cone, but from anywhere along its length.
  cone_volume = 1,
  /// Outwards from a ball.
  sphere = 2,
  /// Outwards from the upper half of a ball.
  hemisphere = 3,
  /// Outwards from a disc in the XZ plane.
  circle = 4,
  /// Along +Y from a cube of side 1.
  box = 5,
  /// Along +Y from a square of side 1 in the XZ plane.
  rectangle = 6,
  /// Along +Y from a line on the X axis.
  single_sided_edge = 7,
};

/// Where particles are born, and which way they leave.
class ParticleShape : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether the module is on.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// Its form.
  kiln::content::ParticleShapeType type() const { return read_field<kiln::content::ParticleShapeType>(layout_type, 0, 8); }
  /// How far from the axis a particle at the rim heads. Unit: degrees.
  float angle() const { return read_field<float>(layout_type, 0, 12); }
  /// Its radius; half the length of an edge. Unit: m.
  float radius() const { return read_field<float>(layout_type, 0, 16); }
  /// The share of the radius that emits; 0 is only the shell.
  float radius_thickness() const { return read_field<float>(layout_type, 0, 20); }
  /// How much of a turn about +Y emits, from +X towards -Z. Unit: degrees.
  float arc() const { return read_field<float>(layout_type, 0, 24); }
  /// How far from the disc particles are born. Unit: m.
  float length() const { return read_field<float>(layout_type, 0, 28); }
  /// Moves the shape within its system. Unit: m.
  kiln::Vector3 position() const { return read_field<kiln::Vector3>(layout_type, 0, 32); }
  /// Turns the shape: about X, then Y, then Z. Unit: degrees.
  kiln::Vector3 rotation() const { return read_field<kiln::Vector3>(layout_type, 0, 44); }
  /// Stretches the shape; it is the size of a box or rectangle.
  kiln::Vector3 scale() const { return read_field<kiln::Vector3>(layout_type, 0, 56); }
};

/// Slows particles that are too fast, then applies drag.
class ParticleLimitVelocity : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether the module is on.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// The speed above which Dampen acts. Unit: m/s.
  kiln::content::ParticleValue limit() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 8); }
  /// The share of the excess speed that is lost each 1/30 s.
  float dampen() const { return read_field<float>(layout_type, 0, 16); }
  /// The speed that is lost each second.
  kiln::content::ParticleValue drag() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 20); }
  /// Multiplies drag by pi times the size squared.
  bool multiply_drag_by_particle_size() const { return read_field<bool>(layout_type, 0, 28); }
  /// Multiplies drag by the speed squared.
  bool multiply_drag_by_particle_velocity() const { return read_field<bool>(layout_type, 0, 32); }
};

/// Changes size with age.
class ParticleSizeOverLifetime : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether the module is on.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// Multiplies the start size.
  kiln::content::ParticleValue size() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 8); }
};

/// Changes colour with age.
class ParticleColorOverLifetime : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether the module is on.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// Multiplies the start colour.
  kiln::content::ParticleColor color() const { return read_field<kiln::content::ParticleColor>(layout_type, 0, 8); }
};

/// Spins particles.
class ParticleRotationOverLifetime : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether the module is on.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// The spin about the axis that faces the viewer. Unit: degrees/s.
  kiln::content::ParticleValue z() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 8); }
};

/// Carries particles on a swirling flow, without changing their own velocity.
class ParticleNoise : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether the module is on.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// The typical speed of the flow. Unit: m/s.
  kiln::content::ParticleValue strength() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 8); }
  /// Swirls a metre.
  float frequency() const { return read_field<float>(layout_type, 0, 16); }
  /// Divides the strength by the frequency.
  bool damping() const { return read_field<bool>(layout_type, 0, 20); }
};

/// What particles collide with.
enum class ParticleCollisionType : std::uint32_t {
  /// The planes that the module lists.
  planes = 0,
};

/// A plane in the space that the particles are simulated in. All that lies behind it is solid.
class ParticlePlane : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// A point on it. Unit: m.
  kiln::Vector3 position() const { return read_field<kiln::Vector3>(layout_type, 0, 4); }
  /// The way that it faces.
  kiln::Vector3 normal() const { return read_field<kiln::Vector3>(layout_type, 0, 16); }
  /// Whether it is in the system's own frame instead, and moves and turns with it.
  bool follow_system() const { return read_field<bool>(layout_type, 0, 28); }
};

/// Bounces particles.
class ParticleCollision : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether the module is on.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// What they collide with.
  kiln::content::ParticleCollisionType type() const { return read_field<kiln::content::ParticleCollisionType>(layout_type, 0, 8); }
  /// The planes.
  kiln::List<kiln::content::ParticlePlane> planes() const { return read_field<kiln::List<kiln::content::ParticlePlane>>(layout_type, 0, 12); }
  /// The share of the speed into the plane that comes back.
  kiln::content::ParticleValue bounce() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 20); }
  /// The share of all speed that a hit takes.
  kiln::content::ParticleValue dampen() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 28); }
  /// The share of the whole lifetime that a hit takes.
  kiln::content::ParticleValue lifetime_loss() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 36); }
  /// A particle that leaves a hit slower than this dies. Unit: m/s.
  float min_kill_speed() const { return read_field<float>(layout_type, 0, 44); }
  /// A particle that leaves a hit faster than this dies. Unit: m/s.
  float max_kill_speed() const { return read_field<float>(layout_type, 0, 48); }
  /// A particle's radius is half its size times this.
  float radius_scale() const { return read_field<float>(layout_type, 0, 52); }
};

/// What sets off a sub-emitter.
enum class ParticleSubEmitterType : std::uint32_t {
  /// Each particle runs the other system's whole emission for as long as it lives.
  birth = 0,
  /// Each hit fires the other system's bursts.
  collision = 1,
  /// Each death fires the other system's bursts.
  death = 2,
};

/// Another system that emits from this one's particles, and never by itself.
class ParticleSubEmitter : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// What sets it off.
  kiln::content::ParticleSubEmitterType type() const { return read_field<kiln::content::ParticleSubEmitterType>(layout_type, 0, 4); }
  /// The name of a system of this effect.
  std::string_view system() const { return read_field<std::string_view>(layout_type, 0, 8); }
  /// The chance that it is set off.
  float emit_probability() const { return read_field<float>(layout_type, 0, 16); }
};

/// How a particle becomes geometry.
enum class ParticleRenderMode : std::uint32_t {
  /// A square that faces the viewer.
  billboard = 0,
};

/// How particles are drawn.
class ParticleRenderer : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether they are drawn at all.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// How each becomes geometry.
  kiln::content::ParticleRenderMode render_mode() const { return read_field<kiln::content::ParticleRenderMode>(layout_type, 0, 8); }
  /// What covers it; without one, plain colour.
  std::optional<kiln::Link<kiln::content::GameDataMaterial>> material() const { return read_field<std::optional<kiln::Link<kiln::content::GameDataMaterial>>>(layout_type, 0, 12); }
};

/// One emitter and its particles. A module is on when it is written.
class ParticleSystem : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The system that this one is placed under.
  std::optional<std::string_view> parent() const { return read_field<std::optional<std::string_view>>(layout_type, 0, 4); }
  /// Where it is within its parent or the effect. Unit: m.
  kiln::Vector3 position() const { return read_field<kiln::Vector3>(layout_type, 0, 8); }
  /// How it is turned: about X, then Y, then Z. Unit: degrees.
  kiln::Vector3 rotation() const { return read_field<kiln::Vector3>(layout_type, 0, 20); }
  /// Scales its shape and the speed and size of its particles.
  kiln::Vector3 scale() const { return read_field<kiln::Vector3>(layout_type, 0, 32); }
  /// How long one cycle of emission lasts.
  float duration() const { return read_field<float>(layout_type, 0, 44); }
  /// Whether the cycle repeats until the effect is stopped.
  bool loop() const { return read_field<bool>(layout_type, 0, 48); }
  /// Whether a looping system starts as if it had long been playing.
  bool prewarm() const { return read_field<bool>(layout_type, 0, 52); }
  /// The wait before the first cycle. A prewarmed system does not wait.
  float start_delay() const { return read_field<float>(layout_type, 0, 56); }
  /// Emission pauses while this many are alive.
  std::uint32_t max_particles() const { return read_field<std::uint32_t>(layout_type, 0, 60); }
  /// Whether particles follow the emitter after their birth.
  kiln::content::ParticleSpace simulation_space() const { return read_field<kiln::content::ParticleSpace>(layout_type, 0, 64); }
  /// What happens once it and its descendants have drained.
  kiln::content::ParticleStopAction stop_action() const { return read_field<kiln::content::ParticleStopAction>(layout_type, 0, 68); }
  /// How long a particle lives. Unit: s.
  kiln::content::ParticleValue start_lifetime() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 72); }
  /// A particle's speed along the direction that the shape gives it. Unit: m/s.
  kiln::content::ParticleValue start_speed() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 80); }
  /// A particle's width. Unit: m.
  kiln::content::ParticleValue start_size() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 88); }
  /// How a particle is turned about the axis that faces the viewer. Unit: degrees.
  kiln::content::ParticleValue start_rotation() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 96); }
  /// A particle's colour.
  kiln::content::ParticleColor start_color() const { return read_field<kiln::content::ParticleColor>(layout_type, 0, 104); }
  /// Multiplies (0, -9.81, 0) in the world. A curve runs over the cycle.
  kiln::content::ParticleValue gravity_modifier() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 112); }
  /// When particles are born.
  std::optional<kiln::content::ParticleEmission> emission() const { return read_field<std::optional<kiln::content::ParticleEmission>>(layout_type, 0, 120); }
  /// Where particles are born. Without it they leave the origin along +Y.
  std::optional<kiln::content::ParticleShape> shape() const { return read_field<std::optional<kiln::content::ParticleShape>>(layout_type, 0, 124); }
  /// Slows particles.
  std::optional<kiln::content::ParticleLimitVelocity> limit_velocity_over_lifetime() const { return read_field<std::optional<kiln::content::ParticleLimitVelocity>>(layout_type, 0, 128); }
  /// Changes size with age.
  std::optional<kiln::content::ParticleSizeOverLifetime> size_over_lifetime() const { return read_field<std::optional<kiln::content::ParticleSizeOverLifetime>>(layout_type, 0, 132); }
  /// Changes colour with age.
  std::optional<kiln::content::ParticleColorOverLifetime> color_over_lifetime() const { return read_field<std::optional<kiln::content::ParticleColorOverLifetime>>(layout_type, 0, 136); }
  /// Spins particles.
  std::optional<kiln::content::ParticleRotationOverLifetime> rotation_over_lifetime() const { return read_field<std::optional<kiln::content::ParticleRotationOverLifetime>>(layout_type, 0, 140); }
  /// Stirs particles.
  std::optional<kiln::content::ParticleNoise> noise() const { return read_field<std::optional<kiln::content::ParticleNoise>>(layout_type, 0, 144); }
  /// Bounces particles.
  std::optional<kiln::content::ParticleCollision> collision() const { return read_field<std::optional<kiln::content::ParticleCollision>>(layout_type, 0, 148); }
  /// Other systems that this one's particles set off.
  kiln::List<kiln::content::ParticleSubEmitter> sub_emitters() const { return read_field<kiln::List<kiln::content::ParticleSubEmitter>>(layout_type, 0, 152); }
  /// How particles are drawn. It is on unless it is turned off.
  std::optional<kiln::content::ParticleRenderer> renderer() const { return read_field<std::optional<kiln::content::ParticleRenderer>>(layout_type, 0, 160); }
};

/// A particle effect, made of one or more systems that play together.
class GameDataParticle : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The systems by name.
  kiln::Map<kiln::content::ParticleSystem> systems() const { return read_field<kiln::Map<kiln::content::ParticleSystem>>(layout_type, 0, 4); }
  /// Scales the effect wherever it plays.
  float asset_layer_scale() const { return read_field<float>(layout_type, 0, 12); }
  /// The radius that the effect was made to cover; an actor's AutoScale uses it. Unit: m.
  std::optional<float> radius() const { return read_field<std::optional<float>>(layout_type, 0, 16); }
  /// The box that the effect was made to fill; an actor's AutoScale uses it. Unit: m.
  std::optional<kiln::Vector3> volume() const { return read_field<std::optional<kiln::Vector3>>(layout_type, 0, 20); }
  /// The systems as the simulator runs them.
  template <class T = std::optional<kiln::content::BakedParticle>>
  T baked() const { return read_field<T>(layout_type, 0, 24); }
};

}  // namespace kiln::content
// NOLINTEND
