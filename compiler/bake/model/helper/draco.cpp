#include <draco/compression/decode.h>

#include "bake/model/helper/helper.h"

namespace kiln::model::helper {
namespace {

template <class Number>
std::vector<unsigned char> values_of(const draco::Mesh& mesh,
                                     const draco::PointAttribute& attribute, std::uint32_t width) {
  std::array<Number, 4> value{};
  require(width > 0 && width <= value.size() && attribute.num_components() == width,
          "an attribute does not match its accessor");
  const std::size_t size = width * sizeof(Number);
  std::vector<unsigned char> bytes(mesh.num_points() * size);
  for (std::uint32_t point = 0; point < mesh.num_points(); ++point) {
    require(attribute.ConvertValue(attribute.mapped_index(draco::PointIndex(point)), value.data()),
            "an attribute has a value that its accessor cannot hold");
    std::memcpy(&bytes[point * size], value.data(), size);
  }
  return bytes;
}

std::vector<unsigned char> read_attribute(const draco::Mesh& mesh,
                                          wire::DracoRequest::Attribute wanted) {
  // glTF numbers its component types as OpenGL does, in this order.
  constexpr std::uint32_t first_type = 5120;
  constexpr std::array readers{values_of<std::int8_t>,  values_of<std::uint8_t>,
                               values_of<std::int16_t>, values_of<std::uint16_t>,
                               values_of<std::int32_t>, values_of<std::uint32_t>,
                               values_of<float>};
  const draco::PointAttribute* attribute = mesh.GetAttributeByUniqueId(wanted.id);
  require(attribute != nullptr, "an attribute is not there");
  require(wanted.component_type - first_type < readers.size(), "an accessor has an unknown type");
  return readers[wanted.component_type - first_type](mesh, *attribute, wanted.width);
}

}  // namespace

wire::DracoMesh decode_draco(const wire::DracoRequest& request) {
  draco::DecoderBuffer buffer;
  buffer.Init(reinterpret_cast<const char*>(request.bytes.data()), request.bytes.size());
  const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
  require(decoded.ok(), decoded.status().error_msg());
  const draco::Mesh& mesh = *decoded.value();

  wire::DracoMesh out{.vertex_count = mesh.num_points()};
  constexpr std::size_t face_size = 3 * sizeof(std::uint32_t);
  out.indices.resize(mesh.num_faces() * face_size);
  for (std::uint32_t face = 0; face < mesh.num_faces(); ++face) {
    const auto& [a, b, c] = mesh.face(draco::FaceIndex(face));
    const std::uint32_t corners[] = {a.value(), b.value(), c.value()};
    std::memcpy(&out.indices[face * face_size], corners, face_size);
  }
  for (const wire::DracoRequest::Attribute wanted : request.attributes) {
    out.attributes.push_back(read_attribute(mesh, wanted));
  }
  return out;
}

}  // namespace kiln::model::helper
