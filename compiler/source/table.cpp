#include "source/table.h"

#include <map>
#include <unordered_map>

#include "diagnostics/flood.h"
#include "diagnostics/suggestion.h"
#include "source/formats.h"
#include "source/lines.h"
#include "source/table_numbers.h"
#include "source/tree_builder.h"
#include "source/yaml.h"

namespace kiln {
namespace {

/// A cell that starts with a bracket, read as YAML.
class BracketCell {
 public:
  static bool fits(const Cell& cell) {
    return cell.span.text().starts_with('[') || cell.span.text().starts_with('{');
  }

  BracketCell(const Cell& cell, Arena& scratch) : file_(*cell.span.file) {
    inside_.text = cell.text(&offsets_);
    const auto documents = read_yaml(inside_, scratch, problems_);
    root_ = documents && documents->size() == 1 && problems_.all().empty() ? documents->front()
                                                                           : nullptr;
    for (std::size_t at = 0; root_ != nullptr && at < root_->pairs.size(); ++at) {
      if (const Pair* first = root_->find_pair(root_->pairs[at].key->text);
          first != &root_->pairs[at]) {
        report_repeated_key(*first->key, *root_->pairs[at].key, problems_);
        root_ = nullptr;
      }
    }
  }

  /// Its tree, with places in the table. Null if it is not valid, as a text need not be.
  const Node* tree(Arena& arena) { return root_ != nullptr ? copy(*root_, arena) : nullptr; }

  /// Turns `error` into the reason why it is not valid, if it is not.
  void explain(Diagnostic& error) const {
    if (!problems_.all().empty()) {
      const Diagnostic& cause = problems_.all().front();
      error = {cause.code, error.severity, in_table(cause.span), cause.message, cause.help};
    }
  }

 private:
  Span in_table(Span span) const { return {&file_, offsets_[span.begin], offsets_[span.end]}; }

  const Node* copy(const Node& node, Arena& arena) {
    const Node*& copied = copies_[&node];
    if (copied == nullptr) {
      const auto items = arena.make_array<const Node*>(node.items.size());
      const auto pairs = arena.make_array<Pair>(node.pairs.size());
      std::transform(node.items.begin(), node.items.end(), items.begin(),
                     [&](const Node* item) { return copy(*item, arena); });
      std::transform(node.pairs.begin(), node.pairs.end(), pairs.begin(), [&](Pair pair) {
        return Pair{copy(*pair.key, arena), copy(*pair.value, arena)};
      });
      copied = arena.make(Node{node.kind, node.quoted, CellStyle::none, in_table(node.span),
                               arena.copy_text(node.text), items, pairs});
    }
    return copied;
  }

  const SourceFile& file_;
  SourceFile inside_;
  std::vector<std::uint32_t> offsets_;
  Diagnostics problems_;
  const Node* root_ = nullptr;
  std::unordered_map<const Node*, const Node*> copies_;
};

/// One name of the header. `Offset.X` is the field `X` within the field `Offset`.
struct Field {
  const Node* key = nullptr;
  std::size_t first_column = 0;  ///< Of those that name it, or a field within it.
  std::optional<std::size_t> column;
  std::vector<Field> inner;
};

class TableReader {
 public:
  TableReader(const TableGrid& grid, Arena& arena, Diagnostics& diagnostics)
      : grid_(grid),
        header_(grid.rows[grid.header]),
        style_(style_of(grid)),
        arena_(arena),
        diagnostics_(diagnostics) {}

  /// Null after an error.
  const Node* read() {
    const std::size_t reported = diagnostics_.all().size();
    for (std::size_t column = 0; column < header_.size(); ++column) {
      if (column != grid_.id_column && !header_[column].is_empty() && !is_note(header_, column)) {
        add_field(column);
      }
    }
    std::vector<Pair> definitions;
    for (std::size_t index = grid_.header + 1;
         index < grid_.rows.size() && !is_flooded(diagnostics_); ++index) {
      const Row& row = grid_.rows[index];
      if (is_definition(row) && check(row)) {
        const Node* id = scalar(row[grid_.id_column]);
        const Node* body = mapping(fields_, row);
        definitions.push_back({id, body != nullptr ? body
                                                   : arena_.make(Node{.kind = Node::Kind::mapping,
                                                                      .span = id->span})});
      }
    }
    if (definitions.size() > 1 && !may_give_types()) {
      diagnostics_
          .add(Code::missing_type, header_[grid_.id_column].span, "this table has no `Type` column")
          .help = "add one, or an `Extends` column with the ids that the rows build on";
    }
    return diagnostics_.all().size() > reported
               ? nullptr
               : arena_.make(Node{.kind = Node::Kind::mapping,
                                  .span = header_[0].span,
                                  .pairs = arena_.copy<Pair>(definitions)});
  }

 private:
  static bool is_filled(const Row& row, std::size_t column) {
    return column < row.size() && !row[column].is_empty();
  }
  static bool is_note(const Row& row, std::size_t column) {
    return column < row.size() && row[column].span.text().starts_with('#');
  }

  /// A misspelt name counts, since the checker has a better word for that.
  bool may_give_types() const {
    const std::vector<std::string_view> names{"Type", "Extends"};
    return std::ranges::any_of(fields_, [&](const Field& field) {
      return std::ranges::count(names, field.key->text) > 0 || nearest(field.key->text, names);
    });
  }

  /// Tables that were joined repeat their header.
  bool is_definition(const Row& row) const {
    const auto same = [](const Cell& a, const Cell& b) { return a.span.text() == b.span.text(); };
    return !is_note(row, grid_.id_column) &&
           !std::equal(row.begin(), row.end(), header_.begin(), header_.end(), same);
  }

