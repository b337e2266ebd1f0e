#include "options.h"

#include <algorithm>

namespace arena {
namespace {

template <class Vector>
bool read_vector(std::string_view text, char separator, Vector& vector) {
  for (int index = 0; index + 1 < Vector::length(); ++index) {
    const std::size_t end = text.find(separator);
    if (end == std::string_view::npos || !read_number(text.substr(0, end), vector[index])) {
      return false;
    }
    text.remove_prefix(end + 1);
  }
  return read_number(text, vector[Vector::length() - 1]);
}

struct Flag {
  std::string_view name;
  const char* takes;
  bool (*read)(std::string_view text, Options& options);
};

constexpr Flag flags[] = {
    {"--size", "WxH, each from 1 to 8192",
     [](std::string_view text, Options& options) {
       return read_vector(text, 'x', options.size) &&
              options.size == glm::clamp(options.size, 1, 8192);
     }},
    {"--seed", "a whole number",
     [](std::string_view text, Options& options) { return read_number(text, options.seed); }},
    {"--camera", "X,Y,Z",
     [](std::string_view text, Options& options) {
       return read_vector(text, ',', options.viewer.camera.emplace());
     }},
    {"--look-at", "X,Y,Z",
     [](std::string_view text, Options& options) {
       return read_vector(text, ',', options.viewer.look_at);
     }},
    {"--fov", "from 1 to 179 degrees",
     [](std::string_view text, Options& options) {
       float& degrees = options.viewer.field_of_view;
       return read_number(text, degrees) && degrees >= 1 && degrees <= 179;
     }},
    {"--background", "#RRGGBB",
     [](std::string_view text, Options& options) {
       unsigned rgb = 0;
       const bool is_color =
           text.size() == 7 && text[0] == '#' && read_number(text.substr(1), rgb, 16);
       options.viewer.background = {(rgb >> 16) / 255.0F, (rgb >> 8 & 255) / 255.0F,
                                    (rgb & 255) / 255.0F};
       return is_color;
     }},
};

kiln::Status misuse(const std::string& message) {
  return {kiln::ErrorCode::invalid_argument, message + "; see --help"};
}

}  // namespace

kiln::Result<Options> read_options(std::span<char* const> arguments) {
  Options options;
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const std::string word = arguments[index];
    const Flag* flag = std::ranges::find(flags, word, &Flag::name);
    if (flag != std::end(flags)) {
      const std::string value = ++index < arguments.size() ? arguments[index] : "";
      if (!flag->read(value, options)) {
        return misuse(word + " takes " + flag->takes + ", not `" + value + "`");
      }
    } else if (word == "--script") {
      options.script = true;
    } else if (word == "--help" || word == "-h") {
      options.help = true;
    } else if (word.starts_with('-') || !options.viewer.id.empty()) {
      return misuse("`" + word + "` is not expected");
    } else {
      (options.pack.empty() ? options.pack : options.viewer.id) = word;
    }
  }
  if (options.viewer.camera == options.viewer.look_at) {
    return misuse("--camera and --look-at are the same point");
  }
  return options;
}

}  // namespace arena
