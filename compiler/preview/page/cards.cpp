#include "preview/page/cards.h"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "check/workers.h"
#include "inspect/differences.h"
#include "inspect/record_slots.h"
#include "inspect/references.h"
#include "preview/png.h"
#include "preview/preview.h"

namespace kiln {
namespace {

/// A number or a name as it is, and a list or map as its length. Empty for anything else.
std::string figure_of(const std::byte* slot, TypeRef type, Tables& tables) {
  switch (type.kind()) {
    case Kind::list:
    case Kind::map:
      return std::to_string(layout::load<std::uint32_t>(slot + 4));
    case Kind::enumeration:
      return std::string(type.named->find_number(layout::load<std::uint32_t>(slot))->name);
    case Kind::real:
    case Kind::duration:
      return fmt::format("{:.4g}", layout::load<float>(slot));
    case Kind::int32:
    case Kind::uint32:
      return one_line({slot, type, &tables});
    default:
      return "";
  }
}

void add_figures(const PackedDefinition& definition, Tables& tables, PageCard& card) {
  const auto add = [&](const Member& field, const std::byte* slot) {
    if (std::string figure = field.dumped ? figure_of(slot, field.type, tables) : "";
        !figure.empty() && figure != "0") {
      card.figures.emplace_back(field.name, std::move(figure));
    }
  };
  for_each_field(
      definition.record, *definition.type, tables, [&](const Member& field, const std::byte* slot) {
        if (field.baked && layout::load<std::uint32_t>(slot) != 0) {
          for_each_field(layout::follow(layout::follow(slot)), *field.type.named, tables, add);
        }
      });
}

void describe_cards(PackSet& packs, std::vector<PageCard>& cards) {
  const std::vector<std::reference_wrapper<const Pack>> files = packs.packs();
  std::unordered_map<std::string_view, PageCard*> by_id;
  for (PageCard& card : cards) {
    const Located winner = packs.locate(card.size->id);
    card.is_overridden =
        !winner.is_definition() || &winner.mount->pack() != &files[card.pack].get();
    if (card.is_overridden) {
      card.remark = "Another pack overrides or removes it";
    } else {
      by_id.emplace(card.size->id, &card);
    }
  }
  for (const std::string_view id : packs.ids()) {
    PageCard& card = *by_id.at(id);
    const PackedDefinition definition = packs.read(id);
    add_figures(definition, packs.tables(), card);
    std::set<std::pair<std::string_view, bool>> seen;
    for (const auto& [name, field, is_file] : references_of(definition, packs.tables())) {
      if (name.empty() || !seen.emplace(name, is_file).second) {
        continue;
      }
      if (is_file) {
        card.files.push_back(name);
        continue;
      }
      card.uses.push_back({name, field});
      if (const auto used = by_id.find(name); used != by_id.end()) {
        used->second->users.push_back({id, field});
      }
    }
  }
}

void draw_thumbnail(const PackSet& packs, PageCard& card) {
  try {
    const Preview preview = render_preview(
        packs, {.play = {.id = card.size->id}, .size = {thumbnail_width, thumbnail_height}});
    card.thumbnail = preview.is_visible ? encode_png(preview.pictures.front().image) : "";
    card.remark = preview.is_visible ? "" : "Nothing to draw";
  } catch (const ContentError& error) {
    // One pack of several may well lack what this needs.
    card.remark = error.what();
  }
}

}  // namespace

std::vector<PageCard> make_cards(PackSet& packs, const std::vector<PackSizes>& sizes,
                                 const PageOptions& options) {
  std::vector<PageCard> cards;
  for (std::size_t pack = 0; pack < sizes.size(); ++pack) {
    for (const DefinitionSize& size : sizes[pack].definitions) {
      cards.push_back({.size = &size, .pack = pack, .remark = "No thumbnail"});
    }
  }
  describe_cards(packs, cards);
  std::vector<PageCard*> drawn;
  const bool has_server_pack = std::ranges::any_of(sizes, &PackSizes::is_for_server);
  for (PageCard& card : cards) {
    if (!card.is_overridden && !has_server_pack) {
      drawn.push_back(&card);
    }
  }
  std::ranges::stable_sort(drawn, std::greater(),
                           [](PageCard* card) { return card->size->bytes(); });
  Diagnostics none;
  Workers(options.threads)
      .run(std::min(drawn.size(), options.most_thumbnails), 1, none,
           [&](std::size_t index, Arena&, Diagnostics&) { draw_thumbnail(packs, *drawn[index]); });
  return cards;
}

}  // namespace kiln
