// Each mistake in a file's syntax gives one error, at its cause.

#include <doctest/doctest.h>
#include <yaml-cpp/yaml.h>

#include "source/formats.h"
#include "source/text_file.h"
#include "support/sandbox.h"

namespace kiln::test {
namespace {

struct Reading {
  explicit Reading(std::string bytes, std::string path = "a.yaml") : file{std::move(path)} {
    if (decode_text(std::move(bytes), file, diagnostics)) {
      documents = read_documents(file, arena, diagnostics).value_or(documents);
    }
  }

  SourceFile file;
  Arena arena;
  Diagnostics diagnostics;
  std::vector<const Node*> documents;
};

struct Mistake {
  std::string text;
  std::string place;
  std::string words;
  std::string mended;  ///< Empty where no fix is certain.
};

void expect(const Mistake& mistake, const std::string& path) {
  CAPTURE(mistake.text);
  const Reading reading(mistake.text, path);
  CHECK(reading.diagnostics.all().size() == 1);
  for (const Diagnostic& error : reading.diagnostics.all()) {
    CAPTURE(error.message);
    const Position at = Locator().locate(error.span);
    CHECK(fmt::format("{}:{}", at.line, at.column) == mistake.place);
    CHECK(error.message.find(mistake.words) != std::string::npos);
    std::string mended;
    if (error.fix) {
      mended = reading.file.text;
      mended.replace(error.fix->span.begin, error.fix->span.text().size(), error.fix->replacement);
    }
    CHECK(mended == mistake.mended);
  }
}

TEST_CASE("a YAML mistake is reported at its cause") {
  const Mistake mistakes[] = {
      {"A:\n  B: \"x\n  C: 1\n", "2:6", "never closed", "A:\n  B: \"x\"\n  C: 1\n"},
      {"A:\n  B: \"x\n  C: \"y\"\n", "2:6", "never closed", "A:\n  B: \"x\"\n  C: \"y\"\n"},
      {"B: \"x\nC: \"#fff\"\n", "1:4", "never closed", "B: \"x\"\nC: \"#fff\"\n"},
      {"A: [[0, \"#fff], [1, \"#000\"]]\n", "1:9", "never closed",
       "A: [[0, \"#fff\"], [1, \"#000\"]]\n"},
      {"A: {B: 1\nC: {D: 2}\n", "1:4", "never closed", "A: {B: 1}\nC: {D: 2}\n"},
      {"A: {B: [1, 2, C: 3}\n", "1:8", "never closed", "A: {B: [1, 2], C: 3}\n"},
      {"A: {B: 1}}\n", "1:10", "closes nothing", ""},
      {"A:\n\tB:\n\t\tC: 1\n", "2:1", "tab", "A:\n  B:\n    C: 1\n"},
      {"A:\n  B: 1\n   C: 2\n", "3:4", "too much", "A:\n  B: 1\n  C: 2\n"},
      {"A:\n  B: 1\n C: 2\n", "3:2", "too little", ""},
      {"A:\n B: 1\n  C: 2\n", "2:2", "too little", ""},
      {"A:\n  B: 1\nC: 2\n  D: 3\n", "3:1", "too little", ""},
      {"A:\n  - x\n  y\n", "3:3", "no dash", "A:\n  - x\n  - y\n"},
      {"A:\n  - x\n  y\n  - z\n", "3:3", "no dash", "A:\n  - x\n  - y\n  - z\n"},
      {"A:\n  - x\n  {y: 1}\nB: 1\n", "3:3", "no dash", "A:\n  - x\n  - {y: 1}\nB: 1\n"},
      {"A:\n  Type: T\n  C: 1\n#B:\n  Type: T\n  C: 2\n", "5:3", "twice", ""},
      {"A\n  B: 1\n", "1:1", "colon is missing", "A:\n  B: 1\n"},
      {"A:\n  B 1\n  C: 2\n", "2:3", "colon is missing", "A:\n  B: 1\n  C: 2\n"},
      {"A:\n  B: 1\n  C:2\n  D: 3\n", "3:4", "needs a space", "A:\n  B: 1\n  C: 2\n  D: 3\n"},
      {"A:\n  B: Note: this\n", "2:10", "second key", ""},
      {"A: \"art\\models\\new.glb\"\n", "1:8", "`\\m`", "A: \"art/models/new.glb\"\n"},
      {"A: \"\\ud83d\"\n", "1:5", "half", ""},
      {"A: {B: 1 C: 2}\n", "1:9", "comma is missing", "A: {B: 1, C: 2}\n"},
      {"A: [[0, 1] [1, 0]]\n", "1:11", "comma is missing", "A: [[0, 1], [1, 0]]\n"},
      {"A: {B: #fff}\nC: 1\n", "1:8", "comment", "A: {B: \"#fff\"}\nC: 1\n"},
      {"A:\n  B: 1\n  C：2\n", "3:4", "full-width colon", "A:\n  B: 1\n  C: 2\n"},
      {"A: [1，2]\n", "1:6", "full-width comma", "A: [1, 2]\n"},
      {"A:\n\u00a0\u00a0B: 1\n", "2:1", "non-breaking", "A:\n  B: 1\n"},
      {"A: 1\x1b\n", "1:5", "U+001B", "A: 1\n"},
      {"A: !loud text\n", "1:4", "`!loud`", ""},
      {"A: @home\n", "1:4", "needs quotes", "A: \"@home\"\n"},
      {"A: 1\n<<<<<<< HEAD\nB: 1\n=======\nB: 2\n>>>>>>> other\n", "2:1", "merge conflict", ""},
      {"version https://git-lfs.example/spec/v1\n", "1:1", "Git LFS", ""},
      {"A: 1\nB: \xc4\xe3\xba\xc3\xca\xc0\xbd\xe7\n", "2:4", "GBK", ""},
      {"B: \x82\xb1\x82\xf1\x82\xc9\x82\xbf\x82\xcd\n", "1:4", "Shift-JIS", ""},
      {"B: \xcf\xf0\xe8\xe2\xe5\xf2\n", "1:4", "Windows-1251", ""},
      {"B: caf\xe9 noir\n", "1:7", "Windows-1252", ""}};
  for (const Mistake& mistake : mistakes) {
    expect(mistake, "a.yaml");
  }
}

TEST_CASE("a JSON mistake is reported in JSON's terms") {
  const Mistake mistakes[] = {
      {R"({"A": 1,})", "1:8", "no comma after", R"({"A": 1})"},
      {R"({"A": 1 "B": 2})", "1:8", "comma is missing", R"({"A": 1, "B": 2})"},
      {R"({"A" 1})", "1:5", "colon is missing", R"({"A": 1})"},
      {R"({A: 1})", "1:2", "expected a key", ""},
      {R"({"A": "a\m.png"})", "1:9", "`\\m`", R"({"A": "a/m.png"})"},
      {"{\"A\": 1 // one\n}", "1:9", "no comments", ""},
      {"{\"A\": \"x\n}", "1:7", "never closed", ""},
      {"{\n  \"A\": {\n    \"B\": 1\n}\n", "2:8", "never closed", ""}};
  for (const Mistake& mistake : mistakes) {
    expect(mistake, "a.json");
  }
}

void compare(const Node& ours, const YAML::Node& theirs) {
  if (ours.is_blank() || ours.is_null()) {
    CHECK(theirs.IsNull());
    return;
  }
  CHECK(std::string(ours.text) == theirs.Scalar());
  CHECK(ours.is_sequence() == theirs.IsSequence());
  REQUIRE(ours.items.size() + ours.pairs.size() == theirs.size());
  for (std::size_t index = 0; index < ours.items.size(); ++index) {
    compare(*ours.items[index], theirs[index]);
  }
  for (const auto [key, value] : ours.pairs) {
    compare(*value, theirs[std::string(key->text)]);
  }
}

TEST_CASE("the tree is the one that yaml-cpp reads") {
  const Sandbox starter;
  starter.copy_from_source("samples/starter");
  const std::string texts[] = {
      starter.read("content/hero.yaml"), starter.read("content/sparks.yaml"),
      "A: |\n  one\n  \t# two\nB: >-\n  one\n  two\nC: one\n  two\nD: 'it''s'\nE:\n",
      "A: &a [no, 010, 1.10, ~]\nB: *a\n---\nC:\n- D: \"\\u00e9\\t\n    x\"\n  E: !!str 1\n- - 2\n",
      "文本: 你好，世界：再见\nB: {C: 你好，世界, D: \"a，b\"}\r\nE: a\u00a0b\r\n"};
  for (const std::string& text : texts) {
    CAPTURE(text);
    const Reading reading(text);
    const std::vector<YAML::Node> theirs = YAML::LoadAll(text);
    REQUIRE(reading.documents.size() == theirs.size());
    for (std::size_t index = 0; index < theirs.size(); ++index) {
      compare(*reading.documents[index], theirs[index]);
    }
  }
}

TEST_CASE("a surrogate pair is one character, and the spans after it stay right") {
  for (const char* path : {"a.yaml", "a.json"}) {
    const Reading reading(R"({"A": "\ud83d\ude00!", "B": 12})", path);
    REQUIRE(reading.documents.size() == 1);
    CHECK(std::string(reading.documents[0]->find("A")->text) == "😀!");
    CHECK(std::string(reading.documents[0]->find("B")->span.text()) == "12");
  }
}

TEST_CASE("a file that is cut anywhere gives at most one error") {
  const std::pair<std::string, std::string> files[] = {
      {"a.yaml", "A: &a\n  B: [1, {C: \"x\\u00e9\", D: 'y'}] # z\n\t\n  E: |\n    t\nF:\n- *a\n"},
      {"a.json", R"({"A": {"B": [1.5e3, true, "x\u00e9\n"]}})"},
      {"a.csv", "sep=;\r\nId;B.C;D\r\nA;\"[1, \"\"x\"\"]\";1,5\r\n"}};
  for (const auto& [path, text] : files) {
    for (std::size_t size = 0; size < text.size(); ++size) {
      CAPTURE(text.substr(0, size));
      CHECK(Reading(text.substr(0, size), path).diagnostics.all().size() <= 1);
    }
  }
}

bool is_same_tree(const Node& a, const Node& b) {
  const auto same = [](const Node* x, const Node* y) { return is_same_tree(*x, *y); };
  return a.kind == b.kind && a.text == b.text && a.is_blank() == b.is_blank() &&
         a.is_null() == b.is_null() && std::ranges::equal(a.items, b.items, same) &&
         std::ranges::equal(a.pairs, b.pairs, same, &Pair::key, &Pair::key) &&
         std::ranges::equal(a.pairs, b.pairs, same, &Pair::value, &Pair::value);
}

TEST_CASE("a tree that is written on one line reads back the same") {
  for (const char* text : {"a: HP，MP\n", "a: HP、MP\n", "a:\n  - x\u00a0y\n", "a: x, y\n",
                           "a:\n  -\n  - b\n  -\n", "a:\n  -\n", "a: {? : 8}\n",
                           "a:\nb: ~\nc: 'null'\n", "a: x\n\n  y\n", "a: it's \"so\"\n"}) {
    CAPTURE(text);
    const Reading first(text);
    REQUIRE(first.documents.size() == 1);
    const Reading second(to_flow_text(*first.documents.front()));
    REQUIRE(second.documents.size() == 1);
    CHECK(is_same_tree(*first.documents.front(), *second.documents.front()));
  }
}

}  // namespace
}  // namespace kiln::test
