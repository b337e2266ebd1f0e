// Diagnostics as text, JSON, SARIF and workflow commands.
#include "diagnostics/render.h"

#include <doctest/doctest.h>

#include "cli/pages.h"
#include "support/sandbox.h"

namespace kiln::test {
namespace {

/// One error, at the first `marked` in a file.
struct Marked {
  Marked(std::string text, std::string_view marked, std::string path = "a.yaml")
      : file{std::move(path), std::move(text)} {
    const auto begin = static_cast<std::uint32_t>(file.text.find(marked));
    diagnostics.add(Code::syntax, {&file, begin, begin + static_cast<std::uint32_t>(marked.size())},
                    "wrong");
  }

  Diagnostic& error() { return diagnostics.all().front(); }

  Json sarif(std::string prefix = "") const {
    const ProjectDiagnostics project{&diagnostics, std::move(prefix)};
    return Json::parse(render_sarif({&project, 1}, {"1.0", page_of}))["runs"][0];
  }

  SourceFile file;
  Diagnostics diagnostics;
};

/// The source line and the carets, without the margin before the first.
std::string excerpt(std::string text, std::string_view marked) {
  const std::string out = render_text(Marked(std::move(text), marked).diagnostics);
  return out.substr(out.find("1 | ") + 4);
}

std::string carets(std::size_t indent, std::size_t length) {
  return "\n  | " + std::string(indent, ' ') + std::string(length, '^') + "\n\n";
}

TEST_CASE("the caret stands under its text, however wide the characters are") {
  CHECK(excerpt("火花: bad", "bad") == "火花: bad" + carets(6, 3));
  CHECK(excerpt("a: 火花", "火花") == "a: 火花" + carets(3, 4));
  CHECK(excerpt("🔥: bad", "bad") == "🔥: bad" + carets(4, 3));
  CHECK(excerpt("👩\u200d🚀: bad", "bad") == "👩🚀: bad" + carets(6, 3));
  CHECK(excerpt("e\u0301: bad", "bad") == "e\u0301: bad" + carets(3, 3));
  CHECK(excerpt("a:\tbad\r\n", "bad") == "a:    bad" + carets(6, 3));
  CHECK(excerpt("a: b\u200bad", "b\u200bad") == "a: b\\u200bad" + carets(3, 9));
  CHECK(excerpt("a: [b,\n c]", "[b,\n c]") == "a: [b," + carets(3, 3));
}

TEST_CASE("a long line is cut around the caret, between characters") {
  std::string side;
  for (int count = 0; count < 1000; ++count) {
    side += "火";
  }
  CHECK(excerpt(side + " bad " + side, "bad") ==
        "..." + side.substr(0, 117) + " bad " + side.substr(0, 114) + "..." + carets(82, 3));
}

TEST_CASE("every column of a huge line is found, in characters") {
  constexpr std::uint32_t count = 20'000;
  const std::string piece = "火" + std::string(200, 'x');
  SourceFile file{"a.json", "first\n"};
  for (std::uint32_t index = 0; index < count; ++index) {
    file.text += piece;
  }
  Locator locator;
  std::uint32_t right = 0;
  for (std::uint32_t index = 0; index <= count; ++index) {
    const Position position = locator.locate(file, 6 + index * piece.size());
    right += position.line == 2 && position.column == 1 + index * 201 ? 1 : 0;
  }
  CHECK(right == count + 1);
}

TEST_CASE("colour marks the label, the margin and the caret") {
  CHECK(render_text(Marked("bad", "bad").diagnostics, {.color = true}) ==
        "\x1b[1;31merror[syntax]\x1b[0m\x1b[1m: wrong\x1b[0m\n"
        " \x1b[1;34m-->\x1b[0m a.yaml:1:1\n"
        "\x1b[1;34m1 |\x1b[0m bad\n"
        "\x1b[1;34m  |\x1b[0m \x1b[1;31m^^^\x1b[0m\n\n");
}

TEST_CASE("text holds nothing that a terminal or a CI runner would obey") {
  const std::string text = "\n::error::a\r::error::b \x1b[2J ##[error]c ##vso[d] ##teamcity[e]";
  Marked marked("::error::bad ##[error]", "bad", text);
  marked.error().message = marked.error().help = text;
  marked.error().related = {{marked.error().span, text}, {{}, text}};
  const std::string out = render_text(marked.diagnostics);
  for (const char* obeyed : {"\n::", "\r", "\x1b", "##[", "##vso[", "##teamcity["}) {
    CHECK_MESSAGE(out.find(obeyed) == std::string::npos, obeyed);
  }
}

TEST_CASE("a workflow command escapes what users wrote") {
  Marked marked("火: bad", "bad", "a,b:100%.yaml");
  marked.error().message = "50%0A\r\n::error::, too";
  marked.error().help = "mend it";
  marked.error().related = {{{&marked.file, 0, 3}, "here"}};
  CHECK(render_github(marked.diagnostics, "game/") ==
        "::error file=game/a%2Cb%3A100%25.yaml,line=1,endLine=1,col=4,endColumn=7,title=syntax::"
        "50%250A%0D%0A::error::, too%0Ahelp: mend it%0Agame/a,b:100%25.yaml:1:1: here\n");
  CHECK(render_github(Marked("[a,\nb]", "[a,\nb]").diagnostics, "") ==
        "::error file=a.yaml,line=1,endLine=2,title=syntax::wrong\n");
}

TEST_CASE("SARIF has the rule, the places and the fix") {
  Marked marked("🔥: bad", "bad", "火 #1:.yaml");
  marked.error().message = "{0} [a](b)";
  marked.error().related = {{{&marked.file, 0, 4}, "here"}};
  marked.error().fix = {marked.error().span, "good"};
  const Json run = marked.sarif("game/");
  CHECK(run["columnKind"].text() == "unicodeCodePoints");
  const Json result = run["results"][0];
  CHECK(result["ruleIndex"].number() == 0);
  CHECK(run["tool"]["driver"]["rules"][0]["id"].text() == "syntax");
  CHECK(result["message"]["text"].text() == "{{0}} \\[a\\](b)");
  const Json place = result["locations"][0]["physicalLocation"];
  CHECK(place["artifactLocation"]["uri"].text() == "game/%E7%81%AB%20%231%3A.yaml");
  CHECK(place["region"]["startColumn"].number() == 4);
  CHECK(place["region"]["endColumn"].number() == 7);
  CHECK(result["relatedLocations"][0]["physicalLocation"]["region"]["endColumn"].number() == 2);
  const Json edit = result["fixes"][0]["artifactChanges"][0]["replacements"][0];
  CHECK(edit["deletedRegion"].compact() == place["region"].compact());
  CHECK(edit["insertedContent"]["text"].text() == "good");
  const Json far = marked.sarif("/game/")["results"][0]["locations"][0]["physicalLocation"];
  CHECK(far["artifactLocation"]["uri"].text().starts_with("file:///game/"));
}

TEST_CASE("JSON has the end of the span, and the fix") {
  const Json error = Sandbox("Site: {Type: GameDataActorSite, 'Scael': 2}\n").check()[0];
  CHECK(error["column"].number() == 33);
  CHECK(error["end_column"].number() == 40);
  CHECK(error["fix"]["column"].number() == 34);
  CHECK(error["fix"]["end_column"].number() == 39);
  CHECK(error["fix"]["replacement"].text() == "Scale");
}

TEST_CASE("check and build answer in the format asked for, also when they fail") {
  const Sandbox project("Hit: {Type: Nothing}\n");
  for (const char* command : {"check", "build"}) {
    const Json run = project.run(command, {"--format", "sarif"}).json()["runs"][0];
    CHECK(run["results"][0]["ruleId"].text() == "unknown-type");
    CHECK(run["invocations"][0]["executionSuccessful"].boolean());
    CHECK(project.run(command, {"--format", "github"}).out.starts_with("::error file="));

    const Json failed = project.run(command, {"--format=sarif", "--what"}).json()["runs"][0];
    CHECK(failed["results"][0]["ruleId"].text() == "usage");
    CHECK_FALSE(failed["invocations"][0]["executionSuccessful"].boolean());
    CHECK(
        project.run(command, {"--format=github", "--what"}).out.starts_with("::error title=usage"));
  }
  const Json clean = Sandbox("").run("build", {"--format", "sarif"}).json();
  CHECK(clean["runs"][0]["results"].size() == 0);
}

}  // namespace
}  // namespace kiln::test
