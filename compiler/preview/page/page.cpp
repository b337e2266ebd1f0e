#include "preview/page/page.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "diagnostics/amounts.h"
#include "diagnostics/markup.h"
#include "pack/mount_order.h"
#include "preview/page/cards.h"
#include "preview/page/page_parts.h"

namespace kiln {
namespace {

constexpr std::size_t most_relations_open = 6;

std::string base64_of(std::string_view bytes) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view group = bytes.substr(at, 3);
    std::uint32_t bits = 0;
    for (std::size_t index = 0; index < 3; ++index) {
      bits = bits << 8U | (index < group.size() ? static_cast<unsigned char>(group[index]) : 0U);
    }
    for (std::size_t index = 0; index < 4; ++index) {
      text += index <= group.size() ? digits[bits >> (18 - 6 * index) & 63U] : '=';
    }
  }
  return text;
}

/// `ActorSound` for `GameDataActorSound`, escaped.
std::string short_type(std::string_view type) {
  constexpr std::string_view prefix = "GameData";
  return escape_markup(type.starts_with(prefix) && type != prefix ? type.substr(prefix.size())
                                                                  : type);
}

double percent_of(std::uint64_t part, std::uint64_t whole) {
  return 100 * static_cast<double>(part) / static_cast<double>(std::max<std::uint64_t>(whole, 1));
}

/// Users' text reaches the page only through `escape_markup`, and never as a part of an address, a
/// style or a script: a card's anchor is its id's hash.
class PageWriter {
 public:
  PageWriter(const PackSet& packs, const std::vector<PackSizes>& sizes,
             const std::vector<PageCard>& cards)
      : packs_(packs), sizes_(sizes), cards_(cards) {
    for (const PackSizes& pack : sizes) {
      for (const TypeSize& type : pack.types) {
        type_numbers_.try_emplace(type.type, type_numbers_.size());
      }
    }
    for (const PageCard& card : cards) {
      largest_ = std::max(largest_, card.size->bytes());
    }
  }

  std::string write(const PageOptions& options) {
    head(options);
    for (const PackSizes& pack : sizes_) {
      pack_summary(pack);
    }
    controls();
    add("<main>\n");
    for (const PageCard& each : cards_) {
      card(each);
    }
    add("</main>\n<script>{}</script>\n</body>\n</html>\n", page_script());
    return std::move(html_);
  }

 private:
  template <class... Values>
  void add(fmt::format_string<Values...> format, Values&&... values) {
    fmt::vformat_to(std::back_inserter(html_), format, fmt::make_format_args(values...));
  }

  /// Steps of the golden angle keep neighbours apart, however many types there are.
  std::size_t hue_of(std::string_view type) const {
    return (28 + type_numbers_.at(type) * 137) % 360;
  }

