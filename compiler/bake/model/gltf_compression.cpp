// Decodes `EXT_meshopt_compression` and Draco into buffers of their own, so that the rest of the
// importer sees a plain file.
#include <fmt/core.h>
#include <meshoptimizer.h>

#include <algorithm>

#include "bake/model/gltf_file.h"
#include "bake/model/gltf_repairs.h"
#include "bake/model/isolated.h"

namespace kiln::model {
namespace {

using tinygltf::Value;

/// meshoptimizer's codecs cannot shrink data by more, so a view that claims to has been damaged.
constexpr std::size_t max_meshopt_ratio = 128;
constexpr std::size_t max_decoded_bytes = 2'000'000'000;

/// `otherwise` if it is absent, and -1 if it is not a whole number from zero up.
int whole(const Value& object, const std::string& name, int otherwise = -1) {
  if (!object.Has(name)) {
    return otherwise;
  }
  const Value& value = object.Get(name);
  return value.IsInt() ? std::max(value.GetNumberAsInt(), -1) : -1;
}

std::string text(const Value& object, const std::string& name, const std::string& otherwise) {
  return object.Has(name) ? object.Get(name).Get<std::string>() : otherwise;
}

/// A view of the whole of a new buffer.
tinygltf::BufferView add_buffer(tinygltf::Model& json, std::vector<unsigned char> bytes) {
  tinygltf::BufferView view;
  view.buffer = static_cast<int>(json.buffers.size());
  view.byteLength = bytes.size();
  json.buffers.emplace_back().data = std::move(bytes);
  return view;
}

/// False if the data or its description is wrong. The codecs assert what is checked here.
bool decode_meshopt(const Value& description, std::span<const unsigned char> in, std::size_t stride,
                    std::span<unsigned char> out) {
  const std::size_t count = out.size() / stride;
  const std::string mode = text(description, "mode", "");
  const std::string filter = text(description, "filter", "NONE");
  if (mode != "ATTRIBUTES") {
    const bool triangles = mode == "TRIANGLES" && count % 3 == 0;
    decltype(&meshopt_decodeVertexBuffer) decode = meshopt_decodeIndexSequence;
    if (triangles) {
      decode = meshopt_decodeIndexBuffer;
    }
    return (triangles || mode == "INDICES") && (stride == 2 || stride == 4) && filter == "NONE" &&
           decode(out.data(), count, stride, in.data(), in.size()) == 0;
  }
  if (stride % 4 != 0 || stride > 256 ||
      meshopt_decodeVertexBuffer(out.data(), count, stride, in.data(), in.size()) != 0) {
    return false;
  }
  if (filter == "OCTAHEDRAL" && stride <= 8) {
    meshopt_decodeFilterOct(out.data(), count, stride);
  } else if (filter == "QUATERNION" && stride == 8) {
    meshopt_decodeFilterQuat(out.data(), count, stride);
  } else if (filter == "EXPONENTIAL") {
    meshopt_decodeFilterExp(out.data(), count, stride);
  } else {
    return filter == "NONE";
  }
  return true;
}

/// One Draco primitive, and the accessor numbers in it that are to lead to its decoded data.
struct DracoPrimitive {
  tinygltf::Primitive* primitive;
  std::vector<int*> accessors;
};

/// Accessors may be shared, so the decoded data gets a new one.
int add_accessor(tinygltf::Model& json, tinygltf::Accessor accessor, std::size_t count,
                 std::vector<unsigned char> bytes) {
  accessor.bufferView = static_cast<int>(json.bufferViews.size());
  accessor.byteOffset = 0;
  accessor.count = count;
  json.bufferViews.push_back(add_buffer(json, std::move(bytes)));
  json.accessors.push_back(std::move(accessor));
  return static_cast<int>(json.accessors.size() - 1);
}

wire::DracoRequest draco_request(const GltfFile& file, const Value& description,
                                 DracoPrimitive& out) {
  const std::span<const std::byte> bytes = file.view(whole(description, "bufferView"));
  wire::DracoRequest request{{bytes.begin(), bytes.end()}};
  for (auto& [name, index] : out.primitive->attributes) {
    if (description.Has("attributes") && description.Get("attributes").Has(name)) {
      const tinygltf::Accessor& accessor = file.at(file.json().accessors, index, "accessor");
      const int width = tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(accessor.type));
      request.attributes.push_back(
          {static_cast<std::uint32_t>(whole(description.Get("attributes"), name)),
           static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(accessor.componentType)});
      out.accessors.push_back(&index);
    }
  }
  if (request.attributes.empty()) {
    file.source().fail("its Draco data lists none of its mesh's attributes");
  }
  return request;
}

}  // namespace

