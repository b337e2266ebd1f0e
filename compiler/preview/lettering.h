// Writes labels on pictures, in the default typefaces.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>

#include "bake/font/typeface.h"
#include "preview/colors.h"

namespace kiln::preview {

/// Ink that stands out on `background`.
Light ink_for(Light background);

/// A character that no installed typeface has is left out, or is shown as a box.
class Lettering {
 public:
  /// `size` is the em, in pixels.
  explicit Lettering(int size) : size_(size) {}

  /// Whether any default typeface is installed.
  static bool is_available();

  int size() const { return size_; }
  int width_of(std::string_view text);
  /// `text`, cut short with an ellipsis if it is wider than `width`.
  std::string fitted(std::string_view text, int width);
  /// Starts at column `x`, and stands on row `baseline`.
  void write(Image& image, int x, int baseline, std::string_view text, Light ink);
  /// The same on a dark plate, which shows on anything. `x` and `top` are the plate's corner.
  void write_label(Image& image, int x, int top, std::string_view text, Light ink);
  Extent label_size(std::string_view text);

 private:
  const GlyphShape& shape_of(char32_t character);
  /// Null if it is not installed. Each is read when it is first needed.
  const Typeface* typeface(std::size_t index);

  int size_;
  std::deque<std::string> files_;
  std::deque<std::optional<Typeface>> typefaces_;
  std::map<char32_t, GlyphShape> shapes_;
};

}  // namespace kiln::preview