  /// Whether the row has an id, and nothing outside the named columns.
  bool check(const Row& row) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      if (row[column].is_empty() || is_note(header_, column)) {
        continue;
      }
      if (!is_filled(header_, column)) {
        diagnostics_
            .report(Code::invalid_table, row[column].span, "{} is in a column that has no name",
                    quote(row[column].span.text()))
            .help =
            "name the column, with `#` first if it holds notes; a cell with the separator in it "
            "needs quotes";
        return false;
      }
      if (!is_filled(row, grid_.id_column)) {
        diagnostics_.add(Code::invalid_table, row[column].span, "this row has no id").help =
            "fill in its `Id`, or write `#` there to pass over the row";
        return false;
      }
    }
    return is_filled(row, grid_.id_column);
  }

  void add_field(std::size_t column) {
    Span rest = header_[column].span;
    std::vector<Field>* level = &fields_;
    for (std::size_t depth = 1;; ++depth) {
      const std::string_view name = rest.text().substr(
          0, depth < max_nesting ? rest.text().find('.') : std::string_view::npos);
      const Node* key = arena_.make(
          Node{.span = span_in(*rest.file, rest.begin, rest.begin + name.size()), .text = name});
      const auto known = std::find_if(level->begin(), level->end(),
                                      [&](const Field& each) { return each.key->text == name; });
      Field& field = known != level->end() ? *known : level->emplace_back(Field{key, column});
      if (key->span.end == rest.end) {
        if (field.column) {
          report_repeated_key(*field.key, *key, diagnostics_);
        }
        field.column = column;
        return;
      }
      rest.begin = key->span.end + 1;
      level = &field.inner;
    }
  }

  Node* scalar(const Cell& cell) {
    return arena_.make(
        Node{.cell = style_, .span = cell.span, .text = arena_.copy_text(cell.text())});
  }

  const Node* value(const Cell& cell) {
    Node* node = scalar(cell);
    if (const Node* tree =
            BracketCell::fits(cell) ? BracketCell(cell, arena_).tree(arena_) : nullptr) {
      *node = {tree->kind, false, style_, node->span, node->text, tree->items, tree->pairs};
    }
    return node;
  }

  /// Null if all its cells are empty.
  const Node* mapping(const std::vector<Field>& fields, const Row& row) {
    std::vector<Pair> pairs;
    Span span{row[0].span.file, UINT32_MAX, 0};
    for (const Field& field : fields) {
      if (field.first_column >= row.size()) {
        break;
      }
      const Node* parts = mapping(field.inner, row);
      const Node* whole =
          field.column && is_filled(row, *field.column) ? value(row[*field.column]) : nullptr;
      if (whole != nullptr && parts != nullptr) {
        report_repeated_key(Node{.span = whole->span},
                            Node{.span = parts->span, .text = field.key->text}, diagnostics_);
      }
      if (const Node* written = whole != nullptr ? whole : parts) {
        pairs.push_back({field.key, written});
        span = {span.file, std::min(span.begin, written->span.begin),
                std::max(span.end, written->span.end)};
      }
    }
    return pairs.empty()
               ? nullptr
               : arena_.make(Node{
                     .kind = Node::Kind::mapping, .span = span, .pairs = arena_.copy<Pair>(pairs)});
  }

  const TableGrid& grid_;
  const Row& header_;
  CellStyle style_;
  Arena& arena_;
  Diagnostics& diagnostics_;
  std::vector<Field> fields_;
};

void name_cell(Diagnostic& diagnostic, const TableGrid& grid) {
  const std::uint32_t offset = diagnostic.span.begin;
  const auto row =
      std::partition_point(grid.rows.begin(), grid.rows.end() - 1,
                           [&](const Row& each) { return each.back().span.end < offset; });
  const auto cell = std::partition_point(row->begin(), row->end() - 1,
                                         [&](const Cell& each) { return each.span.end < offset; });
  if (diagnostic.code == Code::wrong_type && diagnostic.span == cell->span &&
      BracketCell::fits(*cell)) {
    Arena scratch;
    BracketCell(*cell, scratch).explain(diagnostic);
  }
  diagnostic.message += fmt::format(" (row {}, column {})", row - grid.rows.begin() + 1,
                                    column_letters(cell - row->begin()));
  if (diagnostic.fix && diagnostic.fix->replacement.find_first_of(
                            std::string{'"', '\n', grid.separator}) != std::string::npos) {
    diagnostic.fix.reset();
  }
}

}  // namespace

std::optional<std::vector<const Node*>> read_table(const SourceFile& file, Arena& arena,
                                                   Diagnostics& diagnostics) {
  const std::optional<TableGrid> grid = split_table(file, diagnostics);
  if (grid && grid->rows.empty()) {
    return std::vector<const Node*>();
  }
  const Node* document = grid ? TableReader(*grid, arena, diagnostics).read() : nullptr;
  return document != nullptr ? std::optional(std::vector{document}) : std::nullopt;
}

void name_table_cells(Diagnostics& diagnostics) {
  std::map<const SourceFile*, std::optional<TableGrid>> grids;
  for (Diagnostic& diagnostic : diagnostics.all()) {
    const SourceFile* file = diagnostic.span.file;
    if (file == nullptr || format_of(file->path) != SourceFormat::table) {
      continue;
    }
    const auto [grid, is_new] = grids.try_emplace(file);
    if (Diagnostics reported_already; is_new) {
      grid->second = split_table(*file, reported_already);
    }
    if (grid->second && !grid->second->rows.empty()) {
      name_cell(diagnostic, *grid->second);
    }
  }
}

}  // namespace kiln
