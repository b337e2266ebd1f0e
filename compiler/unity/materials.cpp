// Materials: the texture, tint and blending of whatever shader they have.
#include <algorithm>
#include <deque>

#include "source/path.h"
#include "unity/gradients.h"
#include "unity/library.h"
#include "unity/record.h"
#include "unity/shaders.h"

namespace kiln::unity {
namespace {

constexpr std::size_t max_variant_depth = 16;

/// In the order of Unity's `BlendMode`, in lower case.
constexpr std::string_view blend_factors[] = {"zero",
                                              "one",
                                              "dstcolor",
                                              "srccolor",
                                              "oneminusdstcolor",
                                              "srcalpha",
                                              "oneminussrccolor",
                                              "dstalpha",
                                              "oneminusdstalpha",
                                              "srcalphasaturate",
                                              "oneminussrcalpha"};

struct BlendRule {
  std::string_view factors;
  std::string_view ours;
  bool is_exact = true;
};

constexpr BlendRule blend_rules[] = {{"one zero", "Opaque"},
                                     {"srcalpha oneminussrcalpha", "Alpha"},
                                     {"one oneminussrcalpha", "Premultiplied"},
                                     {"srcalpha one", "Additive"},
                                     {"one one", "Additive"},
                                     {"dstcolor zero", "Multiply"},
                                     {"zero srccolor", "Multiply"},
                                     {"dstcolor oneminussrcalpha", "Multiply"},
                                     {"one oneminussrccolor", "Additive", false},
                                     {"oneminusdstcolor one", "Additive", false},
                                     {"dstcolor srccolor", "Multiply", false}};

/// The keywords of Unity's own shaders that turn on something which Kiln's materials lack.
constexpr std::pair<std::string_view, std::string_view> lost_keywords[] = {
    {"_EMISSION", "emission"},
    {"_FADING_ON", "fading near surfaces or the camera"},
    {"_SOFTPARTICLES_ON", "fading near surfaces"},
    {"EFFECT_BUMP", "distortion"},
    {"_DISTORTION_ON", "distortion"},
    {"_COLOROVERLAY_ON", "colour modes"},
    {"_COLORCOLOR_ON", "colour modes"},
    {"_COLORADDSUBDIFF_ON", "colour modes"}};

using Saved = std::map<std::string, Property, std::less<>>;

/// Adds what `saved` lacks from a list of `name: value`, or of `first` and `second` as in Unity 5.
void add_saved(Saved& saved, const Property& list) {
  for (const Property& entry : list.items()) {
    const Property first = entry["first"];
    if (first) {
      const std::string_view name = first["name"].or_else(first).text();
      saved.emplace(name, entry["second"].called(name));
    } else if (!entry.node()->pairs.empty()) {
      const std::string_view name = entry.node()->pairs[0].key->text;
      saved.emplace(name, entry[name].called(name));
    }
  }
}

class MaterialConverter {
 public:
  /// `chain` is a material, and then those of which it is a variant.
  MaterialConverter(const std::vector<Property>& chain, const AssetDatabase& database)
      : material_("GameDataMaterial", chain[0]),
        shader_(describe_shader(chain[0]["m_Shader"].reference(), database)) {
    for (const Property& each : chain) {
      add_saved(textures_, each["m_SavedProperties"]["m_TexEnvs"]);
      add_saved(numbers_, each["m_SavedProperties"]["m_Floats"]);
      add_saved(numbers_, each["m_SavedProperties"]["m_Ints"]);
      add_saved(colors_, each["m_SavedProperties"]["m_Colors"]);
    }
    keywords_ = fmt::format(" {} ", chain[0]["m_ShaderKeywords"].text());
    for (const Property& keyword : chain[0]["m_ValidKeywords"].items()) {
      keywords_ += fmt::format("{} ", keyword.text());
    }
    std::erase_if(textures_, [&](const auto& entry) {
      return !reads(entry.first) || !entry.second["m_Texture"].reference();
    });
  }

  /// Whether `convert` has had to use a stand-in texture.
  bool shows_dots() const { return shows_dots_; }

