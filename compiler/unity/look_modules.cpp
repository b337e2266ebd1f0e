// The modules that say how particles look, but for their rotation.
#include <algorithm>
#include <cmath>

#include "types/scalars.h"
#include "unity/gradients.h"
#include "unity/modules.h"

namespace kiln::unity {
namespace {

/// Unity ends a sheet at 0.9999, to stay on its last frame. In Kiln, 1 is the last frame.
constexpr double last_share = 0.9999;

void convert_frames(Record& module, const Sheet& sheet) {
  const double frames = sheet.columns * (module.applies("RowMode") ? 1 : sheet.rows);
  // Both are stored as shares of the frames, and must still pick the same frame once rounded.
  const auto frame_at = [&](double share) { return std::floor(share * frames + 1e-6 * frames); };
  if (const Property stored = module["frameOverTime"]; stored && module.applies("FrameOverTime")) {
    Varying shares = read_varying(stored);
    if (shares.is_constant() && !shares.is_zero()) {
      shares = Varying::constant((std::min(frame_at(shares.most()), frames - 1) + 0.5) / frames);
    } else if (std::abs(stored["scalar"].number() - last_share) < 1e-6) {
      shares = shares.times(1 / stored["scalar"].number());
    }
    module.set_varying("FrameOverTime", shares, stored);
  }
  const Varying start = read_varying(module["startFrame"]);
  module.set_varying(
      "StartFrame",
      start.is_constant() ? Varying::constant(frame_at(start.most())) : start.times(frames),
      module["startFrame"]);
}

/// Kiln's sheets are grids, so a list of sprites is made into one.
void convert_sprites(Record& module, Conversion& conversion) {
  std::vector<Property> sprites;
  for (const Property& entry : module["sprites"].items()) {
    if (entry["sprite"].reference()) {
      sprites.push_back(entry["sprite"]);
    }
  }
  conversion.sheet.sprites = sprites.empty() ? "" : conversion.library.sprite_sheet(sprites);
  if (!conversion.sheet.sprites.empty()) {
    module.set_number("NumTilesX", static_cast<double>(sprites.size()), module["sprites"]);
  }
}

Yaml convert_custom_stream(const Record& module, int stream) {
  const auto part = [&](std::string_view key) { return module[fmt::format("{}{}", key, stream)]; };
  if (constexpr int color_mode = 2; part("mode").integer() == color_mode) {
    return Yaml::mapping().add("Color", spell_varying_color(part("color")));
  }
  Record vector("ParticleCustomVector", module.source());
  const std::int64_t count = std::min<std::int64_t>(part("vectorComponentCount").integer(4), 4);
  for (std::int64_t index = 0; index < count; ++index) {
    vector.copy(std::string_view("XYZW").substr(index, 1),
                module[fmt::format("vector{}_{}", stream, index)]);
  }
  return Yaml::mapping().add("Vector", vector.yaml());
}

}  // namespace

void convert_size(Record& module, Conversion& /*conversion*/) {
  module.copy({{"SeparateAxes", "separateAxes"},
               {"Size", "curve"},
               {"X", "curve"},
               {"Y", "y"},
               {"Z", "z"}});
}

void convert_color(Record& module, Conversion& /*conversion*/) {
  module.copy("Color", module["gradient"]);
}

void convert_texture_sheet(Record& module, Conversion& conversion) {
  if (module["mode"].is_on()) {
    convert_sprites(module, conversion);
  } else {
    module.copy({{"NumTilesX", "tilesX"}, {"NumTilesY", "tilesY"}});
    module.copy_choice("Animation", module["animationType"], {"WholeSheet", "SingleRow"});
  }
  module.copy_choice("RowMode", module["rowMode"].or_else(module["randomRow"]),
                     {"Custom", "Random", "MeshIndex"});
  module.copy_choice("TimeMode", module["timeMode"], {"Lifetime", "Speed", "FPS"});
  module.copy({{"RowIndex", "rowIndex"},
               {"CycleCount", "cycles"},
               {"SpeedRange", "speedRange"},
               {"Fps", "fps"}});
  const auto tiles = [&](std::string_view field) {
    return static_cast<std::uint32_t>(parse_integer(module.value_of(field)).value_or(1));
  };
  conversion.sheet.columns = tiles("NumTilesX");
  conversion.sheet.rows = tiles("NumTilesY");
  convert_frames(module, conversion.sheet);
  if ((module["uvChannelMask"].integer(1) & 1) == 0) {
    module["uvChannelMask"].drop("a sheet always moves the first set of UVs");
  }
}

void convert_trails(Record& module, Conversion& /*conversion*/) {
  module.copy_choice("Mode", module["mode"], {"PerParticle", "Ribbon"});
  module.copy_choice("TextureMode", module["textureMode"],
                     {"Stretch", "Tile", "DistributePerSegment", "RepeatPerSegment"});
  module.copy({{"Ratio", "ratio"},
               {"Lifetime", "lifetime"},
               {"MinVertexDistance", "minVertexDistance"},
               {"WorldSpace", "worldSpace"},
               {"DieWithParticles", "dieWithParticles"},
               {"SizeAffectsLifetime", "sizeAffectsLifetime"},
               {"RibbonCount", "ribbonCount"},
               {"AttachRibbonsToTransform", "attachRibbonsToTransform"},
               {"SizeAffectsWidth", "sizeAffectsWidth"},
               {"InheritParticleColor", "inheritParticleColor"},
               {"ColorOverLifetime", "colorOverLifetime"},
               {"WidthOverTrail", "widthOverTrail"},
               {"ColorOverTrail", "colorOverTrail"}});
  if (module.applies("RibbonCount")) {
    module.expect("splitSubEmitterRibbons", 0, "a ribbon joins the children of all parents");
  }
  module.expect("generateLightingData", 0, "a strip has no normals");
  if (!(module["textureScale"].vector({1, 1, 0}) == Vector3{1, 1, 0})) {
    module["textureScale"].drop("a strip's texture is not scaled");
  }
}

void convert_custom_data(Record& module, Conversion& /*conversion*/) {
  for (const int stream : {0, 1}) {
    if (module[fmt::format("mode{}", stream)].is_on()) {
      module.set(fmt::format("Custom{}", stream + 1), convert_custom_stream(module, stream));
    }
  }
}

}  // namespace kiln::unity
