#include <algorithm>

#include "build/packing.h"
#include "cli/command.h"
#include "cli/inputs.h"
#include "cli/output.h"
#include "cli/values.h"
#include "diagnostics/render.h"
#include "inspect/sizes.h"
#include "preview/page/page.h"
#include "source/path.h"

namespace kiln {
namespace {

class Inspect final : public Command {
 public:
  About about() const override {
    return {"inspect", "Show what takes a pack's space, by type and by asset",
            "kiln inspect baked/game.kpak --html -o game.html"};
  }

  void declare(Arguments& arguments) override {
    arguments.add("PATH", &words_, "A pack, a folder of packs, or a project (default: .)");
    arguments.add("--all", &all_, "List every definition, not just the 20 largest");
    arguments.add("--html", &html_, "Write one page with thumbnails, sizes and who uses what");
    arguments.add("-o,--output", &page_file_, "The page's file (default: standard output)",
                  {"FILE"});
    arguments.add("--thumbnails", &thumbnails_,
                  "How many of the largest definitions get one (default: 500)", {"N"});
  }

  ExitStatus run(Invocation& invocation) override {
    const std::string path = read_words(invocation);
    PageOptions options{.threads = invocation.compile.threads};
    if (thumbnails_) {
      options.most_thumbnails = whole_argument("--thumbnails", *thumbnails_, 0, 1'000'000);
    }
    std::vector<PackSizes> sizes;
    PackSet together;
    if (!measure(path, sizes, html_ ? &together : nullptr, invocation)) {
      return ExitStatus::wrong_content;
    }
    if (html_ && !page_file_) {
      invocation.out = write_page(together, sizes, options);
      return ExitStatus::fine;
    }
    if (html_) {
      system::write_file(*page_file_, write_page(together, sizes, options));
    }
    invocation.out = invocation.wants_json() ? as_json(sizes)
                     : html_                 ? fmt::format("Wrote {}\n", printable(*page_file_))
                                             : as_text(sizes);
    return ExitStatus::fine;
  }

 private:
  static bool names_a_page(const std::string& path) {
    return extension_of(path) == ".html" || extension_of(path) == ".htm";
  }

  /// Returns what to inspect. `--html FILE.html` reads so naturally that it means `-o` too.
  std::string read_words(const Invocation& invocation) {
    if (const auto page = std::ranges::find_if(words_, names_a_page);
        html_ && !page_file_ && page != words_.end()) {
      page_file_ = *page;
      words_.erase(page);
    }
    if (words_.size() > 1) {
      throw UsageError(fmt::format("`inspect` takes one path, but was given {}",
                                   quote_all({words_.begin(), words_.end()}, "and")));
    }
    if (!html_ && (page_file_ || thumbnails_)) {
      throw UsageError("-o and --thumbnails are for the page that --html writes");
    }
    if (page_file_ && !names_a_page(*page_file_)) {
      throw UsageError(
          fmt::format("the page's name must end in `.html`, but is {}", quote(*page_file_)));
    }
    if (html_ && !page_file_ && invocation.wants_json()) {
      throw UsageError("with --format json, the page needs a file of its own: add -o FILE.html");
    }
    return words_.empty() ? "." : words_.front();
  }

  /// Measures each pack alone, and adds it to `together` if there is one. False after errors.
  static bool measure(const std::string& path, std::vector<PackSizes>& sizes, PackSet* together,
                      Invocation& invocation) {
    for (const std::string& file : packs_at(path)) {
      PackSet pack;
      pack.add_file(file);
      sizes.push_back(measure_pack(pack, std::string(file_name_of(file))));
      if (together != nullptr) {
        together->add_file(file);
      }
    }
    if (!sizes.empty()) {
      return true;
    }
    const Compilation compilation(project_at(path), invocation.compile);
    if (!compilation.succeeded()) {
      print_compilations({{&compilation}}, invocation);
      return false;
    }
    for (const PlannedPack& plan : compilation.packs()) {
      std::vector<std::byte> bytes = pack_in_memory(compilation.pack_source(), plan);
      if (together != nullptr) {
        together->add_bytes(bytes);
      }
      PackSet pack;
      pack.add_bytes(std::move(bytes));
      sizes.push_back(measure_pack(pack, plan.name + ".kpak"));
    }
    return true;
  }

  static std::string as_json(const std::vector<PackSizes>& sizes) {
    JsonWriter json;
    json.begin_object().key("packs").begin_array();
    for (const PackSizes& pack : sizes) {
      write_sizes(pack, json);
    }
    return json.end().end().output();
  }

  std::string as_text(const std::vector<PackSizes>& sizes) const {
    std::string text;
    for (const PackSizes& pack : sizes) {
      text += (text.empty() ? "" : "\n") + sizes_as_text(pack, all_ ? SIZE_MAX : 20);
    }
    return text;
  }

  std::vector<std::string> words_;
  std::optional<std::string> page_file_;
  std::optional<std::string> thumbnails_;
  bool html_ = false;
  bool all_ = false;
};

}  // namespace

std::unique_ptr<Command> make_inspect_command() {
  return std::make_unique<Inspect>();
}

}  // namespace kiln
