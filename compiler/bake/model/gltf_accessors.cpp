// Decodes glTF's accessors: any component type, normalised or not, interleaved or sparse.
#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <limits>

#include "bake/model/gltf_file.h"

namespace kiln::model {
namespace {

/// An accessor needs no data, and many may share the same, so a file's size is no bound.
constexpr std::uint64_t max_numbers = 400'000'000;

/// Elements as they lie in a buffer view. All of them are within it.
struct Elements {
  const std::byte* first = nullptr;
  std::size_t count = 0;
  std::size_t stride = 0;
  std::size_t width = 0;
  int component_type = 0;
  bool normalized = false;
};

template <class Stored, class Number>
void convert_from(const Elements& elements, std::byte* out) {
  for (std::size_t index = 0; index < elements.count; ++index) {
    const std::byte* element = elements.first + index * elements.stride;
    for (std::size_t part = 0; part < elements.width; ++part, out += sizeof(Number)) {
      // NOLINTNEXTLINE(bugprone-signed-char-misuse): a signed byte is a number here.
      auto number = static_cast<Number>(layout::load<Stored>(element + part * sizeof(Stored)));
      if constexpr (std::is_integral_v<Stored> && std::is_same_v<Number, float>) {
        constexpr auto one = static_cast<float>(std::numeric_limits<Stored>::max());
        number = elements.normalized ? std::max(number / one, -1.0F) : number;
      }
      std::memcpy(out, &number, sizeof number);
    }
  }
}

/// Writes the elements side by side. False if their type is not one that a `Number` can take.
template <class Number>
bool convert(const Elements& elements, std::byte* out) {
  using Convert = void (*)(const Elements&, std::byte*);
  struct Converter {
    int component_type;
    bool is_unsigned;
    Convert convert;
  };
  static constexpr std::array<Converter, 6> converters{{
      {TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE, true, convert_from<std::uint8_t, Number>},
      {TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, true, convert_from<std::uint16_t, Number>},
      {TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, true, convert_from<std::uint32_t, Number>},
      {TINYGLTF_COMPONENT_TYPE_BYTE, false, convert_from<std::int8_t, Number>},
      {TINYGLTF_COMPONENT_TYPE_SHORT, false, convert_from<std::int16_t, Number>},
      {TINYGLTF_COMPONENT_TYPE_FLOAT, false, convert_from<float, Number>},
  }};
  const auto* found =
      std::ranges::find(converters, elements.component_type, &Converter::component_type);
  if (found == converters.end() || (std::is_unsigned_v<Number> && !found->is_unsigned)) {
    return false;
  }
  found->convert(elements, out);
  return true;
}

/// Decodes the runs of elements that one accessor is made of.
struct Decoder {
  const GltfFile& file;
  int accessor;

  [[noreturn]] void fail(std::string_view fault) const {
    file.source().fail(fmt::format("accessor {} {}", accessor, fault));
  }

  /// `elements` says all but where they are. A stride of zero means that they are side by side.
  template <class Number>
  void decode(int view, std::size_t offset, Elements elements, std::byte* out) const {
    const int component_size =
        tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(elements.component_type));
    const std::size_t size = static_cast<std::size_t>(std::max(component_size, 1)) * elements.width;
    elements.stride = elements.stride == 0 ? size : elements.stride;
    const std::span<const std::byte> bytes = file.view(view);
    if (elements.stride < size || offset > bytes.size() ||
        (elements.count > 0 &&
         (elements.count - 1) * elements.stride + size > bytes.size() - offset)) {
      fail("does not fit in its buffer view");
    }
    elements.first = bytes.data() + offset;
    if (!convert<Number>(elements, out)) {
      fail("has the wrong type of component for its use");
    }
  }

  /// Overwrites the elements of `out` that a sparse accessor lists.
  template <class Number>
  void apply_sparse(Elements elements, std::span<std::byte> out) const {
    const auto& sparse = file.json().accessors[static_cast<std::size_t>(accessor)].sparse;
    const std::size_t total = elements.count;
    elements.count = static_cast<std::size_t>(sparse.count);
    if (elements.count > total) {
      fail("has more sparse values than elements");
    }
    std::vector<std::uint32_t> places(elements.count);
    decode<std::uint32_t>(
        sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset),
        {.count = places.size(), .width = 1, .component_type = sparse.indices.componentType},
        reinterpret_cast<std::byte*>(places.data()));
    const std::size_t size = elements.width * sizeof(Number);
    std::vector<std::byte> values(places.size() * size);
    decode<Number>(sparse.values.bufferView, static_cast<std::size_t>(sparse.values.byteOffset),
                   elements, values.data());
    for (std::size_t index = 0; index < places.size(); ++index) {
      if (places[index] >= total) {
        fail("has a sparse index beyond its elements");
      }
      std::memcpy(&out[places[index] * size], &values[index * size], size);
    }
  }
};

