// What `kiln check` and `kiln build` take on a project of many small files, beside two floors:
// parsing each file with libyaml, and asking the system about each once.
//
// usage: compile_bench [FILES]
#include <sys/resource.h>
#include <sys/stat.h>
#include <yaml.h>

#include <chrono>
#include <functional>
#include <thread>
#include <vector>

#include "harness.h"

namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

constexpr int runs = 5;
constexpr int files_a_folder = 100;

/// The seconds of the quickest of several runs, by the clock. `prepare` is not timed.
double quickest(
    const std::function<void()>& work, const std::function<void()>& prepare = [] {}) {
  std::chrono::duration<double> least(1e9);
  for (int run = 0; run < runs; ++run) {
    prepare();
    const auto start = std::chrono::steady_clock::now();
    work();
    least = std::min<decltype(least)>(least, std::chrono::steady_clock::now() - start);
  }
  return least.count();
}

/// Ends the benchmark if the program fails.
void run(Words words) {
  std::vector<char*> arguments;
  for (std::string& word : words) {
    arguments.push_back(word.data());
  }
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t quiet;
  posix_spawn_file_actions_init(&quiet);
  posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t child = 0;
  int status = posix_spawnp(&child, arguments[0], &quiet, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&quiet);
  if (status != 0 || waitpid(child, &status, 0) != child || status != 0) {
    std::fprintf(stderr, "%s %s failed in %s\n", arguments[0], arguments[1],
                 fs::current_path().c_str());
    std::exit(EXIT_FAILURE);
  }
}

void parse_file(const fs::path& path) {
  std::FILE* file = std::fopen(path.c_str(), "rb");
  yaml_parser_t parser;
  yaml_parser_initialize(&parser);
  yaml_parser_set_input_file(&parser, file);
  yaml_event_t event;
  for (bool goes_on = file != nullptr; goes_on && yaml_parser_parse(&parser, &event) != 0;) {
    goes_on = event.type != YAML_STREAM_END_EVENT;
    yaml_event_delete(&event);
  }
  yaml_parser_delete(&parser);
  if (file != nullptr) {
    std::fclose(file);
  }
}

void stat_file(const fs::path& path) {
  struct stat status {};
  stat(path.c_str(), &status);
}

void each_file(void (*visit)(const fs::path&)) {
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator("content")) {
    if (!entry.is_directory()) {
      visit(entry.path());
    }
  }
}

/// In each five files: an effect, its actor, a variant, a unit that has that and an earlier actor,
/// and a prefab. `value` makes versions of an effect differ.
std::string definition(int index, int value) {
  const auto id = [](int number) { return "Thing" + std::to_string(number); };
  const std::string number = std::to_string(1 + value % 89);
  const std::string bodies[] = {
      "Type: GameDataParticle\n  Systems:\n    core:\n      Loop: false\n      StartSpeed: " +
          std::to_string(value) + "\n      StartLifetime: {Min: 0.4, Max: 1." + number +
          "}\n      Shape: {Type: Sphere, Radius: 0.3}\n      Emission:\n        RateOverTime: " +
          number + "\n        Bursts: [{Time: 0.1, Count: 12}]\n" +
          "      SizeOverLifetime: {Size: {Curve: [[0, 1], [0.5, 2." + number + "], [1, 0]]}}\n" +
          "      ColorOverLifetime: {Color: {Gradient: [[0, \"#fff\"], [1, \"#4080ff00\"]]}}",
      "Type: GameDataActorParticle\n  Particle: " + id(index - 1) +
          "\n  IsTransient: true\n  Offset: [0, 0." + number + ", 0]\n  Rotation: [0, 45, 0]",
      "Extends: " + id(index - 1) + "\n  Scale: 1." + number + "\n  PlaySpeed: 2",
      "Type: GameDataUnit\n  ActorArray: [" + id(index - 1) + ", " + id(index / 15 * 5 + 1) + ']',
      "Type: GameDataPrefab\n  Root:\n    Children:\n      Guard: {Unit: " + id(index - 1) +
          ", Position: [" + number + ", 0, 2]}"};
  return id(index) + ":\n  " + bodies[index % std::size(bodies)] + '\n';
}