void GltfFile::decode_meshopt_views() {
  std::size_t total = 0;
  for (std::size_t index = 0; index < json_.bufferViews.size(); ++index) {
    tinygltf::BufferView& view = json_.bufferViews[index];
    const auto found = view.extensions.find(meshopt_extension);
    if (found == view.extensions.end()) {
      continue;
    }
    const Value& description = found->second;
    const auto require = [&](bool holds) {
      if (!holds) {
        source_.fail(fmt::format("the compressed data of buffer view {} is damaged", index));
      }
    };
    const auto size = [&](const std::string& name, int otherwise = -1) {
      const int value = whole(description, name, otherwise);
      require(value >= 0);
      return static_cast<std::size_t>(value);
    };
    const std::span buffer = at(json_.buffers, whole(description, "buffer"), "buffer").data;
    const std::size_t offset = size("byteOffset", 0);
    const std::size_t length = size("byteLength");
    const std::size_t stride = size("byteStride");
    const std::size_t decoded_size = size("count") * stride;
    require(decoded_size > 0 && offset + length <= buffer.size() &&
            decoded_size <= length * max_meshopt_ratio);
    total += decoded_size;
    if (total > max_decoded_bytes) {
      source_.fail("it holds over 2 GB of compressed views", Code::limit_exceeded);
    }
    std::vector<unsigned char> decoded(decoded_size);
    require(decode_meshopt(description, buffer.subspan(offset, length), stride, decoded));
    const std::size_t own_stride = view.byteStride;
    view = add_buffer(json_, std::move(decoded));
    view.byteStride = own_stride;
  }
}

void GltfFile::decode_draco_primitives() {
  std::vector<DracoPrimitive> primitives;
  std::vector<wire::DracoRequest> requests;
  for (tinygltf::Mesh& mesh : json_.meshes) {
    for (tinygltf::Primitive& primitive : mesh.primitives) {
      const auto found = primitive.extensions.find(draco_extension);
      if (found != primitive.extensions.end() && primitive.mode >= TINYGLTF_MODE_TRIANGLES) {
        primitives.push_back({&primitive});
        requests.push_back(draco_request(*this, found->second, primitives.back()));
      }
    }
  }
  if (requests.empty()) {
    return;
  }
  std::vector<wire::DracoMesh> meshes = run_draco(source_, std::move(requests));
  tinygltf::Accessor indices;
  indices.type = TINYGLTF_TYPE_SCALAR;
  indices.componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
  for (std::size_t index = 0; index < primitives.size(); ++index) {
    auto& [primitive, accessors] = primitives[index];
    wire::DracoMesh& mesh = meshes.at(index);
    const std::size_t index_count = mesh.indices.size() / sizeof(std::uint32_t);
    primitive->mode = TINYGLTF_MODE_TRIANGLES;
    primitive->indices = add_accessor(json_, indices, index_count, std::move(mesh.indices));
    for (std::size_t each = 0; each < accessors.size(); ++each) {
      *accessors[each] = add_accessor(json_, at(json_.accessors, *accessors[each], "accessor"),
                                      mesh.vertex_count, std::move(mesh.attributes.at(each)));
    }
  }
}

}  // namespace kiln::model
