// Shorthand for effects that are built in code. Fill in a `draft::GameDataParticle`, whose members
// are the fields of the YAML, and give it to `Effects::define`.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "kiln/content/particles_draft.h"

namespace kiln::draft {

/// A number that is always the same.
inline ParticleValue constant(float number) {
  return {number};
}
/// A number chosen evenly between two.
inline ParticleValue between(float least, float most) {
  return {ParticleRange{least, most}};
}
/// A number that varies with time: `curve({{0, 1}, {1, 0}})`.
inline ParticleValue curve(std::vector<CurveKey> keys) {
  return {ParticleCurve{std::move(keys)}};
}
/// A colour that is always the same.
inline ParticleColor constant(Color color) {
  return {color};
}
/// A colour chosen on the line between two.
inline ParticleColor between(Color one, Color other) {
  return {ParticleColorRange{one, other}};
}
/// A colour that varies with time: `gradient({{0, {1, 1, 1, 1}}, {1, {1, 0, 0, 0}}})`.
inline ParticleColor gradient(std::vector<GradientKey> keys) {
  return {ParticleGradient{std::move(keys)}};
}

/// Adds a system with every default. The reference lasts until the next one is added.
inline ParticleSystem& add_system(GameDataParticle& effect, std::string name) {
  return effect.systems.emplace_back(std::move(name), ParticleSystem{}).second;
}

/// Builds a system that shows one beam from its first step. It stays until its effect is stopped.
class BeamBuilder {
 public:
  /// A white beam, 0.1 m wide, from the origin to 1 m along +Y.
  BeamBuilder() {
    system_.start_speed = constant(0);
    system_.start_size = constant(0.1F);
    system_.max_particles = 1;
    system_.loop = false;
    system_.duration = 0.25F;
    system_.start_lifetime = constant(0.25F);
    // Nothing replaces it, so it stays past its lifetime.
    system_.ring_buffer_mode = content::ParticleRingBuffer::pause_until_replaced;
    system_.emission.emplace().bursts.push_back({.count = constant(1)});
    system_.beam.emplace();
  }

  /// Its ends in the effect's frame, until `Effects::set_beam_points` moves them.
  BeamBuilder& points(Vector3 source, Vector3 end) {
    system_.beam->source_point = source;
    system_.beam->end_point = end;
    return *this;
  }
  /// Its width in metres.
  BeamBuilder& width(float metres) {
    system_.start_size = constant(metres);
    return *this;
  }
  /// Its colour.
  BeamBuilder& color(Color value) {
    system_.start_color = constant(value);
    return *this;
  }
  /// Its `GameDataMaterial`. The id's text must last until the effect is defined.
  BeamBuilder& material(Id id) {
    system_.renderer->material.emplace(id.hash, id.name);
    return *this;
  }
  /// Bends it into `segments` pieces that stray by up to `metres`, anew `rate` times a second.
  BeamBuilder& jitter(std::uint32_t segments, float metres, float rate) {
    system_.beam->segments = segments;
    system_.beam->jitter = constant(metres);
    system_.beam->jitter_rate = rate;
    return *this;
  }
  /// How its texture lies, and how many times a second that slides by.
  BeamBuilder& texture(content::ParticleStripTexture mode, float speed = 0) {
    system_.beam->texture_mode = mode;
    system_.beam->texture_speed = speed;
    return *this;
  }
  /// Makes it end by itself after `seconds`.
  BeamBuilder& lasts(float seconds) {
    system_.duration = seconds;
    system_.start_lifetime = constant(seconds);
    system_.ring_buffer_mode = content::ParticleRingBuffer::disabled;
    return *this;
  }

  /// Adds the beam to an effect. The reference lasts until the next system is added.
  ParticleSystem& add_to(GameDataParticle& effect, std::string name) const {
    return add_system(effect, std::move(name)) = system_;
  }

 private:
  ParticleSystem system_;
};

}  // namespace kiln::draft