fs::path path_of(int index) {
  return fs::path("content") / std::to_string(index / files_a_folder) /
         ("thing" + std::to_string(index) + ".yaml");
}

void save(int index, const std::string& text) {
  fs::create_directories(path_of(index).parent_path());
  std::ofstream(path_of(index)) << text;
}

struct Floor {
  const char* name;
  double seconds;
};

void print(const char* row, double seconds, const Floor& floor) {
  std::printf("  %-38s %7.1f ms  %4.1f times the %s\n", row, seconds * 1000,
              seconds / floor.seconds, floor.name);
  std::fflush(stdout);
}

void check() {
  run({KILN_PROGRAM, "check"});
}

void build() {
  run({KILN_PROGRAM, "build"});
}

void forget() {
  fs::remove_all(".kiln");
  fs::remove_all("baked");
}

void measure_edits(int count, const Floor& stat) {
  int version = count;
  const auto edit = [&] { save(0, definition(0, ++version)); };
  const auto unit = [&] {
    return "Extra" + std::to_string(++version) + ": {Type: GameDataUnit, ActorArray: [Thing1]}\n";
  };
  check();
  print("check, nothing changed", quickest(check), stat);
  print("check, one edit", quickest(check, edit), stat);
  print("build, nothing changed", quickest(build), stat);
  print("build, one edit", quickest(build, edit), stat);
  print("build, a new id and link", quickest(build, [&] { save(2, definition(2, 1) + unit()); }),
        stat);
  print("build, a new file", quickest(build, [&] { save(version + 1, unit()); }), stat);
  for (int index = 0; index < count; index += files_a_folder) {
    std::string endless = definition(index, index);
    save(index, endless.replace(endless.find("false"), std::size("false") - 1, "true"));
  }
  print("build, one edit, a warning a folder", quickest(build, edit), stat);
}

/// Git's own time is what it takes to list the index and compare that with the disk.
void measure_staged(const Floor& stat) {
  run({"git", "init", "-q"});
  run({"git", "add", "content"});
  std::this_thread::sleep_for(std::chrono::seconds(1));
  run({"git", "update-index", "--refresh"});
  const auto check_staged = [] { run({KILN_PROGRAM, "check", "--staged"}); };
  check_staged();
  int version = 0;
  const double seconds = quickest(check_staged, [&] {
    save(0, definition(0, ++version));
    run({"git", "add", path_of(0)});
  });
  const double git = quickest([] {
    run({"git", "ls-files", "--stage", "--cached", "--modified"});
  });
  print("check --staged, one edit, beyond git", seconds - git, stat);
}

}  // namespace

int main(int argument_count, char** arguments) {
  const int count = argument_count > 1 ? std::atoi(arguments[1]) : 10'000;
  std::string root = fs::temp_directory_path() / "kiln-bench-XXXXXX";
  if (count < files_a_folder || mkdtemp(root.data()) == nullptr) {
    std::fputs("usage: compile_bench [FILES], with at least 100 and a temporary folder\n", stderr);
    return EXIT_FAILURE;
  }
  fs::current_path(root);
  for (int index = 0; index < count; ++index) {
    save(index, definition(index, index));
  }
  // A file that has only just changed is read again, whatever its stamp.
  std::this_thread::sleep_for(std::chrono::seconds(1));

  const Floor parse{"parse", quickest([] { each_file(parse_file); })};
  const Floor stat{"stat", quickest([] { each_file(stat_file); })};
  std::printf("%d files: libyaml's parse %.1f ms, one stat of each %.1f ms\n", count,
              parse.seconds * 1000, stat.seconds * 1000);
  print("check, empty cache", quickest(check, forget), parse);
  print("build, empty cache", quickest(build, forget), parse);
  measure_edits(count, stat);
  rusage children{};
  getrusage(RUSAGE_CHILDREN, &children);
  measure_staged(stat);
  std::printf("  most memory of any run: %ld MiB\n", children.ru_maxrss / 1024);
  fs::remove_all(root);
  return EXIT_SUCCESS;
}
