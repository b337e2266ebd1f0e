// Plants one mistake at a time in the samples. Each must give exactly one error, on its own line.

#include <doctest/doctest.h>

#include <set>

#include "build/compilation.h"
#include "diagnostics/render.h"
#include "source/path.h"
#include "support/random.h"
#include "support/sandbox.h"

namespace kiln::test {
namespace {

struct Mistake {
  std::string kind;
  Span span;
  std::string replacement;
};

/// Lists mistakes that a designer could make in what a project says.
class Planter {
 public:
  Planter(const Definitions& definitions, Random& random) : random_(random) {
    for (const SourceDefinition& definition : definitions.all()) {
      if (extension_of(definition.key->span.file->path) != ".yaml") {
        continue;
      }
      in_header(*definition.body);
      in_syntax(*definition.body, false);
      walk(*definition.value, definition.type->ref(), [&](const Visit& visit) {
        if (visit.member != nullptr && seen_.insert(&visit.value).second) {
          in_value(visit);
        }
      });
    }
  }

  std::vector<Mistake> mistakes;

 private:
  void add(std::string kind, Span span, std::string replacement) {
    mistakes.push_back({std::move(kind), span, std::move(replacement)});
  }

  void misspell(const std::string& kind, Span span) {
    std::string text(span.text());
    const std::size_t at = 1 + random_.below(std::max<std::size_t>(text.size(), 2) - 1);
    if (starts_character(text[at]) && starts_character(text[at - 1])) {
      add(kind, span, text.insert(at, "q"));
    }
  }

  void in_header(const Node& body) {
    for (const std::string_view name : {"Type", "Extends"}) {
      if (const Pair* pair = body.find_pair(name)) {
        misspell("header key", pair->key->span);
        misspell("header value", pair->value->span);
      }
    }
  }

  void in_value(const Visit& visit) {
    const Value& value = visit.value;
    const Range& range = visit.member->range;
    if (!value.span) {
      return;  // A behaviour's default, which nobody wrote.
    }
    if (value.key && value.key.text() == visit.member->name) {
      misspell("field name", value.key);
    }
    switch (visit.type.kind()) {
      case Kind::real:
      case Kind::duration:
      case Kind::int32:
      case Kind::uint32:
        add("not a number", value.span, "lots");
        add("not finite", value.span, random_.chance() ? ".nan" : "1e99");
        if (range.min > -1e30) {
          add("out of range", value.span, fmt::format("{}", range.min - 1));
        }
        break;
      case Kind::boolean:
      case Kind::enumeration:
      case Kind::link:
      case Kind::asset:
        misspell("name", value.span);
        // In place of a sequence's id a list is the right shape, and each wrong item a mistake.
        add("wrong shape", value.span,
            visit.member->contains && visit.member->name == "Link" ? "[1]" : "[1, 2]");
        break;
      case Kind::vector3:
      case Kind::color:
        add("too few parts", value.span, "[1, 2]");
        break;
      case Kind::curve:
        add("unsorted keys", value.span, "[[1, 1], [0, 1]]");
        break;
      default:
        break;
    }
  }

  void in_syntax(const Node& node, bool within_flow) {
    const Span span = node.span;
    const bool is_flow = span.text().starts_with('{') || span.text().starts_with('[');
    if (node.is_scalar() && !node.quoted) {
      add("unclosed quote", {span.file, span.begin, span.begin}, random_.chance() ? "\"" : "'");
    } else if (is_flow && span.text().find('\n') == std::string_view::npos) {
      add("unclosed bracket", {span.file, span.end - 1, span.end}, "");
    }
    for (const Node* item : node.items) {
      in_syntax(*item, is_flow || within_flow);
    }
    for (const Pair& pair : node.pairs) {
      in_pair(pair, is_flow || within_flow);
      in_syntax(*pair.value, is_flow || within_flow);
    }
  }

  void in_pair(Pair pair, bool within_flow) {
    const Span key = pair.key->span;
    const Span whole{key.file, key.begin, pair.value->span.end};
    const bool is_alias = pair.value->span.begin < key.end;  // Its span is its anchor's.
    if (!pair.value->is_scalar() || is_alias) {
      return;
    }
    add("no space after the colon", {key.file, key.end + 1, key.end + 2}, "");
    add("no colon", {key.file, key.end, key.end + 1}, "");
    add("full-width colon", {key.file, key.end, key.end + 2}, "：");
    if (within_flow) {
      add("repeated key", whole, fmt::format("{0}, {0}", whole.text()));
    } else if (const Span line = Locator().locate(key).whole_line;
               key.file->text.find_first_not_of(' ', line.begin) == key.begin) {
      add("tab", {key.file, line.begin, key.begin}, "\t");
    }
  }

  Random& random_;
  std::set<const Value*> seen_;
};

/// Empty if the mistake gives what it should; otherwise what it gave.
std::string try_mistake(const Sandbox& project, const Mistake& mistake) {
  const SourceFile& file = *mistake.span.file;
  std::string text = file.text;
  text.replace(mistake.span.begin, mistake.span.end - mistake.span.begin, mistake.replacement);
  project.write(file.path, text);
  const Compilation result({project.path()}, {.threads = 1, .only_checking = true});
  project.write(file.path, file.text);

  const std::vector<Diagnostic>& found = result.diagnostics().all();
  Locator locator;
  const Position planted = locator.locate(mistake.span);
  if (found.size() == 1 && found[0].severity == Severity::error && found[0].span &&
      found[0].span.file->path == file.path && locator.locate(found[0].span).line == planted.line) {
    return "";
  }
  return fmt::format("{} at {}:{}:{} gave\n{}", mistake.kind, file.path, planted.line,
                     planted.column, render_text(result.diagnostics()));
}

TEST_CASE("each of hundreds of planted mistakes gives one error, on its own line") {
  constexpr std::size_t most_of_a_sample = 600;
  Random random(3);
  std::size_t planted = 0;
  for (const system::FolderEntry& sample : system::list_folder(source_path("samples"))) {
    const std::string folder = "samples/" + sample.name;
    if (system::kind_of(source_path(folder + "/kiln.yaml")) != system::FileKind::file) {
      continue;
    }
    const Sandbox project;
    project.copy_from_source(folder);
    const Compilation clean({project.path()}, {.only_checking = true});
    REQUIRE(render_text(clean.diagnostics()) == "");
    const std::vector<Mistake> mistakes = Planter(clean.definitions(), random).mistakes;
    for (const Mistake& mistake : mistakes) {
      if (random.below(mistakes.size()) < most_of_a_sample) {
        CHECK(try_mistake(project, mistake) == "");
        ++planted;
      }
    }
  }
  MESSAGE(planted, " mistakes planted");
  CHECK(planted >= 300);
}

}  // namespace
}  // namespace kiln::test
