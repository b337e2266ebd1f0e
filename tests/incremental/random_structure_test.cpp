// Many small files whose definitions come, go, move and link at random, with every kind of warning
// that spans definitions. It is where a build is most likely to compile too little.

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <cstdlib>

#include "font/font_file.h"
#include "incremental/workshop.h"
#include "source/system.h"
#include "support/random.h"

namespace kiln::test {
namespace {

constexpr std::size_t ids_a_family = 5;
constexpr std::size_t file_count = 70;

/// In a body, `<a|b>` is a choice, and `@Family` the id of any one of a family.
struct Family {
  std::string_view name;
  std::string_view body;
};

constexpr Family families[] = {
    {"Sprite", "Type: GameDataTexture, Asset: /art/<a|b|c>.tga"},
    {"Look", "Type: GameDataMaterial<|, Texture: @Sprite>"},
    {"Effect",
     "Type: GameDataParticle, Systems: {main: {Loop: <true|false>, MaxParticles: <10|20|500>, "
     "Emission: {RateOverTime: 300}<|, Renderer: {Material: @Look}>}}"},
    {"Glow",
     "<Type: GameDataActorParticle|Type: GameDataActorParticle|Extends: @Glow>, Particle: @Effect"
     "<||, IsTransient: true|, Socket: hand>"},
    {"Flash", "Type: GameDataActorHighlight<|, RepeatBehavior: Forever|, Scale: 2>"},
    {"Label", "Type: GameDataActorText, Font: Letters, Text: <A|B|AC|AZ>"},
    {"Group",
     "Type: GameDataActorScope, ActorArray: [<@Glow|@Flash|@Glow, @Flash|@Label>]"
     "<||, ImpactActors: [@Glow]>"},
    {"Unit", "Type: GameDataUnit<|, ActorArray: [@Glow]|, ActorArray: [@Flash]>"},
    {"Play",
     "<Type: GameDataSequence|Type: GameDataSequence|Extends: @Play>, Steps: [<{Wait: 1s}|"
     "{PlayTransient: @Group}|{PlayTransient: @Glow}|{Sequence: @Play}|{Spawn: @Place}>"
     "<||, {Repeat: {Steps: [{Wait: 1s}]}}, {Wait: 2s}>]"},
    {"Place",
     "Type: GameDataPrefab, Root: {<Unit: @Unit|Scope: @Group|Prefab: @Place|Kind: Entity>"
     "<||, Position: [1, 2, 3]|, Properties: {next: {Link: @Place}}>}"},
};

constexpr std::string_view endings =
    "<||||||||||, Abstract: true|, Oops: 1|, Allow: [endless-transient]|, Allow: [missing-host]|"
    ", Allow: [no-effect, over-budget]|, Allow: [unreached-definition, similar-id]>";

struct Written {
  std::size_t file = 0;
  std::string line;  ///< Empty while there is no such definition.
};

class Weaver {
 public:
  Weaver(std::uint64_t seed, const std::string& settings) : random_(seed) {
    project_.write("kiln.yaml", settings);
    project_.write("letters.ttf", font_file(truetype_tables()));
    project_.write("font.yaml",
                   "Letters: {Type: GameDataFont, Asset: letters.ttf, DefaultFallbacks: false, "
                   "CharacterRanges: [], PixelsPerEm: 8}\n");
    for (const char name : {'a', 'b', 'c'}) {
      project_.write(fmt::format("art/{}.tga", name), grey_image(name));
    }
  }

  void step() {
    const std::vector<Written> before = written_;
    for (std::size_t edits = random_.chance(5) ? 3 : 1; edits > 0; --edits) {
      edit(random_.below(written_.size()));
    }
    save();
    const Run run = project_.make_and_compare(random_.chance(10) ? "check" : "build");
    const std::string how = run.how();
    if (how.find(" of ") < how.find(':')) {
      ++seen[run.status == 0 ? "part" : "part with an error"];
      for (const Json& each : run.json["diagnostics"].items()) {
        ++seen[each["code"].text()];
      }
    }
    if (run.status != 0) {
      written_ = before;
    }
  }

