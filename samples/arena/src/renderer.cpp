#include "renderer.h"

#include <algorithm>
#include <functional>
#include <glm/gtc/packing.hpp>

#include "check.h"

namespace arena {
namespace {

/// A model keeps a matrix as four columns in a list.
glm::mat4x3 matrix_at(kiln::List<kiln::Vector3> columns, std::size_t index) {
  return to_glm(kiln::Matrix{columns[4 * index], columns[4 * index + 1], columns[4 * index + 2],
                             columns[4 * index + 3]});
}

std::vector<kiln::Matrix> joints_at_rest(kiln::content::BakedModel model, std::size_t skin_index) {
  const kiln::content::ModelSkin skin = model.skins()[skin_index];
  std::vector<kiln::Matrix> joints;
  for (const std::uint32_t node : skin.joints()) {
    const glm::mat4x3 joint = matrix_at(model.rest_matrices(), node) *
                              glm::mat4(matrix_at(skin.inverse_binds(), joints.size()));
    joints.push_back({to_kiln(joint[0]), to_kiln(joint[1]), to_kiln(joint[2]), to_kiln(joint[3])});
  }
  return joints;
}

}  // namespace

void Renderer::draw(const kiln::Frame& frame, const View& view) {
  viewpoint_ = view.viewpoint;
  meshes_.assign(frame.meshes.begin(), frame.meshes.end());
  std::ranges::stable_sort(meshes_, std::greater(), [&](const kiln::MeshDraw& draw) {
    return glm::distance(to_glm(draw.transform.origin), to_glm(viewpoint_.position));
  });
  painter_.begin(view, frame.particles.lights);
  // What hides things comes first, and the rest is blended over it.
  for (const bool is_solid : {true, false}) {
    is_solid_pass_ = is_solid;
    for (const kiln::MeshDraw& draw : meshes_) {
      draw_mesh(draw);
    }
    for (const kiln::TextDraw& text : frame.texts) {
      draw_text(text);
    }
    draw_effects(frame.particles);
  }
}

bool Renderer::use(const Surface& surface, float brightness) {
  if (surface.is_solid() != is_solid_pass_) {
    return false;
  }
  painter_.use(surface, brightness);
  return true;
}

void Renderer::draw_mesh(const kiln::MeshDraw& draw) {
  if (use(surface_of(content_, draw.material, draw.baked, draw.mesh))) {
    const Instance instance{to_glm(draw.transform), to_glm(draw.color)};
    painter_.draw_mesh(draw.baked.meshes()[draw.mesh], {draw.joints, draw.morph_weights},
                       {&instance, 1});
  }
}

void Renderer::draw_text(const kiln::TextDraw& text) {
  if (!use({.base = {text.atlas}, .distance_range = text.distance_range})) {
    return;
  }
  instances_.clear();
  for (const auto& [top_left, bottom_right, uv_from, uv_to] : text.glyphs) {
    glm::mat4 square(1);
    square[0].x = bottom_right.x - top_left.x;
    square[1].y = top_left.y - bottom_right.y;
    square[3] = {(top_left.x + bottom_right.x) / 2, (top_left.y + bottom_right.y) / 2, 0, 1};
    instances_.push_back({to_glm(text.transform) * square,
                          to_glm(text.color),
                          {uv_from.x, uv_from.y, uv_to.x - uv_from.x, uv_to.y - uv_from.y}});
  }
  painter_.draw_squares(instances_);
}

/// Strips and particles each come by sorting order, so the two lists are merged.
void Renderer::draw_effects(const kiln::ParticleDrawList& list) {
  std::span<const kiln::StripBatch> strips = list.strips.batches;
  const auto draw_strips_up_to = [&](std::int32_t order) {
    for (; !strips.empty() && strips[0].sorting_order <= order; strips = strips.subspan(1)) {
      if (use(surface_of(content_, strips[0].material), strips[0].brightness)) {
        painter_.draw_strip(strips[0].vertices);
      }
    }
  };
  for (const kiln::ParticleBatch& batch : list.batches) {
    draw_strips_up_to(batch.style.sorting_order);
    if (batch.style.mode == kiln::ParticleStyle::Mode::mesh) {
      draw_particle_meshes(batch);
    } else if (use(surface_of(content_, batch.material), batch.brightness)) {
      painter_.draw_squares(instances_of(batch, glm::mat4(1)));
    }
  }
  draw_strips_up_to(INT32_MAX);
}

/// Each particle is a model at rest, so there is a call for each of its parts.
void Renderer::draw_particle_meshes(const kiln::ParticleBatch& batch) {
  const auto definition = check(content_.get<kiln::content::GameDataModel>(batch.mesh.model));
  const kiln::content::BakedModel model = definition.baked().value_or(kiln::content::BakedModel());
  for (const kiln::content::ModelPart part : model.parts()) {
    if (!use(surface_of(content_, batch.material, model, part.mesh()), batch.brightness)) {
      continue;
    }
    const kiln::content::ModelMesh mesh = model.meshes()[part.mesh()];
    const std::span<const float> weights = model.rest_morph_weights().span().subspan(
        part.first_morph_weight(), mesh.morph_targets().size());
    if (part.skin() >= 0) {
      painter_.draw_mesh(mesh, {joints_at_rest(model, part.skin()), weights},
                         instances_of(batch, glm::mat4(1)));
    } else {
      painter_.draw_mesh(mesh, {{}, weights},
                         instances_of(batch, matrix_at(model.rest_matrices(), part.node())));
    }
  }
}

std::span<const Instance> Renderer::instances_of(const kiln::ParticleBatch& batch,
                                                 const glm::mat4& part) {
  const std::uint32_t columns = batch.style.tiles_x;
  const glm::vec2 tile_size = 1.0F / glm::vec2(columns, batch.style.tiles_y);
  instances_.clear();
  for (std::size_t index = 0; index < batch.instances.size(); ++index) {
    // This one call knows every render mode, alignment, pivot and limit of size.
    Instance instance{to_glm(kiln::particle_matrix(batch, index, viewpoint_)) * part,
                      glm::unpackUnorm4x8(batch.instances[index].color)};
    if (!batch.tiles.empty()) {
      const auto tile = static_cast<std::uint32_t>(batch.tiles[index].x);
      instance.tile = {glm::vec2(tile % columns, tile / columns) * tile_size, tile_size};
    }
    instances_.push_back(instance);
  }
  return instances_;
}

}  // namespace arena
