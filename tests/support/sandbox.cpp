#include "support/sandbox.h"

#include <doctest/doctest.h>

#include <cstdlib>
#include <filesystem>

#include "source/path.h"
#include "source/system.h"
#include "support/host.h"

namespace kiln::test {

Sandbox::Sandbox() : root_(make_temporary_folder()) {}

Sandbox::Sandbox(std::string_view content) : Sandbox() {
  write("content.yaml", content);
}

Sandbox::~Sandbox() {
  remove_temporary_folder(root_);
}

std::string Sandbox::path(std::string_view relative) const {
  return join_path(root_, relative);
}

void Sandbox::write(std::string_view relative, std::string_view text) const {
  system::write_file(path(relative), text);
}

void Sandbox::write(std::string_view relative, std::span<const std::byte> bytes) const {
  write(relative, std::string_view(reinterpret_cast<const char*>(bytes.data()), bytes.size()));
}

std::string Sandbox::read(std::string_view relative) const {
  const system::FileContent content = system::read_file(path(relative));
  REQUIRE_MESSAGE(content.bytes.has_value(), path(relative), ": ", content.problem);
  return content.bytes.value_or("");
}

void Sandbox::copy_from_source(std::string_view folder) const {
  for (const system::FolderEntry& entry : system::list_folder(source_path(folder))) {
    if (entry.name != "baked" && entry.name != ".kiln" && entry.name != "snapshots") {
      std::filesystem::copy(source_path(join_path(folder, entry.name)), path(entry.name),
                            std::filesystem::copy_options::recursive);
    }
  }
}

Outcome Sandbox::run(const std::string& command, const std::vector<std::string>& rest) const {
  std::vector<std::string> arguments{command, root_};
  arguments.insert(arguments.end(), rest.begin(), rest.end());
  return run_kiln(arguments);
}

std::string Sandbox::build() const {
  const Outcome outcome = run("build", {"--format", "json"});
  REQUIRE_MESSAGE(outcome.status == 0, outcome.out, outcome.err);
  const Json packs = outcome.json()["packs"];
  REQUIRE(packs.size() == 1);
  return path("baked/" + packs[0]["file"].text());
}

Json Sandbox::dump() const {
  const Outcome outcome = run_kiln({"dump", build()});
  REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
  return outcome.json();
}

Json Sandbox::check() const {
  return run("check", {"--format", "json"}).json()["diagnostics"];
}

std::string source_path(std::string_view relative) {
  return join_path(KILN_SOURCE_DIR, relative);
}

void check_golden(std::string_view name, std::string_view actual) {
  const std::string path = source_path(join_path("tests/golden", name));
  const std::optional<std::string> expected = system::read_file(path).bytes;
  if (std::getenv("KILN_UPDATE_GOLDEN") != nullptr && expected != actual) {
    system::write_file(path, actual);
    return;
  }
  INFO("if the change is right, run ./dev golden: ", path);
  CHECK(expected.value_or("(there is no such file)") == std::string(actual));
}

}  // namespace kiln::test
