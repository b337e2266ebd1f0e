#include "bake/model/gltf_types.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "diagnostics/diagnostic.h"

namespace kiln::model {
namespace {

enum class JsonType : std::uint8_t { index, size, number, truth, text };

/// `path` is names and `*`, which is each item of an array, or `?`, each member of an object.
struct TypedProperties {
  std::string_view path;
  JsonType type;
  std::string_view names;  ///< Each may be a path in turn.
};

constexpr TypedProperties typed_properties[] = {
    {"", JsonType::index, "scene scenes/*/nodes/*"},
    {"", JsonType::text, "buffers/*/uri images/*/uri extensionsRequired/*"},
    {"", JsonType::index, "images/*/bufferView textures/*/source textures/*/sampler"},
    {"samplers/*/", JsonType::index, "magFilter minFilter wrapS wrapT"},
    {"nodes/*/", JsonType::index, "mesh skin children/*"},
    {"nodes/*/", JsonType::number, "matrix/* translation/* rotation/* scale/* weights/*"},
    {"skins/*/", JsonType::index, "inverseBindMatrices joints/*"},
    {"meshes/*/", JsonType::number, "weights/*"},
    {"meshes/*/primitives/*/", JsonType::index, "attributes/? targets/*/? indices material mode"},
    {"bufferViews/*/", JsonType::index, "buffer"},
    {"", JsonType::size, "buffers/*/byteLength"},
    {"bufferViews/*/", JsonType::size, "byteOffset byteLength byteStride"},
    {"accessors/*/", JsonType::index, "bufferView componentType"},
    {"accessors/*/", JsonType::size, "byteOffset count"},
    {"accessors/*/", JsonType::truth, "normalized"},
    {"accessors/*/sparse/", JsonType::index,
     "count indices/bufferView indices/byteOffset indices/componentType values/bufferView "
     "values/byteOffset"},
    {"animations/*/", JsonType::index,
     "channels/*/sampler channels/*/target/node samplers/*/input samplers/*/output"},
    {"animations/*/", JsonType::text, "channels/*/target/path samplers/*/interpolation"},
    {"materials/*/", JsonType::text, "alphaMode"},
    {"materials/*/", JsonType::truth, "doubleSided"},
    {"materials/*/", JsonType::number,
     "alphaCutoff emissiveFactor/* normalTexture/scale occlusionTexture/strength "
     "extensions/KHR_materials_emissive_strength/emissiveStrength"},
    {"materials/*/pbrMetallicRoughness/", JsonType::number,
     "baseColorFactor/* metallicFactor roughnessFactor"}};

constexpr std::string_view texture_slots[] = {
    "normalTexture", "occlusionTexture", "emissiveTexture", "pbrMetallicRoughness/baseColorTexture",
    "pbrMetallicRoughness/metallicRoughnessTexture"};
/// Within each of those.
constexpr TypedProperties texture_properties[] = {
    {"", JsonType::index, "index texCoord extensions/KHR_texture_transform/texCoord"},
    {"extensions/KHR_texture_transform/", JsonType::number, "offset/* scale/* rotation"}};

/// Removes and returns what comes before the first `separator`.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view first = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(first.size() + 1, text.size()));
  return first;
}

class TypeSettler {
 public:
  explicit TypeSettler(const Source& source) : source_(source) {}

  void settle(nlohmann::json& root, std::string_view below, const TypedProperties& properties) {
    for (std::string_view names = properties.names; !names.empty();) {
      follow(root, fmt::format("{}{}{}", below, properties.path, take_until(names, ' ')),
             properties.type);
    }
  }

  bool changed() const { return changed_; }

 private:
  void follow(nlohmann::json& value, std::string_view path, JsonType type) {
    if (path.empty()) {
      settle_value(value, type);
      return;
    }
    const std::string_view step = take_until(path, '/');
    expect(step == "*" ? value.is_array() : value.is_object(), value,
           step == "*" ? "an array" : "an object");
    if (step == "*" || step == "?") {
      for (const auto& item : value.items()) {
        descend(item.key(), item.value(), path, type);
      }
    } else if (const auto found = value.find(step); found != value.end() && !found->is_null()) {
      descend(step, *found, path, type);  // Some exporters write null for what is absent.
    }
  }

  void descend(std::string_view name, nlohmann::json& value, std::string_view path, JsonType type) {
    const std::size_t size = pointer_.size();
    (pointer_ += '/') += name;
    follow(value, path, type);
    pointer_.resize(size);
  }

  void settle_value(nlohmann::json& value, JsonType type) {
    switch (type) {
      case JsonType::index:  // Some exporters write -1 for what is absent.
        return settle_integer(value, -1, INT32_MAX);
      case JsonType::size:
        return settle_integer(value, 0, std::int64_t{1} << 53);
      case JsonType::number:
        return expect(value.is_number(), value, "a number");
      case JsonType::truth:
        return expect(value.is_boolean(), value, "`true` or `false`");
      case JsonType::text:
        return expect(value.is_string(), value, "a text");
    }
  }

  void settle_integer(nlohmann::json& value, double least, double most) {
    expect(value.is_number(), value, "a whole number");
    const auto number = value.get<double>();
    expect(number == std::floor(number), value, "a whole number");
    expect(number >= least, value, "0 or more");
    expect(number <= most, value, "smaller");
    if (value.is_number_float()) {
      value = static_cast<std::int64_t>(number);
      changed_ = true;
    }
  }

  void expect(bool holds, const nlohmann::json& value, std::string_view wanted) const {
    if (!holds) {
      source_.fail(fmt::format(
          "{} must be {}, but is {}", quote(pointer_), wanted,
          value.is_structured() ? fmt::format("an {}", value.type_name()) : quote(value.dump())));
    }
  }

  const Source& source_;
  std::string pointer_;  ///< Where the value in hand is, such as `/nodes/0/mesh`.
  bool changed_ = false;
};

}  // namespace

bool settle_gltf_types(nlohmann::json& root, const Source& source) {
  TypeSettler settler(source);
  for (const TypedProperties& properties : typed_properties) {
    settler.settle(root, "", properties);
  }
  for (const std::string_view slot : texture_slots) {
    for (const TypedProperties& properties : texture_properties) {
      settler.settle(root, fmt::format("materials/*/{}/", slot), properties);
    }
  }
  return settler.changed();
}

}  // namespace kiln::model