  Yaml convert(Library& library, const Sheet& sheet) {
    convert_blend();
    const Property texture = main_texture();
    std::string id = sheet.sprites;
    if (id.empty() && texture) {
      // A shader that blends an opaque image by alpha takes the alpha from its colour.
      id = library.texture(texture["m_Texture"],
                           shader_.is_custom && material_.value_of("Blend") == "Alpha");
      shows_dots_ = id.empty();
      id = shows_dots_ ? library.stand_in_texture(sheet) : id;
    }
    if (!id.empty()) {
      material_.set("Texture", Yaml::text(id));
    }
    // The soft dot's alpha is straight, unlike that of the textures which it stands in for.
    if (material_.value_of("Blend") == "Premultiplied" &&
        (id.empty() || shows_dots_ || has_keyword("_ALPHAPREMULTIPLY_ON"))) {
      material_.set("Blend", Yaml::word("Alpha"));
    }
    convert_tint(texture.path());
    material_.copy("AlphaCutoff", number({"_Cutoff"}));
    material_.set_flag("Lit", shader_.is_lit);
    const std::string culling =
        state_of(shader_.culling, std::array<std::string_view, 3>{"off", "front", "back"});
    material_.set_flag("DoubleSided", culling != "back");
    if (shader_.is_custom) {
      convert_custom_shader();
    }
    warn_of_lost_settings(texture);
    return material_.yaml();
  }

 private:
  bool reads(std::string_view property) const {
    return !shader_.properties || std::ranges::count(*shader_.properties, property) > 0;
  }

  bool has_keyword(std::string_view keyword) const {
    return keywords_.find(fmt::format(" {} ", keyword)) != std::string::npos;
  }

  /// The first of `names` that is saved, whether or not the shader is known to read it.
  Property number(std::initializer_list<std::string_view> names) const {
    for (const std::string_view name : names) {
      if (const auto found = numbers_.find(name); found != numbers_.end()) {
        return found->second;
      }
    }
    return {};
  }

  /// A word of render state in lower case. `words` are those that a property's numbers stand for.
  std::string state_of(std::string_view word, std::span<const std::string_view> words) const {
    if (!word.starts_with('[')) {
      return lower_case(word);
    }
    const auto index =
        static_cast<std::size_t>(number({word.substr(1, word.size() - 2)}).integer(-1));
    return index < words.size() ? std::string(words[index]) : "";
  }

  Property main_texture() const {
    for (const std::string_view name :
         {"_BaseMap", "_MainTex", "_BaseColorMap", "_UnlitColorMap"}) {
      if (const auto found = textures_.find(name); found != textures_.end()) {
        return found->second;
      }
    }
    for (const auto& [name, texture] : textures_) {
      const auto mentions = [lower = lower_case(name)](std::string_view word) {
        return lower.find(word) != std::string::npos;
      };
      constexpr std::string_view others[] = {"bump", "normal", "noise", "distort", "flow", "cube"};
      if (std::ranges::none_of(others, mentions)) {
        return texture;
      }
    }
    return {};
  }

  void convert_blend() {
    std::string source = shader_.source_factor;
    std::string target = shader_.target_factor;
    if (source.empty()) {
      source = '[' + number({"_BlendSrc", "_SrcBlend", "_BUILTIN_SrcBlend"}).path() + ']';
      target = '[' + number({"_BlendDst", "_DstBlend", "_BUILTIN_DstBlend"}).path() + ']';
    }
    const std::string factors =
        state_of(source, blend_factors) + ' ' + state_of(target, blend_factors);
    const auto* rule = std::ranges::find(blend_rules, factors, &BlendRule::factors);
    const bool is_known = rule != std::end(blend_rules);
    // A material's opaque factors may be left from the Standard shader, which each one starts with.
    const bool is_stale = shader_.source_factor.empty() && factors == "one zero" &&
                          !number({"_Surface", "_BlendSrc"}) &&
                          material_["m_CustomRenderQueue"].integer(-1) != 2000;
    if (is_known && !is_stale) {
      const bool clips = shader_.clips || has_keyword("_ALPHATEST_ON");
      material_.set("Blend", Yaml::word(rule->ours == "Opaque" && clips ? "Cutout" : rule->ours));
    }
    if (factors.size() > 1 && !(is_known && rule->is_exact)) {
      material_["m_Shader"].warn(Code::not_carried_over,
                                 fmt::format("blends by {}, for which `{}` stands in",
                                             quote(factors), material_.value_of("Blend")));
    }
    if (const Property operation = number({"_BlendOp"}); reads("_BlendOp") && operation.is_on()) {
      operation.drop("colours are only ever added to what lies behind");
    }
  }

