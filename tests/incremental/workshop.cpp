#include "incremental/workshop.h"

#include <doctest/doctest.h>
#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>

#include "source/path.h"
#include "source/system.h"

namespace kiln::test {
namespace {

std::string diagnostics_of_content(const Run& run) {
  std::string text;
  for (const Json& each : run.json["diagnostics"].items()) {
    text += each["code"].text() == "damaged-cache" ? "" : each.compact() + '\n';
  }
  return text;
}

}  // namespace

std::string Run::work() const {
  const Json stats = json["stats"];
  return fmt::format("{} baked, {} reused, {} compiled", stats["baked"].compact(),
                     stats["reused"].compact(), stats["compiled"].compact());
}

std::string Run::why_baked() const {
  std::string text;
  for (const Json& each : json["explanation"].items()) {
    if (each.has("id")) {
      text += (text.empty() ? "" : "; ") + each["id"].text() + ": " + each["reason"].text();
    }
  }
  return text;
}

std::string Run::codes() const {
  std::string text;
  for (const Json& each : json["diagnostics"].items()) {
    text += (text.empty() ? "" : " ") + each["code"].text();
  }
  return text;
}

Run Workshop::make(const std::string& command, Words options) const {
  options.insert(options.end(), {"--explain", "--format", "json"});
  const Outcome outcome = run(command, options);
  REQUIRE_MESSAGE(outcome.status < 2, outcome.err);
  return {outcome.status, outcome.json()};
}

Run Workshop::make_and_compare(const std::string& command, const Words& options) const {
  const FolderBytes before = files_in("baked");
  Run warm = make(command, options);
  const Workshop scratch;
  Words clean_options = options;
  clean_options.insert(clean_options.end(), {"-j", "1", "--cache-dir", scratch.path("cache")});
  if (command == "build") {
    clean_options.insert(clean_options.end(), {"-o", scratch.path("baked")});
  }
  const Run clean = make(command, clean_options);
  INFO(warm.how());
  REQUIRE(diagnostics_of_content(warm) == diagnostics_of_content(clean));
  REQUIRE(warm.status == clean.status);
  REQUIRE(warm.json["stats"]["definitions"].number() ==
          clean.json["stats"]["definitions"].number());
  const bool wrote = command == "build" && warm.status == 0;
  const bool has_right_packs = files_in("baked") == (wrote ? scratch.files_in("baked") : before);
  REQUIRE(has_right_packs);
  return warm;
}

void Workshop::overwrite_unnoticed(const std::string& name, const std::string& bytes) const {
  const auto time = std::filesystem::last_write_time(path(name));
  std::ofstream(path(name), std::ios::binary) << bytes;
  std::filesystem::last_write_time(path(name), time);
}

FolderBytes Workshop::files_in(const std::string& folder) const {
  FolderBytes files;
  for (const system::FolderEntry& entry : system::list_folder(path(folder))) {
    if (entry.kind == system::FileKind::file) {
      files[entry.name] = read(join_path(folder, entry.name));
    }
  }
  return files;
}

SmallProject::SmallProject() {
  write("art/dark.tga", grey_image(10));
  write("art/light.tga", grey_image(200));
  write("art/hum.wav", level_sound(1));
  write("looks.yaml",
        "Dark: {Type: GameDataTexture, Asset: art/dark.tga}\n"
        "Light: {Type: GameDataTexture, Asset: art/light.tga}\n"
        "Look: {Type: GameDataMaterial, Texture: Dark}\n");
  write("hum.yaml", "Hum: {Type: GameDataSound, Asset: art/hum.wav}\n");
  write("site.yaml", "Site: {Type: GameDataActorSite, Scale: 1}\n");
}

ChildRun::ChildRun(const Words& arguments, std::uint64_t file_limit, AtLimit at_limit)
    : id_(fork()) {
  REQUIRE(id_ >= 0);
  if (id_ == 0) {
    const rlimit limit{file_limit, file_limit};
    setrlimit(RLIMIT_FSIZE, &limit);
    std::signal(SIGXFSZ, at_limit == AtLimit::killed ? +[](int) { std::raise(SIGKILL); } : SIG_IGN);
    _exit(run_kiln(arguments).status);
  }
}

int ChildRun::wait() const {
  int status = 0;
  REQUIRE(waitpid(id_, &status, 0) == id_);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

int ChildRun::kill_after(unsigned microseconds) const {
  usleep(microseconds);
  kill(id_, SIGKILL);
  return wait();
}

void let_files_settle() {
  const Sandbox marker("");
  while (system::stamp_of(marker.path("content.yaml")) == system::no_stamp) {
    usleep(10'000);
  }
  usleep(10'000);
}

std::string grey_image(unsigned char grey, unsigned char side) {
  std::string file(18, '\0');
  file[2] = 2;
  file[12] = file[14] = static_cast<char>(side);
  file[16] = 24;
  return file + std::string(std::size_t{3} * side * side, static_cast<char>(grey));
}

std::string level_sound(char level) {
  using namespace std::string_literals;
  // 32 samples of 16 bits, in one channel at 8000 Hz.
  return "RIFF\x64\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1f\0\0\x80\x3e\0\0\2\0\x10\0data\x40\0\0\0"s +
         std::string(64, level);
}

}  // namespace kiln::test
