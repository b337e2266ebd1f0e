#include "check/fonts.h"

#include <map>

#include "check/characters.h"

namespace kiln {
namespace {

const Value* make_record(const NamedType& type, Span key, Arena& arena) {
  return arena.make(Value{Values(arena.make_array<const Value*>(type.fields.size())), key, key});
}

/// Values are shared with those who inherit them, so a change is a copy.
const Value* with_field(const Value& record, const Member& field, const Value* value,
                        Arena& arena) {
  const std::span<const Value*> fields = arena.copy(record.items());
  fields[field.index] = value;
  Value* copy = arena.make(record);
  copy->data = Values(fields);
  return copy;
}

/// No id that content writes can start with `$`. The project's name keeps a mod's default font
/// from replacing the game's, which has other characters.
SourceDefinition make_default_font(const Project& project, const SourceDefinition& first_user,
                                   std::size_t index, Arena& arena) {
  const NamedType& type = project.schema().builtin("GameDataFont");
  const auto scalar = [&](std::string_view text) { return arena.make(Node{.text = text}); };
  const std::string_view id =
      arena.copy_text(fmt::format("$DefaultFont.{}", project.settings()["Name"].text()));
  const Pair* type_pair = arena.make(Pair{scalar("Type"), scalar(type.name)});
  return {.id = id,
          .key = scalar(id),
          .body = arena.make(Node{.kind = Node::Kind::mapping, .pairs = {type_pair, 1}}),
          .index = static_cast<std::uint32_t>(index),
          .type = &type,
          .value = make_record(type, first_user.key->span, arena)};
}

/// Returns the link that it wrote.
LinkUse write_baked_font(SourceDefinition& text, const SourceDefinition& font, Arena& arena) {
  const Member& baked = *text.type->find("Baked");
  const NamedType& baked_type = *baked.type.named;
  const LinkUse link{arena.make(Value{font.id}), baked_type.find("Font"), &font};
  const Value* record =
      with_field(*make_record(baked_type, {}, arena), *link.member, link.value, arena);
  text.value = with_field(*text.value, baked, record, arena);
  return link;
}

void add_characters(SourceDefinition& font, std::set<char32_t> characters, Arena& arena) {
  const Typed written = font.typed()["Characters"];
  characters.merge(characters_of(written.text()));
  std::string text;
  for (const char32_t character : characters) {
    text += spelling_of(character);
  }
  const Value value{arena.copy_text(text),
                    font.typed().has_written("Characters") ? written.span() : Span()};
  font.value = with_field(*font.value, *font.type->find("Characters"), arena.make(value), arena);
}

}  // namespace

void assign_fonts(std::vector<SourceDefinition>& all, const Project& project, Arena& arena) {
  const NamedType& text_type = project.schema().builtin("GameDataActorText");
  const Member* font_field = text_type.find("Font");
  const std::size_t written_count = all.size();
  std::map<std::uint32_t, std::set<char32_t>> characters_by_font;
  for (std::size_t index = 0; index < written_count; ++index) {
    SourceDefinition& text = all[index];
    if (!text.is_packable() || text.type == nullptr || !text.type->is_a(text_type)) {
      continue;
    }
    const auto named = std::ranges::find(text.links, font_field, &LinkUse::member);
    const bool uses_default = named == text.links.end();
    if (uses_default && all.size() == written_count) {
      all.push_back(make_default_font(project, text, written_count, arena));
    }
    const SourceDefinition* font = uses_default ? &all.back() : named->target;
    if (font == nullptr || !font->is_packable() || font->type == nullptr) {
      continue;
    }
    const LinkUse link = write_baked_font(text, *font, arena);
    if (uses_default) {
      text.links.push_back(link);
    }
    characters_by_font[font->index].merge(characters_of(text.typed()["Text"].text()));
  }
  for (auto& [index, characters] : characters_by_font) {
    add_characters(all[index], std::move(characters), arena);
  }
}

}  // namespace kiln
