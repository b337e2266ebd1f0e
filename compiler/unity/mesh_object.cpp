// Reads a mesh that Unity has saved itself, with its buffers in hexadecimal. Since Unity 5.
#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>

#include "bake/baker.h"
#include "bake/encoded_file.h"
#include "unity/axes.h"
#include "unity/geometry.h"

namespace kiln::unity {
namespace {

[[noreturn]] void fail_mesh(std::string cause, std::string help = "") {
  throw BakeProblem{.message = std::move(cause), .help = std::move(help)};
}

std::vector<std::byte> from_hexadecimal(std::string_view digits) {
  std::vector<std::byte> bytes(digits.size() / 2);
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    const char* pair = digits.data() + 2 * index;
    unsigned value = 0;
    if (std::from_chars(pair, pair + 2, value, 16).ptr != pair + 2) {
      fail_mesh("its data is not hexadecimal");
    }
    bytes[index] = static_cast<std::byte>(value);
  }
  return bytes;
}

float from_half(std::uint32_t bits) {
  const float size = std::bit_cast<float>((bits & 0x7fffU) << 13U) * 0x1p112F;
  return (bits & 0x8000U) != 0 ? -size : size;
}

/// Attributes are interleaved within streams, which follow one another.
class VertexData {
 public:
  explicit VertexData(const Property& data)
      : bytes_(from_hexadecimal(data["_typelessdata"].text())),
        count_(static_cast<std::size_t>(data["m_VertexCount"].integer())) {
    for (const Property& stored : data["m_Channels"].items()) {
      const auto small = [&](std::string_view key) {
        return static_cast<std::size_t>(stored[key].integer() & 0xff);
      };
      const Channel channel{small("stream") % strides_.size(), small("offset"), small("format"),
                            small("dimension") & 0xfU};
      channels_.push_back(channel);
      if (channel.parts > 0) {
        strides_[channel.stream] = std::max(strides_[channel.stream],
                                            channel.offset + channel.parts * channel.part_size());
      }
    }
    if (count_ > bytes_.size()) {
      fail_mesh("its vertices are cut short");
    }
  }

  /// Unity 2018 added channels, and put tangents third.
  bool is_old() const { return channels_.size() <= 8; }

  /// Empty if the mesh has no such attribute.
  std::vector<Vector4> read(std::size_t index) const {
    if (index >= channels_.size() || channels_[index].parts == 0) {
      return {};
    }
    const Channel& channel = channels_[index];
    std::size_t start = 0;
    for (std::size_t stream = 0; stream < channel.stream; ++stream) {
      start = (start + strides_[stream] * count_ + 15) / 16 * 16;
    }
    if (start + strides_[channel.stream] * count_ > bytes_.size()) {
      fail_mesh("its vertices are cut short");
    }
    const std::size_t size = channel.part_size();
    std::vector<Vector4> values;
    for (std::size_t vertex = 0; vertex < count_; ++vertex) {
      std::array<float, 4> parts{0, 0, 0, 1};
      for (std::size_t part = 0; part < std::min(channel.parts, parts.size()); ++part) {
        const std::uint32_t bits = EncodedFile{bytes_}.little_endian(
            start + vertex * strides_[channel.stream] + channel.offset + part * size, size);
        parts[part] = size == 4   ? std::bit_cast<float>(bits)
                      : size == 2 ? from_half(bits)
                                  : static_cast<float>(bits) / 255;
        if (!std::isfinite(parts[part]) || channel.format > 3) {
          fail_mesh("its vertices are not finite floats or bytes");
        }
      }
      values.push_back({parts[0], parts[1], parts[2], parts[3]});
    }
    return values;
  }

 private:
  struct Channel {
    std::size_t stream;
    std::size_t offset;
    std::size_t format;
    std::size_t parts;

    std::size_t part_size() const { return format == 0 || format >= 10 ? 4 : format == 1 ? 2 : 1; }
  };

  std::vector<std::byte> bytes_;
  std::size_t count_;
  std::vector<Channel> channels_;
  std::array<std::size_t, 4> strides_{};
};

/// Those of the first sub-mesh, which is the one that a particle shows.
std::vector<std::uint32_t> read_triangles(const Property& mesh, std::size_t vertices) {
  const std::vector<std::byte> buffer = from_hexadecimal(mesh["m_IndexBuffer"].text());
  const std::size_t size = mesh["m_IndexFormat"].is_on() ? 4 : 2;
  const std::vector<Property> parts = mesh["m_SubMeshes"].items();
  if (parts.empty() || parts[0]["topology"].is_on() || parts[0]["indexCount"].integer() < 3) {
    fail_mesh("it has no triangles");
  }
  if (parts.size() > 1) {
    parts[1].drop("only the first sub-mesh is imported");
  }
  const auto first = static_cast<std::size_t>(parts[0]["firstByte"].integer());
  const auto count = static_cast<std::size_t>(parts[0]["indexCount"].integer()) / 3 * 3;
  const auto base = static_cast<std::uint32_t>(parts[0]["baseVertex"].integer());
  if (first > buffer.size() || count * size > buffer.size() - first) {
    fail_mesh("its indices are cut short");
  }
  std::vector<std::uint32_t> indices;
  // Mirroring turns each triangle over, so they are read backwards.
  for (std::size_t index = count; index-- > 0;) {
    indices.push_back(base + EncodedFile{buffer}.little_endian(first + index * size, size));
    if (indices.back() >= vertices) {
      fail_mesh("an index is beyond its vertices");
    }
  }
  return indices;
}

}  // namespace

Geometry read_mesh_object(const Property& mesh) {
  if (mesh["m_MeshCompression"].is_on()) {
    fail_mesh("the mesh is compressed", "save it from Unity with Mesh Compression off");
  }
  const VertexData data(mesh["m_VertexData"]);
  Geometry geometry;
  for (const Vector4 position : data.read(0)) {
    geometry.positions.push_back(mirrored_axes.vector({position.x, position.y, position.z}));
  }
  for (const Vector4 normal : data.read(1)) {
    geometry.normals.push_back(mirrored_axes.vector({normal.x, normal.y, normal.z}));
  }
  geometry.colors = data.read(data.is_old() ? 2 : 3);
  for (const Vector4 uv : data.read(data.is_old() ? 3 : 4)) {
    geometry.uvs.push_back({uv.x, 1 - uv.y});
  }
  geometry.indices = read_triangles(mesh, geometry.positions.size());
  return geometry;
}

}  // namespace kiln::unity
