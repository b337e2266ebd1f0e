// `kiln check --staged`, in real repositories.

#include <doctest/doctest.h>

#include <cstdlib>

#include "source/path.h"
#include "source/staged_files.h"
#include "source/system/process.h"
#include "support/sandbox.h"

namespace kiln::test {
namespace {

constexpr const char* kiln_program = KILN_PROGRAM_FOLDER "/kiln";
constexpr std::string_view site = "Site: {Type: GameDataActorSite}\n";
constexpr std::string_view user = "Hit: {Type: GameDataActorScope, ActorArray: [Site]}\n";
constexpr std::string_view wrong = "Site: {Type: GameDataActorSite, Nonsense: 1}\n";

std::string search_path() {
  const char* path = std::getenv("PATH");
  return std::string(KILN_PROGRAM_FOLDER ":") + (path != nullptr ? path : "");
}

/// A repository that owes nothing to the machine's own git settings.
class Repository : public Sandbox {
 public:
  Repository() { must({"git", "init", "-q"}); }

  system::Exit start(std::vector<std::string> arguments, std::string_view folder = "") const {
    return system::run({std::move(arguments), path(folder), environment});
  }
  void must(const std::vector<std::string>& arguments, std::string_view folder = "") const {
    const system::Exit exit = start(arguments, folder);
    REQUIRE_MESSAGE(exit.status == 0, exit.out, exit.err);
  }
  void stage(const std::string& name, std::string_view text) const {
    write(name, text);
    must({"git", "add", "--", name});
  }
  void commit(std::string_view folder = "") const { must({"git", "commit", "-qam", "x"}, folder); }

  /// The number of definitions, then each error's code and file.
  std::string staged(std::string_view folder = "") const {
    const Json result = Json::parse(
        start({kiln_program, "check", "--staged", "--format", "json", path(folder)}).out);
    std::string found = result["stats"]["definitions"].compact();
    for (const Json& each : result["diagnostics"].items()) {
      if (each["severity"].text() == "error") {
        found += ' ' + each["code"].text() + ' ' + each["file"].text();
      }
    }
    return found;
  }

