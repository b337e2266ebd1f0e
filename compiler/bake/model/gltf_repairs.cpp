#include "bake/model/gltf_repairs.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "bake/model/gltf_types.h"

namespace kiln::model {
namespace {

using nlohmann::json;

constexpr std::string_view plain_header = "data:application/octet-stream;base64,";
constexpr std::array<std::string_view, 3> known_headers{plain_header, "data:image/png;base64,",
                                                        "data:image/jpeg;base64,"};

bool has_other_data_uri(std::string_view text) {
  for (std::size_t at = text.find("\"data:"); at != text.npos; at = text.find("\"data:", at + 1)) {
    const auto begins = [&](std::string_view header) {
      return text.substr(at + 1).starts_with(header);
    };
    if (std::ranges::none_of(known_headers, begins)) {
      return true;
    }
  }
  return false;
}

/// The items of the array `name`; none if there is no such array.
json::array_t& items_of(json& object, const char* name, json::array_t& none) {
  const auto found = object.find(name);
  return found == object.end() ? none : found->get_ref<json::array_t&>();
}

bool has_extension(const json& object, const char* name) {
  return object.contains("extensions") && object.at("extensions").contains(name);
}

void repair_data_uri(json& owner) {
  constexpr std::string_view mark = ";base64,";
  if (owner.contains("uri")) {
    auto& uri = owner.at("uri").get_ref<std::string&>();
    if (const std::size_t at = uri.find(mark); uri.starts_with("data:") && at != uri.npos) {
      uri.replace(0, at + mark.size(), plain_header);
    }
  }
}

void repair(json& root) {
  json::array_t none;
  for (json& image : items_of(root, "images", none)) {
    repair_data_uri(image);
  }
  for (json& buffer : items_of(root, "buffers", none)) {
    repair_data_uri(buffer);
    if (has_extension(buffer, meshopt_extension) &&
        buffer.at("extensions").at(meshopt_extension).value("fallback", false)) {
      buffer["uri"] = std::string(plain_header) + "AAAA";
      buffer["byteLength"] = 3;
    }
  }
  for (json& mesh : items_of(root, "meshes", none)) {
    for (json& primitive : items_of(mesh, "primitives", none)) {
      if (has_extension(primitive, draco_extension) && primitive.contains("indices")) {
        root.at("accessors")
            .at(primitive.at("indices").get<std::size_t>())
            .emplace("bufferView", 0);
      }
    }
  }
}

}  // namespace

std::optional<std::string> repair_gltf_json(std::string_view text, const Source& source) {
  try {
    json root = json::parse(text);
    // An older glTF has other shapes, and is refused for its version.
    if (!root.at("asset").value("version", "").starts_with("2.")) {
      return std::nullopt;
    }
    const bool settled = settle_gltf_types(root, source);
    if (!settled && text.find(draco_extension) == text.npos &&
        text.find(meshopt_extension) == text.npos && !has_other_data_uri(text)) {
      return std::nullopt;
    }
    repair(root);
    return root.dump();
  } catch (const json::exception&) {
    return std::nullopt;  // tinygltf will say what is wrong.
  }
}

}  // namespace kiln::model
