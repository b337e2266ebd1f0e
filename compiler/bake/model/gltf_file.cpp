#include "bake/model/gltf_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "bake/model/gltf_repairs.h"

namespace kiln::model {
namespace {

/// tinygltf recurses through `extras`, so deeper nesting could exhaust the stack.
constexpr int max_json_depth = 128;
constexpr std::size_t max_detail_length = 300;

constexpr std::array<std::string_view, 6> known_extensions{
    "KHR_mesh_quantization",           "KHR_texture_transform", "KHR_materials_unlit",
    "KHR_materials_emissive_strength", draco_extension,         meshopt_extension};
/// These add only what a model does not keep, so it loses nothing to them.
constexpr std::array<std::string_view, 1> ignored_extensions{"KHR_lights_punctual"};

/// tinygltf complains of these though the specification allows them.
constexpr std::array<std::string_view, 4> false_alarms{
    "'inverseBindMatrices' property is missing", "'node' property is missing",
    "`node` field is missing", "JSON Chunk end does not aligned"};

/// The JSON chunk of a GLB, once every chunk is known to lie within the file.
std::string_view glb_json(const Source& source) {
  constexpr std::size_t header_size = 12;
  constexpr std::size_t chunk_header_size = 8;
  const std::span<const std::byte> bytes = source.bytes;
  const auto word = [&](std::size_t at) { return layout::load<std::uint32_t>(&bytes[at]); };
  if (bytes.size() < header_size + chunk_header_size) {
    source.fail("it is cut short within its header");
  }
  if (word(4) != 2) {
    source.fail(fmt::format("it is GLB version {}, and Kiln reads version 2", word(4)),
                Code::unsupported_asset, "export it again as glTF 2.0");
  }
  const std::size_t length = word(8);
  if (length > bytes.size()) {
    source.fail(fmt::format("it is cut short: {} of its {} bytes are there", bytes.size(), length));
  }
  std::size_t at = header_size;
  do {
    if (at + chunk_header_size > length || word(at) > length - at - chunk_header_size) {
      source.fail(fmt::format("the chunk at byte {} runs past the end of the file", at));
    }
    at += chunk_header_size + word(at);
  } while (at < length);
  return as_text(bytes.subspan(header_size + chunk_header_size, word(header_size)));
}

/// A checked GLB with other JSON.
std::string with_json(std::string_view glb, std::string json) {
  constexpr std::size_t json_offset = 20;
  const auto word = [&](std::size_t at) {
    return layout::load<std::uint32_t>(reinterpret_cast<const std::byte*>(&glb[at]));
  };
  json.resize((json.size() + 3) / 4 * 4, ' ');
  std::string file(glb.substr(0, word(8)));
  file.replace(json_offset, word(12), json);
  const std::array sizes{static_cast<std::uint32_t>(file.size()),
                         static_cast<std::uint32_t>(json.size())};
  std::memcpy(&file[8], sizes.data(), sizeof sizes);
  return file;
}

/// Before the parser, which recurses, and takes hundreds of bytes for each node.
void check_json_extent(std::string_view json, const Source& source) {
  int depth = 0;
  bool quoted = false;
  bool is_in_nodes = false;
  std::size_t nodes = 0;
  for (std::size_t at = 0; at < json.size() && depth <= max_json_depth; ++at) {
    const char letter = json[at];
    if (letter == '"') {
      quoted = !quoted;
      is_in_nodes = quoted && depth == 1 ? json.substr(at).starts_with("\"nodes\"") : is_in_nodes;
    } else if (quoted) {
      at += letter == '\\' ? 1 : 0;
    } else if (letter == '[' || letter == '{') {
      nodes += ++depth == 3 && is_in_nodes ? 1 : 0;
    } else if (letter == ']' || letter == '}') {
      --depth;
    }
  }
  if (depth > max_json_depth) {
    source.fail(fmt::format("its JSON nests over {} deep", max_json_depth), Code::limit_exceeded);
  }
  if (nodes > max_nodes) {
    source.fail(fmt::format("it has more than {} nodes", max_nodes), Code::limit_exceeded);
  }
}

/// Serves tinygltf the files beside the model, through the bake's context.
struct Neighbours {
  const Source& source;
  std::span<const std::byte> found;
  std::string last_missing;

  bool find(std::string name) {
    auto bytes = source.read_beside(name);
    if (!bytes && !name.starts_with("./")) {
      last_missing = name;
    }
    if (!bytes && name.find(' ') != std::string::npos) {
      // tinygltf decodes a URI as a web form would, and so takes `+` for a space.
      std::ranges::replace(name, ' ', '+');
      bytes = source.read_beside(name);
    }
    found = bytes.value_or(std::span<const std::byte>());
    return bytes.has_value();
  }