  void head(const PageOptions& options) {
    const std::string title =
        sizes_.size() == 1 ? escape_markup(sizes_.front().file) : counted(sizes_.size(), "pack");
    std::uint64_t bytes = 0;
    for (const PackSizes& pack : sizes_) {
      bytes += pack.bytes;
    }
    const bool lacks_some = options.most_thumbnails > 0 && options.most_thumbnails < cards_.size();
    add(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{0}</title>
<style>{1}</style>
</head>
<body>
<header><p class="brand">KILN</p><h1>{0}</h1><p>{2} in {3}{4}</p></header>
)",
        title, page_style(), counted(cards_.size(), "definition"), byte_size(bytes),
        lacks_some ? fmt::format(". The {} largest have thumbnails", options.most_thumbnails) : "");
  }

  void pack_facts(const PackSizes& pack) {
    const auto fact = [&](std::string_view start, const std::vector<std::string>& names) {
      if (!names.empty()) {
        add(R"(<p class="facts">{} {}</p>)", start,
            escape_markup(fmt::format("{}", fmt::join(names, ", "))));
      }
    };
    fact("A patch for", pack.base ? std::vector{*pack.base} : std::vector<std::string>());
    fact("Removes", pack.removes);
    fact("Needs", pack.needs);
    if (pack.is_for_server) {
      add(R"(<p class="facts">For a server: no meshes, textures or audio</p>)");
    }
    if (pack.plain_bytes != pack.bytes) {
      fact("Compressed from", {byte_size(pack.plain_bytes)});
    }
  }

  void pack_summary(const PackSizes& pack) {
    add(R"(<section class="pack"><h2>{}<small>{}</small></h2>)",
        sizes_.size() == 1 ? "Space by type" : escape_markup(pack.file), byte_size(pack.bytes));
    pack_facts(pack);
    const std::uint64_t rest = pack.index_bytes + pack.other_bytes + pack.padding_bytes;
    add("\n<div class=\"shares\">");
    for (const TypeSize& type : pack.types) {
      add(R"(<i style="--hue:{};flex-grow:{}" title="{}"></i>)", hue_of(type.type), type.bytes,
          short_type(type.type));
    }
    add("<i class=\"rest\" style=\"flex-grow:{}\"></i></div>\n<ul class=\"legend\">\n", rest);
    const auto end_row = [&](std::uint64_t bytes) {
      add("<span>{}<small>{:.1f}%</small></span></li>\n", byte_size(bytes),
          percent_of(bytes, pack.bytes));
    };
    for (const TypeSize& type : pack.types) {
      add(R"(<li><i class="dot" style="--hue:{}"></i>{} <small>{}</small>)", hue_of(type.type),
          short_type(type.type), type.definitions);
      end_row(type.bytes);
    }
    add(R"(<li><i class="dot rest"></i>Index and other)");
    end_row(rest);
    add("</ul></section>\n");
  }

  void controls() {
    add(R"(<form hidden autocomplete="off">
<input type="search" name="words" placeholder="Filter by id, type or file" aria-label="Filter">
<select name="type" aria-label="Type"><option value="">All types</option>)");
    for (const auto& [type, number] : type_numbers_) {
      add(R"(<option value="{}">{}</option>)", number, short_type(type));
    }
    add(R"(</select>
<select name="pack" aria-label="Pack"{}><option value="">All packs</option>)",
        sizes_.size() == 1 ? " hidden" : "");
    for (std::size_t pack = 0; pack < sizes_.size(); ++pack) {
      add(R"(<option value="{}">{}</option>)", pack, escape_markup(sizes_[pack].file));
    }
    add(R"(</select>
<select name="order" aria-label="Order"><option value="size">Largest first</option>
<option value="id">By id</option><option value="users">Most used first</option></select>
<label><input type="checkbox" name="unused"> Nothing links to it</label>
<output name="shown"></output>
</form>
)");
  }

  void card(const PageCard& card) {
    const DefinitionSize& size = *card.size;
    add(R"(<article{} style="--hue:{}" data-type="{}" data-pack="{}" data-bytes="{}" data-users="{}">)",
        card.is_overridden ? "" : fmt::format(" id=\"d{:016x}\"", Id(size.id).hash),
        hue_of(size.type), type_numbers_.at(size.type), card.pack, size.bytes(), card.users.size());
    if (card.thumbnail.empty()) {
      add("\n<div class=\"blank\">{}</div>\n", escape_markup(card.remark));
    } else {
      add("\n<img alt=\"\" width=\"{}\" height=\"{}\" src=\"data:image/png;base64,{}\">\n",
          thumbnail_width, thumbnail_height, base64_of(card.thumbnail));
    }
    add(R"(<div class="meter"><i style="width:{:.1f}%"></i></div><div class="about">
<div class="title"><h3>{}</h3><span title="{} bytes">{}</span></div><p class="type">{}</p>)",
        percent_of(size.bytes(), largest_), escape_markup(size.id), size.bytes(),
        byte_size(size.bytes()), short_type(size.type));
    if (!card.figures.empty()) {
      add("\n<ul class=\"figures\">");
      for (const auto& [name, figure] : card.figures) {
        add("<li><small>{}</small> {}</li>", escape_markup(name), escape_markup(figure));
      }
      add("</ul>");
    }
    details(card);
    add("</div></article>\n");
  }

  void details(const PageCard& card) {
    add("\n<dl>");
    if (sizes_.size() > 1) {
      add("<dt>Pack</dt><dd>{}</dd>", escape_markup(sizes_[card.pack].file));
    }
    for (const std::string_view file : card.files) {
      add("<dt>File</dt><dd class=\"file\">{}</dd>", escape_markup(file));
    }
    if (card.size->shared_bytes > 0) {
      add("<dt>Shares</dt><dd>{}, counted for another</dd>", byte_size(card.size->shared_bytes));
    }
    relations("Uses", card.uses);
    relations("Used by", card.users);
    add("</dl>");
  }

  void relations(std::string_view title, const std::vector<PageCard::Relation>& all) {
    if (all.empty()) {
      return;
    }
    add("<dt>{}</dt><dd>", title);
    for (std::size_t index = 0; index < all.size(); ++index) {
      if (index == most_relations_open) {
        add("<details><summary>{} more</summary>", all.size() - index);
      } else if (index > 0) {
        add(", ");
      }
      relation(all[index]);
    }
    add("{}</dd>", all.size() > most_relations_open ? "</details>" : "");
  }

  void relation(const PageCard::Relation& other) {
    const Id id(other.id);
    if (packs_.locate(id).is_definition()) {
      add(R"(<a href="#d{:016x}" title="{}">{}</a>)", id.hash, escape_markup(other.field),
          escape_markup(other.id));
    } else {
      const std::string_view home = packs_.home_of(id);
      add("{} <small>in {}</small>", escape_markup(other.id),
          home.empty() ? "another pack" : escape_markup(home));
    }
  }

  const PackSet& packs_;
  const std::vector<PackSizes>& sizes_;
  const std::vector<PageCard>& cards_;
  std::map<std::string_view, std::size_t> type_numbers_;
  std::uint64_t largest_ = 0;
  std::string html_;
};

}  // namespace

std::string write_page(PackSet& packs, const std::vector<PackSizes>& sizes,
                       const PageOptions& options) {
  const std::vector<PageCard> cards = make_cards(packs, sizes, options);
  return PageWriter(packs, sizes, cards).write(options);
}

}  // namespace kiln
