// Awkward names in every place where content has one, through every command that prints or writes.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include <filesystem>
#include <set>

#include "diagnostics/json_writer.h"
#include "source/path.h"
#include "support/pack_files.h"

namespace kiln::test {
namespace {

/// A workflow command, a climb, a control sequence, a reversal, a log command and markup.
constexpr std::string_view awkward_id = "::x/../../../y\u009b2J\u202e##[z]<script>";

/// `@` is that id, as YAML spells it; where a name may have controls too, `^` is some.
constexpr std::string_view awkward_content = R"(
"@": {Type: GameDataActorParticle, Particle: "@fx"}
"@fx":
  Type: GameDataParticle
  Systems: {"@^": {MaxParticles: 8, Emission: {RateOverTime: 9}, Renderer: {Material: "@look"}}}
"@look": {Type: GameDataMaterial, Texture: "@skin", Color: [200, 180, 90]}
"@skin": {Type: GameDataTexture, Asset: "##[z]\u202e<script>.tga"}
"@show": {Type: GameDataSequence, Steps: [{Publish: "@^"}, {PlayTransient: "@"}]}
"::camp##[z]":
  Type: GameDataPrefab
  Root: {Name: "::x##[z]", Scope: "@", Properties: {"::x##[z]": "@^~"}}
)";

/// The project lies some folders deep, so that a climb would show.
class AwkwardProject {
 public:
  AwkwardProject() {
    write("##[z]\u202e<script>.tga", grey_image('a'));
    write("kiln.yaml", "Name: \"##[z]\\u202e\\x9b\"");
    set_version('1');
  }

  void set_version(char version) const {
    std::string text;
    for (const char letter : awkward_content) {
      text += letter == '@'   ? R"(::x/../../../y\x9b2J\u202e##[z]<script>)"
              : letter == '^' ? R"(\e[2J\n::y)"
                              : std::string(1, letter == '~' ? version : letter);
    }
    write("::x\x1b[2J\n::y.yaml", text);
  }
  std::string path(std::string_view name = "") const { return box_.path(join_path(folder, name)); }
  void write(std::string_view name, std::string_view text) const {
    box_.write(join_path(folder, name), text);
  }
  std::string read(std::string_view name) const { return box_.read(join_path(folder, name)); }

  /// The first folder or file of the path from the project to each file that there is.
  std::set<std::string> places() const {
    std::set<std::string> found;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(box_.path())) {
      if (entry.is_regular_file()) {
        const std::filesystem::path relative = entry.path().lexically_relative(path());
        found.insert(relative.has_parent_path() ? relative.parent_path().string() : "");
      }
    }
    return found;
  }

 private:
  static constexpr std::string_view folder = "a/b/c/d/game";
  Sandbox box_;
};

void check_inert(const std::string& text) {
  for (const std::string_view obeyed : {"\x1b", "\u009b", "\u202e", "##["}) {
    CHECK_MESSAGE(text.find(obeyed) == std::string::npos, json_string(text));
  }
  for (std::size_t at = 0; at < text.size(); at = std::min(text.find('\n', at), text.size()) + 1) {
    const std::string_view line =
        std::string_view(text).substr(std::min(text.find_first_not_of(' ', at), text.size()), 9);
    const bool is_ours = line == "::warning" || line.starts_with("::error ") || line == "::notice ";
    CHECK_MESSAGE((is_ours || !line.starts_with("::")), json_string(text.substr(at, 80)));
  }
}

TEST_CASE("no name commands a terminal or a runner, or leads a file out of its folder") {
  const AwkwardProject project;
  const std::string id(awkward_id);
  const auto run = [&](int status, std::vector<std::string> command,
                       const std::vector<std::string>& formats = {"text", "json"}) {
    command.insert(command.end(), {"--format", ""});
    for (const std::string& format : formats) {
      command.back() = format;
      INFO(command.front(), " as ", format);
      const Outcome outcome = run_kiln(command);
      CHECK_MESSAGE(outcome.status == status, json_string(outcome.out + outcome.err));
      check_inert(outcome.out);
      check_inert(outcome.err);
    }
  };
  const std::string root = project.path();
  run(0, {"check", root}, {"text", "json", "sarif", "github"});
  run(0, {"build", root, "--explain", "-o", project.path(".old")});
  run(0, {"snapshot", root, "--update", "--pictures"});
  project.set_version('2');
  run(0, {"build", root, "--explain", "--depfile", project.path("deps.d"), "--stamp",
          project.path("stamp")});
  run(1, {"snapshot", root, "--junit", project.path("junit.xml")}, {"text", "json", "github"});
  run(1, {"diff", project.path(".old"), project.path("baked")});
  run(0, {"patch", project.path(".old"), project.path("baked"), "-o", project.path(".patch")});
  run(0, {"dump", root}, {"json"});
  run(0, {"verify", project.path("baked")});
  run(0, {"inspect", project.path("baked"), "--all"});
  run(0, {"inspect", root, "--html", "-o", project.path("page.html")});
  run(0, {"deps", root, "--id", id}, {"text", "json", "dot"});
  run(0, {"deps", root, "--id", id + "skin", "--why"});
  run(0, {"deps", root, "--id", id, "--reverse"});
  for (const std::string& subject : {id, id + "show", std::string("::camp##[z]")}) {
    run(0, {"simulate", root, subject, "--time", "0.2"});
  }
  run(1, {"simulate", root, id + "skin"});
  run(1, {"simulate", root, id + "f"});
  run(0, {"preview", root, id, "-o", project.path("it.png"), "--size", "32x32", "--frames", "1"});
  run(0, {"rename", id + "fx", id + "gx", root}, {"text"});

  for (const char* file : {"junit.xml", "page.html"}) {
    check_inert(project.read(file));
    CHECK(project.read(file).find("]<script>") == std::string::npos);
  }
  CHECK(project.read("deps.d").find_first_of("\x1b[") == std::string::npos);
  for (const std::string& place : project.places()) {
    CHECK_MESSAGE(
        (std::set<std::string>{"", ".old", ".patch", "baked", "snapshots"}.contains(place) ||
         place.starts_with(".kiln/")),
        place);
  }
}

TEST_CASE("JSON still says exactly what the content did") {
  const std::string text = std::string(awkward_id) + "\x1b\x7f\t\n\\\"\u061c\ufeff";
  CHECK(Json::parse(json_string(text)).text() == text);
}

TEST_CASE("no setting names a place outside the project") {
  for (const char* settings :
       {"Name: ../up", "Name: /tmp/up", "Packs: {../up: {}}", "{Packs: {a: {}}, SharedPack: ../up}",
        "Snapshots: {Folder: ../up}", "Snapshots: {Folder: /../up}", "Sources: [..]",
        "Schemas: [../up.yaml]"}) {
    INFO(settings);
    const AwkwardProject project;
    project.write("kiln.yaml", settings);
    CHECK(run_kiln({"build", project.path()}).status == 1);
    CHECK(run_kiln({"snapshot", project.path(), "--update"}).status == 1);
    for (const std::string& place : project.places()) {
      CHECK_FALSE(place.starts_with(".."));
    }
  }
}

TEST_CASE("a pack's name is never a command to Make") {
  const Sandbox project(marker("A", 1));
  project.write("kiln.yaml", "Name: a!=b");
  const Outcome outcome = project.run("build", {"--depfile", project.path("deps.d")});
  CHECK(outcome.status == 2);
  CHECK(doctest::String(outcome.err.c_str()) ==
        doctest::Contains("a depfile cannot name `a!=b.kpak`"));
  CHECK(project.read("deps.d").empty());
}

}  // namespace
}  // namespace kiln::test
