// What the compiler and its helper program, `kiln-import`, say to one another. They are built
// together and run on one machine, so values travel as they lie in memory.
//
//   kiln-import scene NAME SIZE   The helper writes lines. To `read_request` and a file's name, the
//                                 compiler answers with a size (or `no_file`) and that many bytes.
//                                 After `result_line` comes an `ImportedScene`.
//   kiln-import draco NAME SIZE   It reads a list of `DracoRequest`, and writes one of `DracoMesh`.
//
// SIZE is the model's size in bytes, which sets the helper's limits.
#pragma once

#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>

#include "bake/model/raw_model.h"

namespace kiln::model::wire {

inline constexpr std::string_view read_request = "read ";
inline constexpr std::string_view result_line = "result";
inline constexpr std::uint64_t no_file = UINT64_MAX;

/// The helper's exit statuses. After `refused`, the last line of its standard error is the cause.
enum Status : std::uint8_t { done = 0, refused = 10, out_of_memory = 11, out_of_time = 12 };

/// The processor time that a model of `size` bytes may take.
constexpr std::uint64_t seconds_allowed(std::uint64_t size) {
  return 10 + size / 500'000;
}
/// The memory that it may take, in bytes.
constexpr std::uint64_t memory_allowed(std::uint64_t size) {
  return 2'000'000'000 + size * 200;
}

/// A scene as its file has it: node 0 is the root, whose transform holds the file's unit and axes.
/// An image with no bytes is a file of that name.
struct ImportedScene {
  RawModel model;
  std::vector<std::string> warnings;
};

/// A compressed primitive, and the attributes that are wanted of it.
struct DracoRequest {
  struct Attribute {
    std::uint32_t id = 0;
    std::uint32_t width = 0;
    std::uint32_t component_type = 0;  ///< As glTF numbers them.
  };
  std::vector<std::byte> bytes;
  std::vector<Attribute> attributes;
};

struct DracoMesh {
  std::uint32_t vertex_count = 0;
  std::vector<unsigned char> indices;                  ///< Of 32 bits each.
  std::vector<std::vector<unsigned char>> attributes;  ///< Tightly packed, as requested.
};

/// Gives `archive` each part of `value`, to be written or filled in.
template <class Archive, class T>
void transfer(Archive& archive, T& value) {
  const auto parts = [&](auto&... each) { (transfer(archive, each), ...); };
  if constexpr (std::is_trivially_copyable_v<T>) {
    archive.bytes(&value, sizeof value);
  } else if constexpr (requires { value.resize(0); }) {
    using Item = typename T::value_type;
    constexpr bool plain = std::is_trivially_copyable_v<Item>;
    value.resize(archive.count(value.size(), plain ? sizeof(Item) : 1));
    if constexpr (plain) {
      archive.bytes(value.data(), value.size() * sizeof(Item));
    } else {
      for (Item& item : value) {
        parts(item);
      }
    }
  } else if constexpr (std::is_same_v<T, RawMorphTarget>) {
    parts(value.positions, value.normals, value.tangents);
  } else if constexpr (std::is_same_v<T, RawPrimitive>) {
    parts(value.positions, value.normals, value.tangents, value.uvs[0], value.uvs[1], value.colors,
          value.joints, value.weights, value.morph_targets, value.indices, value.material);
  } else if constexpr (std::is_same_v<T, RawMesh>) {
    parts(value.name, value.primitives, value.morph_target_names);
  } else if constexpr (std::is_same_v<T, RawNode>) {
    parts(value.name, value.parent, value.rest, value.mesh, value.skin, value.morph_weights);
  } else if constexpr (std::is_same_v<T, RawSkin>) {
    parts(value.joints, value.inverse_binds);
  } else if constexpr (std::is_same_v<T, RawChannel>) {
    parts(value.node, value.property, value.interpolation, value.times, value.values);
  } else if constexpr (std::is_same_v<T, RawClip>) {
    parts(value.name, value.channels);
  } else if constexpr (std::is_same_v<T, RawImage>) {
    parts(value.name, value.bytes);
  } else if constexpr (std::is_same_v<T, draft::ModelMaterial>) {
    parts(value.name, value.base_color, value.metallic, value.roughness, value.emissive,
          value.alpha_mode, value.double_sided, value.textures);
  } else if constexpr (std::is_same_v<T, ImportedScene>) {
    RawModel& model = value.model;
    parts(model.nodes, model.meshes, model.skins, model.clips, model.materials, model.images,
          value.warnings);
  } else if constexpr (std::is_same_v<T, DracoRequest>) {
    parts(value.bytes, value.attributes);
  } else {
    static_assert(std::is_same_v<T, DracoMesh>);
    parts(value.vertex_count, value.indices, value.attributes);
  }
}

/// An archive that appends to a message.
struct Writer {
  std::string message;

  void bytes(const void* first, std::size_t size) {
    message.append(static_cast<const char*>(first), size);
  }
  std::size_t count(std::uint64_t items, std::size_t /*least_size*/) {
    bytes(&items, sizeof items);
    return items;
  }
};

/// An archive that takes from a message, which it does not trust.
struct Reader {
  std::string_view rest;
  bool failed = false;

  void bytes(void* first, std::size_t size) {
    failed |= size > rest.size();
    if (!failed && size > 0) {
      std::memcpy(first, rest.data(), size);
      rest.remove_prefix(size);
    }
  }
  std::size_t count(std::uint64_t items, std::size_t least_size) {
    bytes(&items, sizeof items);
    failed |= items > rest.size() / least_size;
    return failed ? 0 : items;
  }
};

template <class T>
std::string encode(T value) {
  Writer writer;
  transfer(writer, value);
  return std::move(writer.message);
}

/// Nothing unless `message` is exactly one `T`.
template <class T>
std::optional<T> decode(std::string_view message) {
  Reader reader{message};
  T value;
  transfer(reader, value);
  return reader.failed || !reader.rest.empty() ? std::nullopt : std::optional(std::move(value));
}

}  // namespace kiln::model::wire
