#include "particles/drawing.h"

#include <numbers>
#include <tuple>

#include "kiln/content/models.h"
#include "math/vector.h"

namespace kiln::particles {
namespace {

using Mode = ParticleStyle::Mode;
using Alignment = ParticleStyle::Alignment;

// These are in the order of the schema's values.
constexpr std::array modes{Mode::billboard, Mode::stretched, Mode::horizontal, Mode::vertical,
                           Mode::mesh};
constexpr std::array alignments{Alignment::view, Alignment::world, Alignment::local,
                                Alignment::facing, Alignment::velocity};
constexpr std::array orders{Order::any, Order::farthest_first, Order::deepest_first,
                            Order::youngest_first, Order::oldest_first};

template <class T, std::size_t Count, class Written>
T look_up(const std::array<T, Count>& table, Written written) {
  const auto index = static_cast<std::size_t>(written);
  return table[index < Count ? index : 0];
}

/// What a mode does not read keeps its default, so that it does not split batches.
ParticleStyle style_of(content::ParticleSystem written, content::ParticleRenderer renderer) {
  ParticleStyle style{.mode = look_up(modes, renderer.render_mode()),
                      .sorting_order = renderer.sorting_order(),
                      .pivot = renderer.pivot()};
  if (style.mode == Mode::billboard || style.mode == Mode::mesh) {
    style.alignment = look_up(alignments, renderer.alignment());
  }
  if (style.mode == Mode::stretched) {
    style.length_scale = renderer.length_scale();
    style.velocity_scale = renderer.velocity_scale();
  }
  if (style.mode != Mode::mesh) {
    style.min_size = renderer.min_particle_size();
    style.max_size = renderer.max_particle_size();
  }
  if (const auto sheet = written.texture_sheet_animation()) {
    style.tiles_x = sheet->num_tiles_x();
    style.tiles_y = sheet->num_tiles_y();
  }
  return style;
}

std::uint32_t extras_of(const System& system, const ParticleStyle& style) {
  const auto bit = [](Extra which, bool needed) {
    return static_cast<std::uint32_t>(needed) << static_cast<std::uint32_t>(which);
  };
  return bit(Extra::sizes, system.has_3d_size() || system.flip != Vector3{}) |
         bit(Extra::rotations, system.tilts != 0) |
         bit(Extra::velocities,
             style.mode == Mode::stretched || style.alignment == Alignment::velocity) |
         bit(Extra::orientations, style.alignment == Alignment::local) |
         bit(Extra::tiles, system.sheet.frames != 0) |
         bit(Extra::custom1, system.custom[0].kind != Custom::Kind::none) |
         bit(Extra::custom2, system.custom[1].kind != Custom::Kind::none);
}

ParticleMesh mesh_of(Id model, const Catalog& catalog) {
  ParticleMesh mesh{catalog.find(model).id};
  const auto found = catalog.find(model).as<content::GameDataModel>();
  if (const auto baked = found ? found->baked() : std::nullopt) {
    mesh.scale = found->asset_layer_scale();
    mesh.radius = length(max(-baked->bounds().min(), baked->bounds().max())) * mesh.scale;
  }
  return mesh;
}

auto members_of(const ParticleStyle& style) {
  return std::tie(style.mode, style.alignment, style.sorting_order, style.pivot, style.length_scale,
                  style.velocity_scale, style.min_size, style.max_size, style.tiles_x,
                  style.tiles_y);
}

}  // namespace

bool add_drawing(Array<Drawing>& drawings, const System& system, content::ParticleSystem written,
                 const Catalog& catalog) {
  Drawing drawing(drawings.allocator());
  float radius = 0;
  if (const auto renderer = written.renderer()) {
    // The catalog's ids outlive an effect that was built in code.
    drawing.material = renderer->material() ? catalog.find(*renderer->material()).id : Id();
    drawing.style = style_of(written, *renderer);
    drawing.order = look_up(orders, renderer->sort_mode());
    for (std::uint32_t index = 0; index < std::min(system.meshes, renderer->meshes().size());
         ++index) {
      if (!drawing.meshes.push(mesh_of(renderer->meshes()[index], catalog))) {
        return false;
      }
      radius = std::max(radius, drawing.meshes.back().radius);
    }
  }
  drawing.brightness = system.brightness;
  drawing.extras = extras_of(system, drawing.style);
  drawing.reach = reach_of(drawing.style, radius);
  return drawings.push(std::move(drawing));
}

Owned<Drawing> copy_of(const Drawing& drawing) {
  Allocator& allocator = drawing.meshes.allocator();
  Owned<Drawing> copy = make_owned<Drawing>(allocator, allocator);
  if (!copy || !copy->meshes.resize(drawing.meshes.size())) {
    return nullptr;
  }
  std::ranges::copy(drawing.meshes, copy->meshes.begin());
  copy->material = drawing.material;
  copy->brightness = drawing.brightness;
  copy->style = drawing.style;
  copy->order = drawing.order;
  copy->extras = drawing.extras;
  copy->reach = drawing.reach;
  return copy;
}

void renew_names(Drawing& drawing, const Catalog& catalog) {
  drawing.material = catalog.find(drawing.material).id;
  for (ParticleMesh& mesh : drawing.meshes) {
    mesh.model = catalog.find(mesh.model).id;
  }
}

bool are_alike(const Drawing& a, const Drawing& b) {
  const auto same_mesh = [](const ParticleMesh& one, const ParticleMesh& other) {
    return one.model == other.model && one.scale == other.scale && one.radius == other.radius;
  };
  return a.material == b.material && a.brightness == b.brightness && a.order == b.order &&
         a.extras == b.extras && members_of(a.style) == members_of(b.style) &&
         std::ranges::equal(a.meshes, b.meshes, same_mesh);
}

Reach reach_of(const ParticleStyle& style, float mesh_radius) {
  const Vector3 pivot = max(style.pivot, -style.pivot);
  if (style.mode == Mode::stretched) {
    const float lengths = 1 + pivot.x;
    return {lengths * std::abs(style.length_scale) + 0.5F + pivot.y + pivot.z,
            lengths * std::abs(style.velocity_scale)};
  }
  const float half_diagonal = std::numbers::sqrt2_v<float> / 2;
  return {(style.mode == Mode::mesh ? mesh_radius : half_diagonal) + length(pivot)};
}

}  // namespace kiln::particles
