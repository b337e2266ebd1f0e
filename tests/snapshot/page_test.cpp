// `kiln inspect --html`
#include "kiln/id.h"
#include "preview/png.h"
#include "snapshot/snapshot.h"
#include "snapshot/studio.h"

namespace kiln::test {
namespace {

std::string card_of(const std::string& page, std::string_view id) {
  const std::size_t start = page.find("<article id=\"d" + spell_hash(Id(id).hash));
  REQUIRE(start != std::string::npos);
  return page.substr(start, page.find("</article>", start) - start);
}

std::size_t count_of(std::string_view text, std::string_view part) {
  std::size_t count = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) {
    ++count;
  }
  return count;
}

std::optional<Image> thumbnail_of(const std::string& card) {
  const std::string digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string bytes;
  std::size_t bits = 0;
  unsigned held = 0;
  for (std::size_t at = card.find("base64,") + 7; has(digits, card.substr(at, 1)); ++at) {
    bits = bits << 6U | digits.find(card[at]);
    held += 6;
    if (held >= 8) {
      held -= 8;
      bytes += static_cast<char>(bits >> held);
    }
  }
  return decode_png(bytes);
}

TEST_CASE(
    "the page has each definition's thumbnail, size, uses and users, and needs no other file") {
  const Studio project;
  project.copy_from_source("samples/starter");
  const std::string pack = project.build();
  const std::string page = run_kiln({"inspect", pack, "--html"}).out;
  const Json sizes = run_kiln({"inspect", pack, "--format", "json"}).json();
  for (const Json& each : sizes["packs"][0]["definitions"].items()) {
    CHECK(has(card_of(page, each["id"].text()), "data-bytes=\"" + each["bytes"].compact() + '"'));
  }
  const std::string squire = card_of(page, "Squire");
  CHECK(thumbnail_of(squire).value_or(Image()).width == 256);
  CHECK(has(squire, "<small>Triangles</small> 108"));
  CHECK(has(squire, "<dt>Used by</dt><dd><a href=\"#d" + spell_hash(Id("Hero").hash)));
  CHECK(
      has(card_of(page, "Hero"), "<dt>Uses</dt><dd><a href=\"#d" + spell_hash(Id("Squire").hash)));
  CHECK(count_of(page, "src=") == count_of(page, "src=\"data:"));
  CHECK(count_of(page, "href=") == count_of(page, "href=\"#"));

  CHECK(project.run("inspect", {"--html", project.path("a.html"), "-j", "1"}).status == 0);
  CHECK(project.read("a.html") == page);
  CHECK(count_of(project.run("inspect", {"--html", "--thumbnails", "1"}).out, "<img") == 1);
}

TEST_CASE("users' text stays text on the page") {
  const Studio project;
  project.copy_from_source("samples/starter");
  project.write("<b>&.png", project.read("assets/spark.png"));
  project.write("content/odd.yaml",
                "'</script><i x=\"': {Type: GameDataTexture, Asset: '/<b>&.png'}\n"
                "Look: {Type: GameDataMaterial, Texture: '</script><i x=\"'}\n");
  std::filesystem::rename(project.build(), project.path("<u>.kpak"));
  const std::string page =
      run_kiln({"inspect", project.path("<u>.kpak"), "--html", "--thumbnails", "0"}).out;
  CHECK(count_of(page, "</script>") == 1);
  CHECK(count_of(page, "&lt;/script&gt;&lt;i x=&quot;") == 2);
  CHECK(has(page, "&lt;b&gt;&amp;.png"));
  CHECK(has(page, "<title>&lt;u&gt;.kpak</title>"));
}

TEST_CASE("links lead across the packs of a page, and name a pack that is not on it") {
  const Studio project;
  project.copy_from_source("samples/starter");
  project.write("kiln.yaml",
                "Sources: [content]\nCompression: Zstd\n"
                "Packs: {noise: {Roots: [Clang]}, game: {Roots: [Hit]}}");
  REQUIRE(project.run("build").status == 0);
  const std::string both = run_kiln({"inspect", project.path("baked"), "--html"}).out;
  CHECK(has(card_of(both, "Clang"), ">SwordClang</a>"));
  const Outcome one = run_kiln({"inspect", project.path("baked/game.kpak"), "--html"});
  CHECK(one.status == 0);
  CHECK(has(card_of(one.out, "SwordClang"), "Clang <small>in noise</small>"));

  REQUIRE(project.run("build", {"--server"}).status == 0);
  CHECK(has(run_kiln({"inspect", project.path("baked"), "--html"}).out, "For a server"));
}

TEST_CASE("a page overwrites nothing but a page") {
  const Studio project(shot);
  CHECK(project.run("inspect", {"--html", "-o", project.path("content.yaml")}).status == 2);
  CHECK(project.run("inspect", {"--html", project.path("content.yaml")}).status == 2);
  CHECK(project.run("inspect", {"-o", project.path("a.html")}).status == 2);
  CHECK(project.run("inspect", {"--html", "--format", "json"}).status == 2);
  CHECK(project.read("content.yaml") == shot);
}

}  // namespace
}  // namespace kiln::test