  Sandbox home;
  std::map<std::string, std::optional<std::string>> environment{
      {"PATH", search_path()},
      {"HOME", home.path()},
      {"XDG_CONFIG_HOME", {}},
      {"PRE_COMMIT_HOME", home.path("pre-commit")},
      {"GIT_CONFIG_NOSYSTEM", "1"},
      {"GIT_DIR", {}},
      {"GIT_WORK_TREE", {}},
      {"GIT_INDEX_FILE", {}},
      {"GIT_AUTHOR_NAME", "test"},
      {"GIT_COMMITTER_NAME", "test"},
      {"EMAIL", "test@example.invalid"}};
};

TEST_CASE("the index is checked and not the working tree, before any commit") {
  const Repository repository;
  repository.stage("a.yaml", site);
  repository.write("a.yaml", wrong);
  repository.write("untracked.yaml", "[");
  CHECK(repository.staged() == "1");
  repository.stage("a.yaml", wrong);
  repository.write("a.yaml", site);
  CHECK(repository.staged() == "1 unknown-field a.yaml");
  for (const char* blindness : {"--assume-unchanged", "--skip-worktree"}) {
    repository.must({"git", "update-index", blindness, "a.yaml"});
    CHECK(repository.staged() == "1 unknown-field a.yaml");
  }
}

TEST_CASE("a staged deletion breaks an untouched file of a project in a subfolder") {
  const Repository repository;
  repository.stage("other.yaml", "[");
  repository.stage("ga*me/a.yaml", site);
  repository.stage("ga*me/b.yaml", user);
  repository.commit();
  CHECK(repository.staged("ga*me") == "2");
  repository.must({"git", "rm", "-q", "--cached", "ga*me/a.yaml"});
  CHECK(repository.staged("ga*me") == "1 unknown-id b.yaml");
}

TEST_CASE("an asset that was never added is told from one that is nowhere") {
  const Repository repository;
  repository.stage("a.yaml", "Beep: {Type: GameDataSound, Asset: beep.wav}\n");
  const auto advises_adding = [&] {
    const system::Exit exit = repository.start({kiln_program, "check", "--staged"});
    return (exit.out + exit.err).find("not staged: `git add` it") != std::string::npos;
  };
  CHECK(!advises_adding());
  repository.write("beep.wav", "");
  CHECK(advises_adding());
}

TEST_CASE("any file name is read from the index") {
  const Repository repository;
  int count = 0;
  for (const char* name : {" a.yaml", "b c/特效.yaml", "d\ne.yaml", "-f\t\"g\".yaml", "b c.yaml"}) {
    repository.stage(name, "S" + std::to_string(++count) + ": {Type: GameDataActorSite}");
    repository.write(name, "[");
  }
  CHECK(repository.staged() == "5");
}

TEST_CASE("a file that is only intended to be added is absent, and an empty one is there") {
  const Repository repository;
  repository.stage("empty", "");
  repository.write("empty", "now full");
  repository.write("intended", "text");
  repository.must({"git", "add", "-N", "intended"});
  const auto files = open_staged_files(system::absolute_path(repository.path()));
  CHECK(files->read("empty", 100).bytes.value_or("missing").empty());
  CHECK(files->read("intended", 100).missing);
}

TEST_CASE("a filtered file is read as it is checked out, and within the limit") {
  const Repository repository;
  repository.must({"git", "config", "filter.short.clean", "sed s/GameDataActorSite/@/"});
  repository.must({"git", "config", "filter.short.smudge", "sed s/@/GameDataActorSite/"});
  repository.stage(".gitattributes", "*.yaml filter=short text eol=crlf\n");
  repository.stage("a.yaml", site);
  repository.stage("large", std::string(1'000'000, 'x'));
  CHECK(repository.staged() == "1");
  repository.must({"rm", "a.yaml", "large"});
  const auto files = open_staged_files(system::absolute_path(repository.path()));
  CHECK(files->read("large", 1000).too_large);
  CHECK(files->read("a.yaml", 1000).bytes.value_or("") == "Site: {Type: GameDataActorSite}\r\n");
  CHECK(files->read("large", 1'000'000).bytes.value_or("").size() == 1'000'000);
}

TEST_CASE("symbolic links are followed within the index") {
  const Repository repository;
  repository.stage("shared/a.yaml", site);
  repository.stage("game/b.yaml", user);
  repository.must({"ln", "-s", "../shared", "game/shared"});
  repository.must({"ln", "-s", ".", "game/again"});
  repository.must({"ln", "-s", "loop", "game/loop"});
  repository.must({"git", "add", "game"});
  repository.write("shared/a.yaml", wrong);
  CHECK(repository.staged("game") == "2");
}

TEST_CASE("a submodule is read at the commit that is staged") {
  const Repository repository;
  repository.write("inner/a.yaml", site);
  repository.must({"git", "init", "-q"}, "inner");
  repository.must({"git", "add", "a.yaml"}, "inner");
  repository.commit("inner");
  repository.must({"git", "add", "inner"});
  repository.stage("b.yaml", user);
  repository.write("inner/a.yaml", wrong);
  repository.commit("inner");
  CHECK(repository.staged() == "2");
  repository.must({"git", "add", "inner"});
  CHECK(repository.staged() == "2 unknown-field inner/a.yaml");
}

TEST_CASE("an unmerged file is one error") {
  const Repository repository;
  repository.stage("a.yaml", site);
  repository.stage("b.yaml", user);
  repository.commit();
  repository.write("a.yaml", "# ours\n");
  repository.must({"git", "stash", "-q"});
  repository.write("a.yaml", "# theirs\n");
  repository.commit();
  REQUIRE(repository.start({"git", "stash", "pop"}).status != 0);
  CHECK(repository.staged() == "1 unreadable-file a.yaml");
}

TEST_CASE("a hook sees the index of its own commit, in a linked worktree too") {
  const Repository repository;
  repository.stage("game/a.yaml", site);
  repository.commit();
  repository.must({"git", "worktree", "add", "-q", "linked"});
  repository.write(".git/hooks/pre-commit", "#!/bin/sh\ncd game && kiln check --staged\n");
  repository.must({"chmod", "+x", ".git/hooks/pre-commit"});
  for (const char* tree : {"", "linked"}) {
    // `commit -a` stages into an index of its own, which GIT_INDEX_FILE names.
    repository.write(join_path(tree, "game/a.yaml"), wrong);
    const system::Exit refused = repository.start({"git", "commit", "-am", "x"}, tree);
    CHECK(refused.status != 0);
    CHECK(refused.err.find("unknown-field") != std::string::npos);
    repository.write(join_path(tree, "game/a.yaml"), std::string(site) + std::string(user));
    repository.commit(tree);
  }
}

TEST_CASE("--staged says when there is no repository or no git") {
  Repository repository;
  const system::Exit outside =
      repository.start({kiln_program, "check", "--staged", repository.home.path()});
  CHECK(outside.status == 2);
  CHECK(outside.err.find("needs a git repository") != std::string::npos);
  repository.environment["PATH"] = repository.home.path();
  const system::Exit without = repository.start({kiln_program, "check", "--staged"});
  CHECK(without.status == 3);
  CHECK(without.err.find("`git`: it is not installed") != std::string::npos);
  CHECK(repository.run("check", {"--staged", "--fix"}).status == 2);
}

TEST_CASE("pre-commit refuses a deletion that breaks the starter project") {
  const Repository repository;
  const Repository hooks;
  REQUIRE(repository.run("init").status == 0);
  SUBCASE("with the configuration of `kiln init`") {}
  SUBCASE("with the hook that Kiln ships") {
    hooks.stage(".pre-commit-hooks.yaml",
                system::read_file(source_path(".pre-commit-hooks.yaml")).bytes.value_or(""));
    hooks.commit();
    hooks.must({"git", "tag", "v1"});
    repository.write(".pre-commit-config.yaml",
                     "repos: [{repo: '" + hooks.path() + "', rev: v1, hooks: [{id: kiln-check}]}]");
  }
  repository.must({"pre-commit", "install"});
  repository.must({"git", "add", "."});
  repository.commit();
  repository.must({"git", "rm", "-q", "--cached", "assets/spark.png"});
  const system::Exit refused = repository.start({"git", "commit", "-m", "x"});
  CHECK(refused.status != 0);
  CHECK(refused.err.find("missing-asset") != std::string::npos);
}

TEST_CASE("a child process can be sent more than it buffers, and may end without reading") {
  const std::string input(3'000'000, 'x');
  CHECK(system::run({{"cat"}}, input).out.size() == input.size());
  CHECK(system::run({{"false"}}, input).status == 1);
}

}  // namespace
}  // namespace kiln::test
