#include "bake/model/helper/repairs.h"

#include <algorithm>
#include <cstdlib>

#include "bake/model/helper/helper.h"

namespace kiln::model::helper {
namespace {

/// Drops the blanks after each tag, since Assimp cannot read a Collada number that follows one.
void trim_after_tags(std::string& xml) {
  std::size_t kept = 0;
  for (const char letter : xml) {
    if (kept == 0 || xml[kept - 1] != '>' ||
        std::isspace(static_cast<unsigned char>(letter)) == 0) {
      xml[kept++] = letter;
    }
  }
  xml.resize(kept);
}

/// Collada's default for a skin's bind shape is the identity, and Assimp's is all zeros.
void add_bind_shapes(std::string& xml) {
  for (std::size_t at = xml.find("<skin "); at != std::string::npos; at = xml.find("<skin ", at)) {
    at = std::min(xml.find('>', at), xml.size() - 1) + 1;
    // The file's own, if it has one, comes later and wins.
    xml.insert(at, "<bind_shape_matrix>1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1</bind_shape_matrix>");
  }
}

void add_text_normals(std::string& text) {
  constexpr std::string_view opening = "\"Shape\" {";
  constexpr std::string_view vertices = "Vertices: *";
  for (std::size_t at = text.find(opening); at != text.npos; at = text.find(opening, at)) {
    at += opening.size();
    std::size_t end = at;
    for (int depth = 1; depth > 0 && end < text.size(); ++end) {
      depth += static_cast<int>(text[end] == '{') - static_cast<int>(text[end] == '}');
    }
    const std::string_view shape = std::string_view(text).substr(at, end - at);
    if (shape.find("Normals:") == shape.npos && shape.find(vertices) != shape.npos) {
      const std::size_t count =
          std::strtoull(&text[at + shape.find(vertices) + vertices.size()], nullptr, 10);
      require(count < shape.size(), "a blend shape counts more numbers than it has");
      std::string normals = "\nNormals: *" + std::to_string(count) + " {\na: ";
      for (std::size_t number = 0; number < count; ++number) {
        normals += number > 0 ? ",0" : "0";
      }
      text.insert(at, normals + "\n}");
    }
  }
}

/// Copies a binary FBX record by record, since each says where in the file it ends. A record is
/// three words (that end, and the count and size of its values), a name, values, and children.
class BinaryCopy {
 public:
  explicit BinaryCopy(std::string_view file)
      : in_(file), word_(number(version_offset, 4) >= first_wide_version ? 8 : 4) {}

  std::string run() {
    std::size_t at = version_offset + 4;
    out_ = in_.substr(0, at);
    while (number(at, word_) != 0) {
      at = copy_record(at, 0);
    }
    return std::move(out_.append(in_.substr(at)));
  }

 private:
  static constexpr std::size_t version_offset = 23;
  static constexpr std::uint64_t first_wide_version = 7500;
  static constexpr int max_depth = 128;

  std::string_view part(std::size_t at, std::size_t size) const {
    require(at <= in_.size() && size <= in_.size() - at, "a record runs past the end of the file");
    return in_.substr(at, size);
  }
  std::uint64_t number(std::size_t at, std::size_t size) const {
    std::uint64_t value = 0;
    std::memcpy(&value, part(at, size).data(), size);
    return value;
  }
  void put(std::uint64_t value, std::size_t size) {
    out_.append(reinterpret_cast<const char*>(&value), size);
  }
  std::string_view name_of(std::size_t record) const {
    return part(record + 3 * word_ + 1, number(record + 3 * word_, 1));
  }
  std::string_view values_of(std::size_t record) const {
    return part(record + 3 * word_ + 1 + name_of(record).size(), number(record + 2 * word_, word_));
  }
  std::size_t offset_of(const char* byte) const {
    return static_cast<std::size_t>(byte - in_.data());
  }

  /// Returns where the record ends.
  std::size_t copy_record(std::size_t record, int depth) {
    const std::size_t start = out_.size();
    const std::size_t end = number(record, word_);
    std::size_t at = offset_of(values_of(record).end());
    require(at <= end && depth < max_depth, "its records do not nest");
    out_ += part(record, at - record);
    const bool is_shape = name_of(record) == "Geometry" && values_of(record).ends_with("Shape");
    std::optional<std::uint64_t> count;
    bool has_normals = false;
    for (; at < end && number(at, word_) != 0; at = copy_record(at, depth + 1)) {
      has_normals |= name_of(at) == "Normals";
      if (is_shape && name_of(at) == "Vertices") {
        count = number(offset_of(values_of(at).data()) + 1, 4);
      }
    }
    if (count && !has_normals) {
      add_normals(*count);
    }
    out_ += part(at, end - at);
    const std::uint64_t new_end = out_.size();
    std::memcpy(&out_[start], &new_end, word_);
    return end;
  }

  /// An array is a letter for its type, its count, 0 for "not compressed", its size, and its items.
  void add_normals(std::uint64_t count) {
    constexpr std::string_view name_and_type = "\7Normalsf";
    constexpr std::size_t array_header = 12;
    const std::uint64_t size = count * sizeof(float);
    put(out_.size() + 3 * word_ + name_and_type.size() + array_header + size, word_);
    put(1, word_);
    put(1 + array_header + size, word_);
    out_ += name_and_type;
    put(count, 4);
    put(0, 4);
    put(size, 4);
    out_.append(size, '\0');
  }

  std::string_view in_;
  std::size_t word_;
  std::string out_;
};

}  // namespace

void repair_collada(std::string& xml) {
  trim_after_tags(xml);
  add_bind_shapes(xml);
}

void repair_fbx(std::string& file) {
  if (file.starts_with("Kaydara FBX Binary")) {
    file = BinaryCopy(file).run();
  } else {
    add_text_normals(file);
  }
}

}  // namespace kiln::model::helper
