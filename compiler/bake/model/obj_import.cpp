// Wavefront OBJ. tinyobjloader reads the MTL files, but not the geometry: it takes a malformed
// number for zero, loses faces of over 255 corners, and cannot say on which line a fault is.
#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <map>
#include <set>

#include "bake/model/import.h"
#include "bake/model/obj_materials.h"
#include "bake/model/triangulate.h"

namespace kiln::model {
namespace {

constexpr std::string_view blanks = " \t\f\v";
constexpr std::size_t max_quoted_length = 40;
constexpr Vector4 white{1, 1, 1, 1};

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Removes and returns what comes before the first of `separators`, which goes too.
std::string_view take_until(std::string_view& text, std::string_view separators) {
  const std::string_view taken = text.substr(0, text.find_first_of(separators));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

/// Empty at the end of the line, or at a comment.
std::string_view take_word(std::string_view& line) {
  line = trimmed(line);
  return line.starts_with('#') ? std::string_view() : take_until(line, blanks);
}

class ObjReader {
 public:
  explicit ObjReader(const Source& source) : source_(source), rest_(as_text(source.bytes)) {}

  RawModel read() {
    if (rest_.find('\0') != std::string_view::npos) {
      source_.fail("it is not OBJ text", Code::invalid_asset, "export it again, as ASCII or UTF-8");
    }
    while (!rest_.empty()) {
      read_statement(take_line());
    }
    if (has_other_shapes_) {
      source_.warn("it has points, lines or curves, which are left out");
    }
    assign_materials();
    return std::move(model_);
  }

 private:
  [[noreturn]] void fail(std::string_view cause) const {
    source_.fail(fmt::format("line {}: {}", line_number_, cause));
  }

  /// The next line, joined to those that it continues on with a backslash.
  std::string_view take_line() {
    joined_.clear();
    while (true) {
      ++line_number_;
      const std::string_view before = rest_;
      const std::string_view line = take_until(rest_, "\r\n");
      rest_.remove_prefix(before.substr(line.size()).starts_with("\r\n") ? 1 : 0);
      if (!line.ends_with('\\') || trimmed(line).starts_with('#')) {
        return joined_.empty() ? line : std::string_view(joined_.append(line));
      }
      joined_.append(line, 0, line.size() - 1).push_back(' ');
    }
  }

  void read_statement(std::string_view line) {
    const std::string_view keyword = take_word(line);
    if (keyword == "v") {
      read_position(line);
    } else if (keyword == "vt") {
      const Numbers uv = read_numbers(line, 1);
      uvs_.push_back({uv.values[0], 1 - uv.values[1]});
    } else if (keyword == "vn") {
      const Numbers normal = read_numbers(line, 3);
      normals_.push_back({normal.values[0], normal.values[1], normal.values[2]});
    } else if (keyword == "f") {
      read_face(line);
    } else if (keyword == "s") {
      const std::string_view group = take_word(line);
      smoothing_group_ = group == "on" ? 1 : 0;
      std::from_chars(group.data(), group.data() + group.size(), smoothing_group_);
    } else if (keyword == "o" || keyword == "g") {
      start_group(keyword == "o", as_utf8(trimmed(line)));
    } else if (keyword == "usemtl") {
      material_ = as_utf8(trimmed(line));
      primitive_ = nullptr;
    } else if (keyword == "mtllib" && libraries_.emplace(trimmed(line)).second) {
      has_all_libraries_ &= read_material_libraries(source_, trimmed(line), model_);
    } else if (keyword == "l" || keyword == "p" || keyword == "curv" || keyword == "surf") {
      has_other_shapes_ = true;
    }
  }

  template <class T>
  T parse(std::string_view word) const {
    const std::string_view digits = word.substr(word.starts_with('+') ? 1 : 0);
    T value{};
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error != std::errc() || end != digits.data() + digits.size() || !std::isfinite(value)) {
      fail(fmt::format("`{}` is not {}", as_utf8(word.substr(0, max_quoted_length)),
                       std::is_integral_v<T> ? "an index" : "a finite number"));
    }
    return value;
  }

  struct Numbers {
    std::array<float, 7> values{};
    std::size_t count = 0;
  };

  Numbers read_numbers(std::string_view line, std::size_t least) const {
    Numbers numbers;
    for (std::string_view word = take_word(line);
         !word.empty() && numbers.count < numbers.values.size(); word = take_word(line)) {
      numbers.values[numbers.count++] = static_cast<float>(parse<double>(word));
    }
    if (numbers.count < least) {
      fail(fmt::format("expected {} numbers, but found {}", least, numbers.count));
    }
    return numbers;
  }

  void read_position(std::string_view line) {
    const auto [values, count] = read_numbers(line, 3);
    positions_.push_back({values[0], values[1], values[2]});
    if (count >= 6) {
      colors_.resize(positions_.size(), white);
      colors_.back() = {values[3], values[4], values[5], count == 7 ? values[6] : 1};
    }
  }

  /// An index counts from one, or backwards from the end if it is negative.
  std::size_t resolve(std::string_view word, std::size_t count, std::string_view kind) const {
    const auto index = parse<std::int64_t>(word);
    const auto size = static_cast<std::int64_t>(count);
    if (index == 0 || index > size || index < -size) {
      fail(fmt::format("a face names {} {}, but {} come before it", kind, index, count));
    }
    return static_cast<std::size_t>(index > 0 ? index - 1 : size + index);
  }

  /// Every corner becomes a vertex; welding comes later.
  void read_corner(std::string_view word, RawPrimitive& out) const {
    const std::size_t position = resolve(take_until(word, "/"), positions_.size(), "vertex");
    out.positions.push_back(positions_[position]);
    const auto set = [&](auto& stream, auto value, decltype(value) absent = {}) {
      stream.resize(out.positions.size(), absent);
      stream.back() = value;
    };
    if (position < colors_.size()) {
      set(out.colors, colors_[position], white);
    }
    if (const std::string_view uv = take_until(word, "/"); !uv.empty()) {
      set(out.uvs[0], uvs_[resolve(uv, uvs_.size(), "texture coordinate")]);
    }
    if (!word.empty()) {
      set(out.normals, normals_[resolve(word, normals_.size(), "normal")]);
    }
  }

  void read_face(std::string_view line) {
    RawPrimitive& out = current_primitive();
    std::size_t corners = 0;
    for (std::string_view word = take_word(line); !word.empty(); word = take_word(line)) {
      read_corner(word, out);
      ++corners;
    }
    if (corners < 3 || corners > max_polygon_corners) {
      fail(fmt::format("a face needs 3 to {} corners, but has {}", max_polygon_corners, corners));
    }
    if (!out.colors.empty()) {
      out.colors.resize(out.positions.size(), white);
    }
    each_stream(out, [&](auto& stream) { stream.resize(out.positions.size()); });
    triangulate(out.positions, corners, out.indices);
    out.smoothing_groups.resize(out.indices.size() / 3, smoothing_group_);
  }

  /// Objects become nodes. Groups do only in a file that has no objects before them.
  void start_group(bool is_object, std::string name) {
    has_objects_ |= is_object;
    if (is_object || !has_objects_) {
      group_ = std::move(name);
      primitive_ = nullptr;
    }
  }

  RawPrimitive& current_primitive() {
    if (primitive_ == nullptr) {
      const auto [mesh, is_new_mesh] = meshes_.try_emplace(group_, model_.meshes.size());
      if (is_new_mesh) {
        model_.meshes.push_back({.name = group_});
        model_.nodes.push_back({.name = group_, .mesh = mesh->second});
      }
      std::vector<RawPrimitive>& all = model_.meshes[mesh->second].primitives;
      const auto [place, is_new] = primitives_[material_].try_emplace(mesh->second, all.size());
      primitive_ = is_new ? &all.emplace_back() : &all[place->second];
    }
    return *primitive_;
  }

  /// This waits until the end, since `mtllib` may come after `usemtl`.
  void assign_materials() {
    std::map<std::string, std::uint32_t> indices;
    for (std::uint32_t index = 0; index < model_.materials.size(); ++index) {
      indices.try_emplace(model_.materials[index].name, index);
    }
    for (const auto& [name, places] : primitives_) {
      if (name.empty()) {
        continue;
      }
      const auto [material, is_new] = indices.try_emplace(name, model_.materials.size());
      if (is_new) {
        model_.materials.emplace_back().name = name;
      }
      if (is_new && has_all_libraries_ && !libraries_.empty()) {
        source_.warn(fmt::format("no material library has `{}`", name), Code::missing_asset_part);
      }
      for (const auto& [mesh, primitive] : places) {
        model_.meshes[mesh].primitives[primitive].material = material->second;
      }
    }
  }

  const Source& source_;
  std::string_view rest_;
  std::string joined_;
  std::size_t line_number_ = 0;

  std::vector<Vector3> positions_;
  std::vector<Vector4> colors_;
  std::vector<Vector2> uvs_;
  std::vector<Vector3> normals_;
  std::string group_;
  std::string material_;
  std::uint32_t smoothing_group_ = 0;
  std::set<std::string> libraries_;
  bool has_all_libraries_ = true;
  bool has_objects_ = false;
  bool has_other_shapes_ = false;

  RawModel model_;
  std::map<std::string, std::uint32_t> meshes_;
  /// For each material's name, the primitive that has it in each mesh.
  std::map<std::string, std::map<std::uint32_t, std::size_t>> primitives_;
  RawPrimitive* primitive_ = nullptr;
};

}  // namespace

RawModel import_obj(const Source& source) {
  return ObjReader(source).read();
}

}  // namespace kiln::model
