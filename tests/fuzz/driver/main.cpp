// Gives a target to libFuzzer. `./dev fuzz` sets the variables that it reads:
//
//   KILN_FUZZ_TARGET   the target's name
//   KILN_FUZZ_FOLDER   where to write its seeds, as `corpus/`, and what it finds, as `finds/`
//   KILN_FUZZ_SECONDS  when to stop
//
// All times are the processor's, so that a busy machine changes no result.
#include <fmt/format.h>
#include <sanitizer/lsan_interface.h>
#include <sys/time.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <map>
#include <set>

#include "build/archive.h"
#include "check/builtin_schema.h"
#include "fuzz/driver/mutation.h"
#include "fuzz/targets/compiling.h"
#include "fuzz/targets/targets.h"
#include "source/system.h"

namespace kiln::fuzz {
namespace {

constexpr double max_corpus_seconds = 0.05;  // A slower input would slow all that derive from it.
constexpr double slow_seconds = 2;
constexpr int hang_seconds = 20;

std::string setting(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

double processor_seconds() {
  return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// 0 cancels it.
void abort_after(int seconds) {
  const itimerval timer{.it_value = {seconds, 0}};
  setitimer(ITIMER_PROF, &timer, nullptr);
}

class Driver {
 public:
  Driver() {
    for (const Target* each : all_targets) {
      target_ = each->name == setting("KILN_FUZZ_TARGET") ? each : target_;
    }
    if (target_ == nullptr) {
      for (const Target* each : all_targets) {
        fmt::print("{}\n", each->name);
      }
      std::exit(2);
    }
    std::signal(SIGPROF, [](int) { std::abort(); });
    if (!folder_.empty()) {
      plant_seeds();
    }
  }

  /// Returns whether the input may join the corpus.
  bool run(std::string_view input) {
    input_ = input;
    last_run_ = hash_text(input);
    const double start = processor_seconds();
    abort_after(hang_seconds);
    bool keeps = true;
    try {
      if (target_->run(split_input(input))) {
        accepted_.insert(hash_text(input));
      }
    } catch (const std::exception& error) {
      report("broken", error.what());
      keeps = false;
    }
    abort_after(0);
    const double seconds = processor_seconds() - start;
    if (seconds > slow_seconds) {
      report("slow", fmt::format("{:.1f} s", seconds));
    }
    if (limit_ > 0 && processor_seconds() > limit_) {
      fmt::print(stderr, "kiln: {:.0f} s, {} inputs accepted\n", processor_seconds(),
                 accepted_.size());
      __lsan_do_leak_check();  // Once, since it takes longer than an input does.
      limit_ = 0;
      std::raise(SIGUSR1);  // libFuzzer prints its figures, and exits.
    }
    return keeps && seconds < max_corpus_seconds;
  }

  /// Keeps the present input, if its fault is not one that has been seen often already.
  void report(std::string_view kind, const std::string& message) {
    // Numbers and names differ between the inputs that show one fault.
    std::string gist;
    bool is_quoted = false;
    for (const char letter : message.substr(0, message.find('\n', message.find('\n') + 1))) {
      is_quoted ^= letter == '`';
      gist.append(is_quoted || letter < 'A' ? 0 : 1, letter);
    }
    if (seen_.count(gist) >= (gist.size() > 1 ? 2U : 32U)) {
      return;
    }
    seen_.insert(gist);
    const std::string path = fmt::format("{}/finds/{}-{:016x}", folder_, kind, hash_text(input_));
    fmt::print(stderr, "kiln: {}: {}\n", folder_.empty() ? kind : path, message.substr(0, 600));
    if (!folder_.empty()) {
      system::write_file(path, input_);
    }
  }

  /// Most of a corpus ends at some refusal, and what derives from that seldom gets further. So an
  /// input that was refused mostly gives way to one of the corpus that was accepted.
  std::string next(std::string_view input, unsigned seed) {
    Dice dice(seed);
    const std::uint64_t hash = hash_text(input);
    if (!seeds_.empty() && dice.one_in(target_ == &cache_target ? 3 : 16)) {
      input = dice.pick(seeds_);  // libFuzzer drops a seed that runs like another, as a cache's do.
    } else if (accepted_.contains(hash) && hash != last_run_) {
      sound_.try_emplace(hash, input);
    } else if (!accepted_.contains(hash) && !sound_.empty() && !dice.one_in(4)) {
      const auto skipped = static_cast<std::ptrdiff_t>(dice.below(sound_.size()));
      input = std::next(sound_.begin(), skipped)->second;
    }
    Parts parts = split_input(input);
    if (!parts.empty()) {
      mutate(parts, words_, dice);
    }
    return join_input(parts);
  }

 private:
  void plant(const std::string& input) const {
    system::write_file(fmt::format("{}/corpus/seed-{:016x}", folder_, hash_text(input)), input);
  }

  /// A pack cannot gain a field by a change in place, so it borrows from the corpus of content.
  void plant_compiled() const {
    constexpr int tries = 300;
    const std::string folder = folder_ + "/../yaml/corpus/";
    const std::vector<system::FolderEntry> files = system::list_folder(folder);
    Dice dice(std::random_device{}());
    for (int count = 0; count < tries && !files.empty(); ++count) {
      const Parts project = split_input(*system::read_file(folder + dice.pick(files).name).bytes);
      if (const auto compilation = compile(project); compilation->succeeded()) {
        plant(join_input(packs_of(*compilation)));
      }
    }
  }

  /// The words of the seeds and of the schemas are the dictionary.
  void plant_seeds() {
    std::set<std::string> words;
    for (const Parts& seed : target_->seeds()) {
      const std::string input = join_input(seed);
      plant(input);
      seeds_.push_back(input);
      run(input);  // What is done only once must not make a seed seem slow.
      if (!accepted_.contains(hash_text(input))) {
        report("seed", "a seed is refused");
      }
      for (const std::string_view word : words_in(input)) {
        words.emplace(word);
      }
    }
    if (target_ == &pack_target) {
      plant_compiled();
    } else if (target_ == &yaml_target || target_ == &table_target) {
      for (const NamedType* type : builtin_schema().all_types()) {
        words.emplace(type->name);
        for (const Member& member : type->members) {
          words.emplace(member.name);
        }
      }
    }
    words_.insert(words_.end(), words.begin(), words.end());
  }

  const Target* target_ = nullptr;
  std::string folder_ = setting("KILN_FUZZ_FOLDER");
  double limit_ = std::atof(setting("KILN_FUZZ_SECONDS").c_str());
  std::vector<std::string> words_{"Type"};
  std::vector<std::string> seeds_;
  std::string_view input_;
  std::uint64_t last_run_ = 0;
  std::set<std::uint64_t> accepted_;            ///< The hashes of inputs.
  std::map<std::uint64_t, std::string> sound_;  ///< Those of them that are in the corpus.
  std::multiset<std::string> seen_;
};

Driver* driver = nullptr;

}  // namespace
}  // namespace kiln::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer and UBSan look for these names.
extern "C" {

using namespace kiln::fuzz;

int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
  static Driver instance;
  driver = &instance;
  return 0;
}

int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  return driver->run({bytes, size}) ? 0 : -1;
}

std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t room,
                                    unsigned seed) {
  const std::string next = driver->next({bytes, size}, seed);
  return next.empty() ? size : next.copy(bytes, room);
}

/// UBSan reports each place once.
void __ubsan_on_report() {
  if (driver != nullptr) {
    driver->report("undefined", "");
  }
}
}
// NOLINTEND(readability-identifier-naming)
