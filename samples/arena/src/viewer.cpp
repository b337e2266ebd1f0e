#include "viewer.h"

#include <cmath>

#include "check.h"
#include "kiln/content/particles.h"
#include "kiln/content/sequences.h"
#include "kiln/content/sounds.h"
#include "kiln/prefabs.h"
#include "kiln/sequences.h"

namespace arena {
namespace {

/// After this long the camera holds still, so that it does not chase what flies off.
constexpr double framing_seconds = 2;

}  // namespace

kiln::Status Viewer::start() {
  namespace content = kiln::content;
  const kiln::Id id = options_.id;
  const kiln::Result<kiln::Definition> definition = world_.content().prepare(id);
  if (!definition) {
    return definition.status();
  }
  if (definition->is<content::GameDataParticle>()) {
    world_.effects().destroy(effect_);
    const kiln::Result<kiln::Effect> effect = world_.effects().create(id);
    effect_ = effect.value_or({});
    return effect.status();
  }
  if (const auto model = definition->as<content::GameDataModel>()) {
    using Style = kiln::ParticleStyle;
    const content::ModelBounds box = model->baked().value_or(content::BakedModel()).bounds();
    include(to_glm(box.min()) * model->asset_layer_scale());
    include(to_glm(box.max()) * model->asset_layer_scale());
    still_ = {.instances = {&still_instance_, 1},
              .style = {Style::Mode::mesh, Style::Alignment::world},
              .mesh = {id, model->asset_layer_scale()}};
    return {};
  }
  if (definition->is<content::GameDataMaterial>()) {
    still_ = {.material = id, .instances = {&still_instance_, 1}};
    return {};
  }
  if (world_.entities().alive(entity_)) {
    check(world_.entities().destroy(entity_));
  }
  entity_ = check(world_.entities().create("Subject"));
  if (definition->is<content::GameDataSequence>()) {
    return world_.sequences().play(id, entity_).status();
  }
  if (definition->is<content::GameDataSound>()) {
    return world_.actors().spawn(id, {.transient = true}).status();
  }
  return world_.prefabs().spawn({.prefab = id, .parent = entity_}).status();
}

View Viewer::update(const Keys& keys, double seconds) {
  if (!std::exchange(was_swinging_, keys.swing) && keys.swing) {
    check(start());
  }
  world_.step(seconds);

  glm::vec3 target = options_.look_at;
  glm::vec3 eye = options_.camera.value_or(target);
  if (!options_.camera) {
    orbit_ += keys.move * static_cast<float>(1.5 * seconds);
    orbit_.y = glm::clamp(orbit_.y, -1.5F, 1.5F);
    const auto [low, high] = seen_.value_or(std::pair(glm::vec3(-1), glm::vec3(1)));
    const float radius = std::max(0.01F, glm::distance(low, high) / 2);
    const glm::vec3 away = glm::quat(glm::vec3(-orbit_.y, orbit_.x, 0)) * glm::vec3(0, 0, 1);
    target = (low + high) / 2.0F;
    eye = target + away * radius / std::sin(glm::radians(options_.field_of_view / 2));
  }
  const glm::vec3 forward = glm::normalize(target - eye);
  const glm::vec3 up = std::abs(forward.y) > 0.9999F ? glm::vec3(0, 0, -1) : glm::vec3(0, 1, 0);
  const float distance = glm::distance(eye, target);
  return {
      .viewpoint = {to_kiln(eye), to_kiln(glm::quatLookAt(forward, up)), options_.field_of_view},
      .nearest = distance / 100,
      .farthest = distance * 1000,
      .background = options_.background};
}

void Viewer::inspect(kiln::Frame& frame) {
  if (still_) {
    frame.particles.batches = {&*still_, 1};
  }
  if (still_ || (seen_ && world_.time() > framing_seconds)) {
    return;
  }
  const auto include_box = [&](kiln::Vector3 low, kiln::Vector3 high, const kiln::Matrix& place) {
    for (int corner = 0; corner < 8; ++corner) {
      const glm::bvec3 is_high(corner & 1, corner & 2, corner & 4);
      include(to_glm(place) * glm::vec4(glm::mix(to_glm(low), to_glm(high), is_high), 1));
    }
  };
  for (const kiln::MeshDraw& draw : frame.meshes) {
    // A skinned mesh has its size from its joints, which the model's box allows for.
    const kiln::content::ModelBounds box =
        draw.joints.empty() ? draw.baked.meshes()[draw.mesh].bounds() : draw.baked.bounds();
    include_box(box.min(), box.max(), draw.transform);
  }
  for (const kiln::ParticleBatch& batch : frame.particles.batches) {
    const kiln::Bounds box = kiln::bounds_of(batch);
    include_box(box.min, box.max, {});
  }
  for (const kiln::StripBatch& batch : frame.particles.strips.batches) {
    include_box(batch.bounds.min, batch.bounds.max, {});
  }
  for (const kiln::TextDraw& text : frame.texts) {
    for (const kiln::GlyphQuad& glyph : text.glyphs) {
      include_box({glyph.top_left.x, glyph.top_left.y},
                  {glyph.bottom_right.x, glyph.bottom_right.y}, text.transform);
    }
  }
}

void Viewer::include(glm::vec3 point) {
  const auto [low, high] = seen_.value_or(std::pair(point, point));
  seen_ = {glm::min(low, point), glm::max(high, point)};
}

}  // namespace arena