  void convert_tint(std::string_view texture) {
    const std::array<std::string_view, 6> names{texture == "_BaseMap" ? "_BaseColor" : "",
                                                "_TintColor",
                                                "_Color",
                                                "_BaseColor",
                                                "_UnlitColor",
                                                "_MainColor"};
    const auto* name = std::ranges::find_if(
        names, [&](std::string_view each) { return reads(each) && colors_.contains(each); });
    if (name == names.end()) {
      return;
    }
    const Property& source = colors_.find(*name)->second;
    Rgba tint = read_color(source);
    // Of a shader that is unknown, `_InvFade` tells that it descends from the built-in ones.
    if (*name == "_TintColor" &&
        (shader_.properties ? shader_.doubles_tint : !!number({"_InvFade"}))) {
      std::ranges::for_each(tint, [](double& level) { level *= 2; });
    }
    if (constexpr double doubled_grey = 1.01; tint[3] <= doubled_grey) {
      tint[3] = std::min(tint[3], 1.0);
    } else if (material_.value_of("Blend") == "Additive") {
      tint = {tint[0] * tint[3], tint[1] * tint[3], tint[2] * tint[3], 1};
    }
    material_.set("Color", spell_color(tint, source));
  }

  void convert_custom_shader() {
    const Property shader = material_["m_Shader"];
    if (shader_.name.empty()) {
      const Reference to = shader.reference();
      shader.warn(Code::missing_reference,
                  fmt::format("refers to the shader {}, which was not found; `Blend: {}`, the "
                              "texture and the tint are guessed from the material",
                              to.is_built_in() ? std::to_string(to.id) : quote(to.guid),
                              material_.value_of("Blend")));
      return;
    }
    material_.set("Shader", Yaml::text(on_one_line(shader_.name)));
    Yaml properties = Yaml::mapping();
    NameSet names;
    for (const auto& [name, value] : numbers_) {
      if (shader_.properties && reads(name)) {
        properties.add(names.take(name), Yaml::number(std::clamp(value.number(), -1e30, 1e30)));
      }
    }
    material_.set("Properties", properties);
    shader
        .warn(Code::not_carried_over,
              fmt::format("is the project's own {}: only its texture, tint and blending are "
                          "carried over",
                          quote(shader_.name)))
        .help = "the material's `Shader` and `Properties` are there for a shader of the game's";
  }

  void warn_of_lost_settings(const Property& texture) const {
    for (const auto& [name, other] : textures_) {
      if (name != texture.path() &&
          other["m_Texture"].reference().guid != texture["m_Texture"].reference().guid) {
        other.drop("a material has one texture");
      }
    }
    if (!(texture["m_Scale"].vector({1, 1, 0}) == Vector3{1, 1, 0}) ||
        !(texture["m_Offset"].vector() == Vector3{})) {
      texture["m_Scale"].drop("a texture is neither tiled nor offset");
    }
    const Property keywords = material_["m_ValidKeywords"].or_else(material_["m_ShaderKeywords"]);
    const auto emission = colors_.find("_EmissionColor");
    const Rgba glow = emission != colors_.end() ? read_color(emission->second) : Rgba();
    for (const auto& [keyword, feature] : lost_keywords) {
      // Only shaders with a `_BlendOp` have keywords; the others' are left from before.
      if (!shader_.is_custom && reads("_BlendOp") && has_keyword(keyword) &&
          (keyword != "_EMISSION" || glow[0] + glow[1] + glow[2] > 0)) {
        keywords.called(keyword).drop(fmt::format("Kiln's materials have no {}", feature));
      }
    }
  }

