// What a later release may write is refused by name, and never taken for damage.
#include "compatibility/frozen_project.h"
#include "kiln/prefabs.h"
#include "kiln/replication.h"
#include "pack/format.h"

namespace kiln::test {
namespace {

/// A frozen file, with the byte that holds its version raised to 200.
std::vector<std::byte> from_the_future(const std::string& file, std::size_t version_at) {
  const Sandbox frozen;
  frozen.copy_from_source("tests/frozen/1");
  std::vector<std::byte> bytes = file_bytes(frozen, file);
  bytes.at(version_at) = std::byte{200};
  return bytes;
}

void check_refusal(const Status& status, std::string_view start) {
  CHECK(status.code() == ErrorCode::unsupported);
  CHECK_MESSAGE(error_of(status).find(start) != std::string::npos, error_of(status));
}

TEST_CASE("a newer pack, patch or subtree is refused by its version") {
  constexpr std::size_t version_at = offsetof(PackHeader, version);
  constexpr std::string_view refusal = "the pack has format version 200, and this Kiln reads up to";
  World world = std::move(*World::create());
  for (const char* file : {"packs/game.kpak", "packs/game.patch.kpak"}) {
    const std::vector<std::byte> pack = from_the_future(file, version_at);
    check_refusal(world.content().mount(pack), refusal);
    const Sandbox folder;
    folder.write("newer.kpak", pack);
    for (const char* command : {"verify", "dump", "inspect"}) {
      const Outcome outcome = run_kiln({command, folder.path("newer.kpak")});
      CHECK(outcome.status == 1);
      CHECK((outcome.out + outcome.err).find(refusal) != std::string::npos);
    }
  }
  const std::vector<std::byte> subtree = from_the_future("subtree.kpak", version_at);
  check_refusal(world.prefabs().instantiate_packed(subtree).status(), refusal);
}

TEST_CASE("a newer stream is refused by its version") {
  const std::vector<std::byte> stream = from_the_future("replication.stream", 0);
  World world = std::move(*World::create());
  Result<ReplicationClient> client = ReplicationClient::create(world);
  check_refusal(ReplicationClient::message_size(stream).status(), "has format version 200");
  check_refusal(client->receive(stream), "has format version 200");
}

TEST_CASE_FIXTURE(FrozenProject, "a newer lock is refused, and is not overwritten") {
  replace("layout.lock", "$format: 1", "$format: 200");
  const std::string lock = read("layout.lock");
  const Json error = check()[0];
  CHECK(error["message"].text() == "the lock has format `200`, and this Kiln reads format 1");
  CHECK(error["line"].number() == 2);
  CHECK(run("schema", {"--lock"}).status == 1);
  CHECK(read("layout.lock") == lock);
}

TEST_CASE_FIXTURE(FrozenProject, "a newer snapshot is refused") {
  REQUIRE(run("snapshot", {"--update"}).status == 0);
  replace("snapshots/Hero.snap", "format 1.", "format 200.");
  const Outcome outcome = run("snapshot");
  CHECK(outcome.status == 1);
  CHECK((outcome.out + outcome.err).find("in the format of another release") != std::string::npos);
}

}  // namespace
}  // namespace kiln::test