  tinygltf::FsCallbacks callbacks() {
    return {[](const std::string& name, void* self) {
              return static_cast<Neighbours*>(self)->find(name);
            },
            [](const std::string& name, void*) { return name; },
            [](std::vector<unsigned char>* out, std::string*, const std::string&, void* self) {
              const std::span<const std::byte> bytes = static_cast<Neighbours*>(self)->found;
              const auto* first = reinterpret_cast<const unsigned char*>(bytes.data());
              out->assign(first, first + bytes.size());
              return true;
            },
            nullptr, this};
  }
};

/// Keeps an image's bytes undecoded. Those in a buffer view are read later, once it is checked.
bool keep_image(tinygltf::Image* image, int /*index*/, std::string* /*error*/,
                std::string* /*warning*/, int /*width*/, int /*height*/, const unsigned char* bytes,
                int size, void* /*user*/) {
  if (image->bufferView < 0 && size > 0) {
    image->image.assign(bytes, bytes + size);
  }
  return true;
}

/// The first line of tinygltf's errors that is a real one.
std::string first_complaint(std::string_view errors) {
  while (!errors.empty()) {
    const std::string_view line = errors.substr(0, errors.find('\n'));
    errors.remove_prefix(std::min(line.size() + 1, errors.size()));
    const auto in_line = [&](std::string_view text) { return line.find(text) != line.npos; };
    if (!line.empty() && std::ranges::none_of(false_alarms, in_line)) {
      const std::size_t start = line.starts_with("[json.") ? line.find("] ") + 2 : 0;
      return as_utf8(line.substr(start, max_detail_length));
    }
  }
  return "";
}

void check_required_extensions(const tinygltf::Model& json, const Source& source) {
  for (const std::string& name : json.extensionsRequired) {
    if (std::ranges::count(known_extensions, name) + std::ranges::count(ignored_extensions, name) ==
        0) {
      source.fail(fmt::format("it requires the extension {}, which Kiln does not read", name),
                  Code::unsupported_asset, "export it again without that extension");
    }
  }
  if (std::ranges::count(json.extensionsUsed, "EXT_mesh_gpu_instancing") > 0) {
    source.warn("Kiln does not read EXT_mesh_gpu_instancing, so each instanced mesh appears once");
  }
}

}  // namespace

GltfFile::GltfFile(const Source& source) : source_(source) {
  if (source.bytes.size() > INT32_MAX) {
    source.fail("it is larger than 2 GiB", Code::limit_exceeded);
  }
  std::string_view text = as_text(source.bytes);
  const bool binary = text.size() == source.bytes.size() && text.starts_with("glTF");
  if (const std::size_t first = text.find_first_not_of(" \t\r\n");
      !binary && (first == std::string_view::npos || text[first] != '{')) {
    source.fail("it is neither glTF's JSON nor a GLB");
  }
  const std::string_view json = binary ? glb_json(source) : text;
  check_json_extent(json, source);
  std::optional<std::string> repaired = repair_gltf_json(json, source);
  if (repaired) {
    text = *repaired = binary ? with_json(text, std::move(*repaired)) : std::move(*repaired);
  }

  Neighbours neighbours{source};
  tinygltf::TinyGLTF parser;
  parser.SetFsCallbacks(neighbours.callbacks());
  parser.SetImageLoader(keep_image, nullptr);
  std::string errors;
  std::string warnings;
  const auto size = static_cast<unsigned>(text.size());
  bool parsed = false;
  try {
    parsed = binary ? parser.LoadBinaryFromMemory(
                          &json_, &errors, &warnings,
                          reinterpret_cast<const unsigned char*>(text.data()), size)
                    : parser.LoadASCIIFromString(&json_, &errors, &warnings, text.data(), size, "");
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    errors = error.what();
  }

  // These explain a failure better than the parser's own complaint does.
  if (!json_.asset.version.empty() && !json_.asset.version.starts_with("2.")) {
    source.fail(fmt::format("it is glTF {}, and Kiln reads glTF 2", json_.asset.version),
                Code::unsupported_asset, "export it again as glTF 2.0");
  }
  check_required_extensions(json_, source);
  if (errors.starts_with("File not found")) {
    source.fail(fmt::format("its buffer `{}` is missing", as_utf8(neighbours.last_missing)),
                Code::missing_asset, "put it beside the model, within the project");
  }
  // The parser succeeds even when it has skipped a broken primitive or channel.
  if (const std::string complaint = first_complaint(errors); !parsed || !complaint.empty()) {
    source.fail("it is not valid glTF" + (complaint.empty() ? "" : ": " + complaint));
  }
  decode_meshopt_views();
  decode_draco_primitives();
  refuse_too_many_numbers();
}

std::uint32_t GltfFile::checked_index(std::size_t count, int index, std::string_view kind) const {
  if (index < 0 || static_cast<std::size_t>(index) >= count) {
    source_.fail(fmt::format("it names {} {}, but has only {}", kind, index, count));
  }
  return static_cast<std::uint32_t>(index);
}

std::span<const std::byte> GltfFile::view(int index) const {
  const tinygltf::BufferView& range = at(json_.bufferViews, index, "buffer view");
  const auto bytes = std::as_bytes(std::span(at(json_.buffers, range.buffer, "buffer").data));
  if (range.byteOffset > bytes.size() || range.byteLength > bytes.size() - range.byteOffset) {
    source_.fail(fmt::format("buffer view {} runs past the end of its buffer", index));
  }
  return bytes.subspan(range.byteOffset, range.byteLength);
}

}  // namespace kiln::model