  Record material_;
  Shader shader_;
  Saved textures_;  ///< Those that are set, and that the shader may read.
  Saved numbers_;
  Saved colors_;
  std::string keywords_;  ///< Each between spaces.
  bool shows_dots_ = false;
};

}  // namespace

std::string Library::built_in_material(const Property& reference, const Sheet& sheet) {
  constexpr std::int64_t diffuse = 10302;
  constexpr std::int64_t standard = 10303;
  constexpr std::int64_t line = 10306;
  constexpr std::int64_t sprites = 10754;
  const std::int64_t number = reference.reference().is_built_in() ? reference.reference().id : 0;
  const bool is_solid = number == diffuse || number == standard;
  const bool is_plain = is_solid || number == line || number == sprites;
  const std::string image =
      sheet.sprites.empty() && !is_plain ? stand_in_texture(sheet) : sheet.sprites;
  const std::string name = !sheet.sprites.empty() ? sheet.sprites
                           : is_solid             ? "DefaultSolid"
                           : is_plain             ? "DefaultPlain"
                                                  : "DefaultParticle" + sheet.grid();
  std::string& id = id_of("built-in material " + name);
  if (id.empty()) {
    Record material("GameDataMaterial", reference);
    if (!image.empty()) {
      material.set("Texture", Yaml::text(image));
    }
    material.set("Blend", Yaml::word(is_solid ? "Opaque" : "Alpha"));
    material.set_flag("Lit", is_solid);
    id = add("materials", name, "Material", material.yaml());
  }
  return id;
}

std::string Library::material(const Property& reference, const Sheet& sheet) {
  constexpr std::int64_t built_in_ids[] = {10301, 10302, 10303, 10306, 10308, 10754};
  const Reference to = reference.reference();
  if (to.is_built_in() && std::ranges::count(built_in_ids, to.id) > 0) {
    return built_in_material(reference, sheet);
  }
  const std::string key = fmt::format("material {} {} {}", to.guid, to.id, sheet.sprites);
  const auto known = [&]() -> std::string& {
    return id_of(with_dots_.contains(key) ? key + sheet.grid() : key);
  };
  if (!known().empty()) {
    return known();
  }
  std::deque<Object> objects;
  std::vector<Property> chain;
  for (Property link = reference; link.reference() && chain.size() < max_variant_depth;
       link = chain.back()["m_Parent"]) {
    const std::string_view consequence =
        chain.empty() ? "a soft dot stands in" : "what it inherits is left out";
    const std::string path = database_.path_of(link.reference().guid);
    if (!path.empty() && extension_of(path) != ".mat" && extension_of(path) != ".asset") {
      warn_of_unusable(link, path, "only materials in files of their own are read", consequence);
      break;
    }
    const AssetFile* file = database_.follow(link, consequence);
    if (file == nullptr) {
      break;
    }
    auto stored = std::ranges::find(*file->objects, link.reference().id, &StoredObject::id);
    if (stored == file->objects->end() || stored->type != "Material") {
      warn_of_unusable(link, path, "it holds no such material", consequence);
      break;
    }
    objects.push_back({*stored, nullptr, std::string(file_name_of(path))});
    chain.emplace_back(objects.back(), diagnostics_);
  }
  if (chain.empty()) {
    return built_in_material({}, sheet);
  }
  MaterialConverter converter(chain, database_);
  Yaml definition = converter.convert(*this, sheet);
  std::string name = database_.distinct_name(database_.path_of(to.guid));
  if (converter.shows_dots()) {
    with_dots_.insert(key);
    name += sheet.grid();
  } else if (!sheet.sprites.empty()) {
    name += '_' + sheet.sprites;
  }
  return known() = add("materials", name, "Material", std::move(definition));
}

}  // namespace kiln::unity