std::size_t width_of(const tinygltf::Accessor& accessor) {
  return static_cast<std::size_t>(
      std::max(0, tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(accessor.type))));
}

}  // namespace

std::size_t GltfFile::count(int accessor, std::size_t width) {
  const tinygltf::Accessor& stored = at(json_.accessors, accessor, "accessor");
  const Decoder decoder{*this, accessor};
  if (width_of(stored) != width) {
    decoder.fail(
        fmt::format("has {} numbers an element, but its use needs {}", width_of(stored), width));
  }
  if (stored.bufferView >= 0 && stored.count > view(stored.bufferView).size() / width) {
    decoder.fail("does not fit in its buffer view");
  }
  add_numbers(stored.count, width);
  return stored.count;
}

void GltfFile::add_numbers(std::size_t elements, std::size_t width) {
  if (elements > (max_numbers - numbers_read_) / width) {
    source_.fail(fmt::format("its accessors hold more than {} numbers", max_numbers),
                 Code::limit_exceeded, "split it into several models");
  }
  numbers_read_ += elements * width;
}

void GltfFile::refuse_too_many_numbers() {
  // An accessor that is wrong in any other way matters only if it is read.
  const auto add = [&](int accessor) {
    const auto index = static_cast<std::size_t>(accessor);
    if (index >= json_.accessors.size() || width_of(json_.accessors[index]) == 0) {
      return;
    }
    const tinygltf::Accessor& stored = json_.accessors[index];
    const auto view = static_cast<std::size_t>(stored.bufferView);
    if (stored.bufferView < 0 ||
        (view < json_.bufferViews.size() && stored.count <= json_.bufferViews[view].byteLength)) {
      add_numbers(stored.count, width_of(stored));
    }
  };
  const auto add_all = [&](const std::map<std::string, int>& attributes) {
    std::ranges::for_each(attributes, [&](const auto& attribute) { add(attribute.second); });
  };
  for (const tinygltf::Mesh& mesh : json_.meshes) {
    for (const tinygltf::Primitive& primitive : mesh.primitives) {
      add(primitive.indices);
      add_all(primitive.attributes);
      std::ranges::for_each(primitive.targets, add_all);
    }
  }
  for (const tinygltf::Animation& animation : json_.animations) {
    for (const tinygltf::AnimationSampler& sampler : animation.samplers) {
      add(sampler.input);
      add(sampler.output);
    }
  }
  numbers_read_ = 0;
}

template <class Number>
void GltfFile::read_numbers(int accessor, std::span<std::byte> out) const {
  const tinygltf::Accessor& stored = at(json_.accessors, accessor, "accessor");
  const Decoder decoder{*this, accessor};
  const Elements packed{.count = stored.count,
                        .width = width_of(stored),
                        .component_type = stored.componentType,
                        .normalized = stored.normalized};
  if (stored.bufferView >= 0) {
    Elements strided = packed;
    strided.stride = at(json_.bufferViews, stored.bufferView, "buffer view").byteStride;
    decoder.decode<Number>(stored.bufferView, stored.byteOffset, strided, out.data());
  }
  if (stored.sparse.isSparse) {
    decoder.apply_sparse<Number>(packed, out);
  }
}

template void GltfFile::read_numbers<float>(int, std::span<std::byte>) const;

std::vector<std::uint32_t> GltfFile::read_whole(int accessor, std::size_t width) {
  std::vector<std::uint32_t> numbers(count(accessor, width) * width);
  read_numbers<std::uint32_t>(accessor, std::as_writable_bytes(std::span(numbers)));
  return numbers;
}

std::vector<float> GltfFile::read_floats(int accessor, std::size_t width) {
  std::vector<float> numbers(count(accessor, width) * width);
  read_numbers<float>(accessor, std::as_writable_bytes(std::span(numbers)));
  return numbers;
}

}  // namespace kiln::model
