// Writes one mesh as a binary glTF file, which artists' tools open too.
#include <algorithm>

#include "diagnostics/json_writer.h"
#include "math/vector.h"
#include "unity/geometry.h"

namespace kiln::unity {
namespace {

struct GlbStream {
  std::string_view attribute;  ///< Empty for the indices.
  std::string_view type;
  std::size_t count;
  std::span<const std::byte> bytes;
};

template <class T>
GlbStream glb_stream(std::string_view attribute, std::string_view type,
                     const std::vector<T>& items) {
  return {attribute, type, items.size(), std::as_bytes(std::span(items))};
}

/// The positions are the first stream, and the indices the last.
std::string describe_streams(const std::vector<GlbStream>& streams, const Geometry& geometry) {
  constexpr int floats = 5126;
  constexpr int integers = 5125;
  Vector3 least = geometry.positions[0];
  Vector3 most = least;
  for (const Vector3 position : geometry.positions) {
    least = min(least, position);
    most = max(most, position);
  }
  JsonWriter json;
  json.begin_object(JsonWriter::Flow::line);
  json.key("asset").begin_object().key("version").text("2.0").end().key("scene").number(0);
  json.key("scenes").begin_array().begin_object().key("nodes").numbers({0}).end().end();
  json.key("nodes").begin_array().begin_object().key("mesh").number(0).end().end();
  json.key("meshes").begin_array().begin_object().key("primitives").begin_array().begin_object();
  json.key("indices").number(streams.size() - 1).key("attributes").begin_object();
  for (std::size_t index = 0; index + 1 < streams.size(); ++index) {
    json.key(streams[index].attribute).number(index);
  }
  json.end().end().end().end().end().key("accessors").begin_array();
  for (std::size_t index = 0; index < streams.size(); ++index) {
    const GlbStream& stream = streams[index];
    json.begin_object().key("bufferView").number(index).key("count").number(stream.count);
    json.key("type").text(stream.type);
    json.key("componentType").number(stream.attribute.empty() ? integers : floats);
    if (index == 0) {
      json.key("min").numbers({least.x, least.y, least.z});
      json.key("max").numbers({most.x, most.y, most.z});
    }
    json.end();
  }
  json.end().key("bufferViews").begin_array();
  std::size_t offset = 0;
  for (const GlbStream& stream : streams) {
    json.begin_object().key("buffer").number(0).key("byteOffset").number(offset);
    json.key("byteLength").number(stream.bytes.size()).end();
    offset += stream.bytes.size();
  }
  json.end().key("buffers").begin_array().begin_object().key("byteLength").number(offset);
  return json.end().end().end().output();
}

std::string four_bytes(std::size_t number) {
  return {static_cast<char>(number), static_cast<char>(number >> 8U),
          static_cast<char>(number >> 16U), static_cast<char>(number >> 24U)};
}

}  // namespace

std::string encode_glb(const Geometry& geometry) {
  std::vector streams{glb_stream("POSITION", "VEC3", geometry.positions),
                      glb_stream("NORMAL", "VEC3", geometry.normals),
                      glb_stream("TEXCOORD_0", "VEC2", geometry.uvs),
                      glb_stream("COLOR_0", "VEC4", geometry.colors),
                      glb_stream("", "SCALAR", geometry.indices)};
  std::erase_if(streams, [](const GlbStream& stream) { return stream.count == 0; });
  std::string json = describe_streams(streams, geometry);
  json.resize((json.size() + 3) / 4 * 4, ' ');
  std::string data;
  for (const GlbStream& stream : streams) {
    data.append(reinterpret_cast<const char*>(stream.bytes.data()), stream.bytes.size());
  }
  const std::string chunks = four_bytes(json.size()) + "JSON" + json + four_bytes(data.size()) +
                             std::string("BIN\0", 4) + data;
  constexpr std::size_t header_size = 12;
  return "glTF" + four_bytes(2) + four_bytes(header_size + chunks.size()) + chunks;
}

}  // namespace kiln::unity
