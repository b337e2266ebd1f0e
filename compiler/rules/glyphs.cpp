// A character that content asks for, and that none of its font's typefaces has.
#include <map>

#include "check/characters.h"
#include "diagnostics/amounts.h"
#include "kiln/content/text.h"
#include "rules/rules.h"

namespace kiln {
namespace {

/// "`☃` (U+2603) or `☄` (U+2604)". A long list ends with how many more there are.
std::string describe(const std::set<char32_t>& characters) {
  constexpr std::size_t most_named = 8;
  std::string text;
  std::size_t named = 0;
  for (const char32_t character : characters) {
    if (named == most_named) {
      return fmt::format("{} or {}", text, counted(characters.size() - named, "other"));
    }
    text += named == 0 ? "" : named + 1 == characters.size() ? " or " : ", ";
    text += fmt::format("{} (U+{:04X})", quote(spelling_of(character)), std::uint32_t{character});
    ++named;
  }
  return text;
}

class FontCheck {
 public:
  FontCheck(const SourceDefinition& font, const Facts& facts) : font_(&font) {
    if (const auto baked = content::GameDataFont(facts.record(font)).baked()) {
      for (const content::Glyph glyph : baked->glyphs()) {
        present_.push_back(glyph.character());
      }
    }
  }

  const SourceDefinition& font() const { return *font_; }

  void check_text(const SourceDefinition& text, Diagnostics& diagnostics) {
    const Typed value = text.typed()["Text"];
    report(characters_of(value.text()),
           text.typed().has_written("Text") ? value.span() : text.key->span, diagnostics);
  }

  /// Comes after the texts, whose characters are among the font's own.
  void check_font(Diagnostics& diagnostics) {
    const Typed font = font_->typed();
    std::set<char32_t> stated = characters_of(font["Characters"].text());
    std::erase_if(stated, [&](char32_t character) { return reported_.contains(character); });
    if (font["Characters"].span()) {
      report(std::move(stated), font["Characters"].span(), diagnostics);
    }
    if (!font.has_written("CharacterRanges")) {
      return;
    }
    // Overlapping ranges share their marks, so that each character is looked at once.
    std::vector<bool> seen(0x110000);
    for (const Typed& range : font["CharacterRanges"].items()) {
      std::set<char32_t> characters;
      const auto last = static_cast<char32_t>(range["Last"].number());
      for (auto each = static_cast<char32_t>(range["First"].number()); each <= last; ++each) {
        if (!seen[each] && is_assigned(each)) {
          characters.insert(characters.end(), each);
        }
        seen[each] = true;
      }
      report(std::move(characters), range.span(), diagnostics);
    }
  }

 private:
  void report(std::set<char32_t> characters, Span span, Diagnostics& diagnostics) {
    std::erase_if(characters,
                  [&](char32_t each) { return std::ranges::binary_search(present_, each); });
    if (characters.empty()) {
      return;
    }
    const Span written = font_->key->span;
    Diagnostic& warning = diagnostics.report(
        Code::missing_glyph, span, "{} has no glyph for {}",
        written ? "the font " + quote(font_->id) : "the default font", describe(characters));
    warning.help = written
                       ? "add a file that has what is missing to the font's `Fallbacks`"
                       : "give the text a `Font` whose `Asset` or `Fallbacks` have what is missing";
    reported_.merge(characters);
  }

  const SourceDefinition* font_;
  std::vector<char32_t> present_;
  std::set<char32_t> reported_;
};

}  // namespace

void check_glyphs(const Facts& facts, Diagnostics& diagnostics, Findings& findings) {
  std::map<std::string_view, FontCheck> fonts;
  for (const SourceDefinition* definition : facts.sound()) {
    if (definition->is_a("GameDataFont")) {
      fonts.try_emplace(definition->id, *definition, facts);
    }
  }
  if (fonts.empty()) {
    return;
  }
  for (const SourceDefinition* definition : facts.sound()) {
    if (definition->is_a("GameDataActorText")) {
      const auto font = fonts.find(definition->typed()["Baked"]["Font"].text());
      if (font != fonts.end()) {
        findings.collect(definition->index, diagnostics,
                         [&] { font->second.check_text(*definition, diagnostics); });
      }
    }
  }
  for (auto& entry : fonts) {
    FontCheck& check = entry.second;
    findings.collect(check.font().index, diagnostics, [&] { check.check_font(diagnostics); });
  }
}

}  // namespace kiln
