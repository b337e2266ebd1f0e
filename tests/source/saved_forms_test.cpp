// Files as people save them give the same pack as clean ones.

#include <doctest/doctest.h>

#include <functional>

#include "source/text_file.h"
#include "support/findings.h"

namespace kiln::test {
namespace {

using namespace std::string_literals;

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string pack_of(const Sandbox& project) {
  return system::read_file(project.build()).bytes.value_or("");
}

/// ASCII as UTF-16.
std::string widened(const std::string& text, bool big_endian) {
  std::string bytes;
  for (const char letter : text) {
    bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
  }
  return bytes;
}

TEST_CASE("the starter gives one pack however it is saved") {
  using Text = const std::string&;
  const std::function<std::string(Text)> forms[] = {
      [](Text text) { return "\xef\xbb\xbf" + text; },
      [](Text text) { return "\xff\xfe" + widened(text, false); },
      [](Text text) { return "\xfe\xff" + widened(text, true); },
      [](Text text) { return widened(text, false); },
      [](Text text) { return widened(text, true); },
      [](Text text) { return replaced(text, "\n", "\r\n"); },
      [](Text text) { return replaced(text, "\n", "\r"); },
      [](Text text) { return replaced(text, "\n", "\t\n\t\n\t# note\n") + "\t"; },
      [](Text text) { return "---\n" + replaced(text, "\n\n", "\n---\n") + "...\n---\n"; },
      [](Text text) { return replaced(text, "/assets/", "..\\assets\\"); },
      [](Text text) {
        return ".once: &once {LoopCount: 1}\nx-all:\n  two: &two 2\n" +
               replaced(replaced(text, "LoopCount: 1", "<<: *once"), "Scale: 2", "Scale: *two");
      }};
  const Sandbox clean;
  clean.copy_from_source("samples/starter");
  const std::string expected = pack_of(clean);
  for (const auto& form : forms) {
    CAPTURE(&form - forms);
    const Sandbox project;
    project.copy_from_source("samples/starter");
    project.write("kiln.yaml", form(clean.read("kiln.yaml")));
    for (const auto& [from, to] : {std::pair{"content/hero.yaml"s, "content/英雄 one.YAML"s},
                                   {"content/hit.yaml", "content/hit.yml"},
                                   {"content/sparks.yaml", "content/sparks.yaml"}}) {
      project.write(from, "");
      project.write(to, form(clean.read(from)));
    }
    CHECK((pack_of(project) == expected));
  }
}

TEST_CASE("text is saved again as it was read") {
  for (const std::string& bytes :
       {"a: 1"s, "\xef\xbb\xbfz: 1"s, widened("a: 1", true), "\xff\xfe\x3d\xd8\x00\xde"s}) {
    SourceFile file;
    Diagnostics diagnostics;
    CHECK(decode_text(bytes, file, diagnostics));
    CHECK(encode_text(file.text, file) == bytes);
  }
}

void set_up(const Sandbox& project, std::string_view name, std::string_view text) {
  project.write("kiln.yaml", "Schemas: [types.yaml]\nSources: [/]\n");
  project.write("types.yaml",
                "Types:\n  Item:\n    Definition: true\n    Fields: {Name: Text, Cost: Float, "
                "Rare: Bool, At: Vector3, Tags: List<Text>}\n");
  project.write(name, text);
}

std::string pack_from(std::string_view name, std::string_view text) {
  const Sandbox project;
  set_up(project, name, text);
  project.write("editor.json",
                R"({"$schema": "http://json-schema.org/draft-07/schema#", "type": "object"})");
  return pack_of(project);
}

TEST_CASE("JSON and tables give the pack that YAML gives") {
  const std::string expected = pack_from(
      "a.yaml",
      "Axe: {Type: Item, Name: \"[Big]\\n\\\"axe\\\"\", Cost: 1.5, Rare: true, At: [1, 2, 3]}\n"
      "Bow: {Extends: Axe, Name: '{0}', Cost: 1.25, Tags: [a, b]}\n");
  const std::pair<const char*, const char*> forms[] = {
      {"a.json",
       "{\"$schema\": \"x\",\n\t\"Axe\": {\"Type\": \"Item\", \"Name\": \"[Big]\\n\\\"axe\\\"\", "
       "\"Cost\": 1.5, \"Rare\": true, \"At\": [1, 2, 3]},\n"
       "\t\"Bow\": {\"Extends\": \"Axe\", \"Name\": \"{0}\", \"Cost\": 1.25, \"Tags\": [\"a\", "
       "\"b\"]}}"},
      {"a.csv",
       "Id,Type,Extends,Name,Cost,Rare,At,Tags\nAxe,Item,,\"[Big]\n\"\"axe\"\"\",1.5,TRUE,\"[1, 2, "
       "3]\"\nBow,,Axe,{0},1.250,,,\"[a, b]\""},
      {"a.CSV",
       "sep=;\r\nItems, "
       "2024;;\r\n;;\r\n;ID;Type;Extends;Name;Cost;Rare;At.X;At.Y;At.Z;Tags;#Notes\r\n"
       "; Axe ;Item;;\"[Big]\r\n\"\"axe\"\"\"; 1,5 "
       ";TRUE;1;2;3;;heavy\r\n;;;\r\n;#Old;Item\r\n;Bow;;Axe;{0};1,250;;;;;[a, b];\r\n"},
      {"a.tsv",
       "Type\tId\tExtends\tName\tCost\tRare\tAt\tTags\nItem\tAxe\t\t\"[Big]\n\"\"axe\"\"\"\t1."
       "5\ttrue\t{X: 1, Y: 2, Z: 3}\n\tBow\tAxe\t{0}\t1.25\t\t\t[a, b]\n"}};
  for (const auto& form : forms) {
    CAPTURE(form.second);
    CHECK((pack_from(form.first, form.second) == expected));
  }
}

TEST_CASE("a table's errors name their row and column") {
  const std::tuple<const char*, const char*, const char*> cases[] = {
      {"Id;Type;Cost\nAxe;Item;1,250\n", "ambiguous-number a.csv:2:10", "(row 2, column C)"},
      {"Id;Type;Cost\nAxe;Item;1.250\nBow;Item;0,5", "ambiguous-number a.csv:2:10", "1250"},
      {"Id,Type,Name,Cost\nAxe,Item,\"a\nb\",x\n", "wrong-type a.csv:3:4", "(row 2, column D)"},
      {"Id,Type,Cots\nAxe,Item,1\nBow,Item,2\n", "unknown-field a.csv:1:9", "(row 1, column C)"},
      {"Id,Type,Cost\nAxe,Item,1,5\n", "invalid-table a.csv:2:12", "no name"},
      {"Id,Cost\nAxe,1\nBow,2\n", "missing-type a.csv:1:1", "no `Type` column"},
      {"Id,Type\n,Item\n", "invalid-table a.csv:2:2", "no id"},
      {"Name,Type\nAxe,Item\n", "invalid-table a.csv:1:1", "`Id`"},
      {"Id;Type;At\nAxe;Item;[1, 2, 3\n", "syntax a.csv:2:10", "never closed"},
      {"Id,Name\nAxe,\"a\nBow,\"b\"\n", "syntax a.csv:2:5", "row 2"}};
  for (const auto& [text, found, words] : cases) {
    const Sandbox project;
    set_up(project, "a.csv", text);
    CHECK(findings(project) == found);
    CHECK(project.check()[0]["message"].text().find(words) != std::string::npos);
  }
}

TEST_CASE("JSON is content only where it was asked for") {
  const Sandbox project;
  project.write("art/atlas.json", "[1]");
  CHECK(findings(project).empty());
  CHECK(run_kiln({"check", project.path("art/atlas.json")}).status == 1);
}

TEST_CASE("a wrong path is given the right one") {
  const std::tuple<std::string, std::string, std::string> cases[] = {
      {"assets/Spark.PNG", "path-case", "assets/spark.png"},
      {"/Assets/spark.png", "path-case", "/assets/spark.png"},
      {"asets/spark.png", "missing-asset", "assets/spark.png"},
      {"textures/spark.png", "missing-asset", "assets/spark.png"},
      {"textures/SPARK.png", "missing-asset", "assets/spark.png"},
      {"textures/spark.tga", "missing-asset", "assets/spark.png"}};
  for (const auto& [written, code, meant] : cases) {
    const Sandbox project("A: {Type: GameDataTexture, Asset: " + written + "}\n");
    project.write(
        "assets/spark.png",
        system::read_file(source_path("samples/starter/assets/spark.png")).bytes.value_or(""));
    CHECK(findings(project) == code + " 1:35");
    CHECK(project.check()[0]["help"].text() == "did you mean `" + meant + "`?");
  }
}

TEST_CASE("the files that a model names are checked like the model") {
  const Sandbox project("A: {Type: GameDataModel, Asset: a.obj}\n");
  project.write("a.obj", "mtllib Look.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
  CHECK(findings(project) == "missing-asset-part 1:33");
  project.write("look.mtl", "newmtl a\n");
  CHECK(findings(project) == "path-case 1:33");
  project.write("Look.mtl", "<<<<<<< HEAD\nnewmtl a\n=======\n>>>>>>> other\n");
  CHECK(findings(project) == "merge-conflict 1:33");
}

}  // namespace
}  // namespace kiln::test
