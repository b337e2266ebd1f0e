#include "preview/lettering.h"

#include <utf8proc.h>

#include <cmath>

#include "bake/font/default_typefaces.h"
#include "check/characters.h"
#include "source/path.h"
#include "source/system.h"

namespace kiln::preview {
namespace {

/// Empty if it is not installed.
std::string path_of(const DefaultTypeface& typeface) {
  for (const std::string& folder : typeface_folders()) {
    std::string path = join_path(folder, typeface.file_name);
    if (system::kind_of(path) == system::FileKind::file) {
      return path;
    }
  }
  return "";
}

/// A control or a stray byte becomes U+FFFD.
std::u32string characters_in(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) {
    utf8proc_int32_t read = 0;
    const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &read);
    characters += size > 0 && !is_control(read) ? static_cast<char32_t>(read) : U'\ufffd';
    text.remove_prefix(std::max<utf8proc_ssize_t>(size, 1));
  }
  return characters;
}

}  // namespace

Light ink_for(Light background) {
  return is_dark(background) ? Light{0.78F, 0.80F, 0.85F, 1} : Light{0.01F, 0.01F, 0.015F, 1};
}

bool Lettering::is_available() {
  return !path_of(default_typefaces[0]).empty();
}

const Typeface* Lettering::typeface(std::size_t index) {
  if (index == typefaces_.size()) {
    const DefaultTypeface& wanted = default_typefaces[index];
    const std::string& file =
        files_.emplace_back(system::read_file(path_of(wanted)).bytes.value_or(""));
    typefaces_.emplace_back();
    if (!file.empty()) {
      typefaces_.back().emplace(EncodedFile{std::as_bytes(std::span(file)), wanted.file_name});
    }
  }
  return typefaces_[index] ? &*typefaces_[index] : nullptr;
}

const GlyphShape& Lettering::shape_of(char32_t character) {
  const auto [entry, is_new] = shapes_.try_emplace(character);
  try {
    for (std::size_t index = 0; is_new && index < std::size(default_typefaces); ++index) {
      if (const Typeface* face = typeface(index)) {
        const std::uint32_t glyph = face->glyph_of(character);
        entry->second = face->shape_of(glyph, size_);
        if (glyph != 0) {
          break;
        }
      }
    }
  } catch (const BakeProblem& problem) {
    throw EnvironmentError(problem.message);
  }
  return entry->second;
}

int Lettering::width_of(std::string_view text) {
  double width = 0;
  for (const char32_t character : characters_in(text)) {
    width += shape_of(character).advance * size_;
  }
  return static_cast<int>(std::ceil(width));
}

std::string Lettering::fitted(std::string_view text, int width) {
  if (width_of(text) <= width) {
    return std::string(text);
  }
  std::string kept;
  for (const char32_t character : characters_in(text)) {
    if (width_of(kept + spelling_of(character) + "…") > width) {
      break;
    }
    kept += spelling_of(character);
  }
  return kept + "…";
}

Extent Lettering::label_size(std::string_view text) {
  return {static_cast<std::uint32_t>(width_of(text) + 6), static_cast<std::uint32_t>(size_ + 4)};
}

void Lettering::write_label(Image& image, int x, int top, std::string_view text, Light ink) {
  const auto [width, height] = label_size(text);
  for (std::uint32_t at = 0; at < width * height; ++at) {
    paint(image, x + static_cast<int>(at % width), top + static_cast<int>(at / width),
          Light{0, 0, 0, 0.85F});
  }
  write(image, x + 3, top + 2 + size_ * 5 / 6, text, ink);
}

void Lettering::write(Image& image, int x, int baseline, std::string_view text, Light ink) {
  double pen = x;
  for (const char32_t character : characters_in(text)) {
    const GlyphShape& shape = shape_of(character);
    Outline outline = shape.outline;
    for (OutlineEdge& edge : outline) {
      edge.from.x += pen;
      edge.to.x += pen;
    }
    const FieldBox box = field_box(outline, 1);
    std::vector<std::byte> field(std::size_t{box.width} * box.height);
    draw_field(outline, box, 1, field, box.width);
    for (std::size_t at = 0; at < field.size(); ++at) {
      const float cover = saturated((static_cast<float>(field[at]) - 128) / 127.5F + 0.5F);
      // Edges are mixed in linear light, where pale ink would look bold and dark ink faint.
      paint(image, box.left + static_cast<int>(at % box.width),
            baseline - box.top + static_cast<int>(at / box.width), ink,
            is_dark(ink) ? cover * (2 - cover) : cover * std::sqrt(cover));
    }
    pen += shape.advance * size_;
  }
}

}  // namespace kiln::preview