  /// How often each outcome and each code has come of compiling a part.
  std::map<std::string, int> seen;

 private:
  void edit(std::size_t at) {
    const std::size_t dice = random_.below(10);
    if (dice == 0) {
      written_[at].line.clear();
    } else if (dice == 1) {
      written_[at].file = random_.below(file_count);
    } else {
      written_[at] = make_definition(at);
    }
  }

  /// The last id of a family differs from the first only in case.
  static std::string id_of(std::string_view family, std::size_t number) {
    return fmt::format("{}{}", family, "abcdA"[number]);
  }

  Written make_definition(std::size_t at) {
    const Family& own = families[at / ids_a_family];
    const Family& family = random_.chance(30) ? families[random_.below(std::size(families))] : own;
    const std::string body = with_ids(choose(fmt::format("{}{}", family.body, endings)));
    const bool stays = !written_[at].line.empty();
    return {stays ? written_[at].file : random_.below(file_count),
            fmt::format("{}: {{{}}}\n", id_of(own.name, at % ids_a_family), body)};
  }

  std::string choose(std::string text) {
    for (std::size_t open = 0; (open = text.find('<')) != std::string::npos;) {
      const std::size_t close = text.find('>');
      Words choices(1);
      for (const char letter : text.substr(open + 1, close - open - 1)) {
        if (letter == '|') {
          choices.emplace_back();
        } else {
          choices.back() += letter;
        }
      }
      text.replace(open, close + 1 - open, random_.pick(choices));
    }
    return text;
  }

  /// Mostly those of definitions that are there.
  std::string with_ids(std::string text) {
    for (std::size_t family = 0; family < std::size(families); ++family) {
      const std::string mark = fmt::format("@{}", families[family].name);
      for (std::size_t at = 0; (at = text.find(mark)) != std::string::npos;) {
        std::size_t number = random_.below(ids_a_family);
        while (written_[family * ids_a_family + number].line.empty() && !random_.chance(20)) {
          number = random_.below(ids_a_family);
        }
        text.replace(at, mark.size(), id_of(families[family].name, number));
      }
    }
    return text;
  }

  void save() {
    Words texts(file_count);
    for (const Written& each : written_) {
      texts[each.file] += each.line;
    }
    for (std::size_t file = 0; file < file_count; ++file) {
      const std::string name = fmt::format("part{}/{}.yaml", file % 4, file);
      if (texts[file].empty() && !saved_[file].empty()) {
        system::remove_file(project_.path(name));
      } else if (texts[file] != saved_[file]) {
        project_.write(name, texts[file]);
      }
    }
    saved_ = std::move(texts);
  }

  Random random_;
  Workshop project_;
  std::vector<Written> written_{std::size(families) * ids_a_family};
  Words saved_{file_count};
};

TEST_CASE("as definitions come, go, move and link at random, the result is that of a clean build") {
  const char* seed = std::getenv("KILN_TEST_SEED");
  std::map<std::string, int> seen;
  for (const char* packs :
       {"",
        "Packs: {one: {Include: [\"part0/**\"]}, two: {Include: [\"part1/**\"], Compression: "
        "Zstd}}"}) {
    Weaver weaver(
        (seed != nullptr ? std::strtoull(seed, nullptr, 10) : 1) * 2 + (*packs != 0 ? 1 : 0),
        fmt::format("Budgets: {{LiveParticles: 100, PackBytes: 20kB}}\n"
                    "Diagnostics: {{over-budget: warning}}\n{}",
                    packs));
    for (int step = 0; step < 200; ++step) {
      INFO("step ", step);
      weaver.step();
    }
    for (const auto& [kind, count] : weaver.seen) {
      seen[kind] += count;
    }
  }
  CHECK(seen["part"] >= 150);
  for (const std::string kind :
       {"part with an error", "endless-transient", "missing-host", "missing-glyph", "no-effect",
        "over-budget", "similar-id", "unreached-definition", "unreached-asset"}) {
    CHECK_MESSAGE(seen[kind] > 0, kind);
  }
}

}  // namespace
}  // namespace kiln::test
