#include "fuzz/targets/compiling.h"

#include <algorithm>

#include "diagnostics/render.h"
#include "fuzz/targets/files.h"

namespace kiln::fuzz {
namespace {

/// How many compilations share a cache of bakes before it is emptied.
constexpr unsigned cache_life = 2048;

void check_span(Span span, const Diagnostic& diagnostic) {
  ensure(!span || (span.begin <= span.end && span.end <= span.file->text.size()),
         "a diagnostic points outside its file", diagnostic.message);
}

}  // namespace

std::unique_ptr<Compilation> compile(const Parts& project, CompileOptions options) {
  if (static unsigned count = 0; ++count % cache_life == 0) {
    fill_scratch("bakes", {});
  }
  options.threads = 1;
  options.cache_folder = scratch_path("bakes");
  auto compilation = std::make_unique<Compilation>(ProjectLocation{"/memory"}, options,
                                                   std::make_unique<MemoryFiles>(project));
  check_diagnostics(compilation->diagnostics());
  return compilation;
}

Parts packs_of(const Compilation& compilation) {
  Parts packs;
  for (const PlannedPack& plan : compilation.packs()) {
    packs.push_back({plan.name + std::string(pack_extension),
                     text_of(pack_in_memory(compilation.pack_source(), plan))});
  }
  return packs;
}

Parts packs_of(const Parts& project, const CompileOptions& options) {
  const std::unique_ptr<Compilation> compilation = compile(project, options);
  ensure(compilation->succeeded(), "a seed has errors", render_text(compilation->diagnostics()));
  return packs_of(*compilation);
}

void check_diagnostics(const Diagnostics& diagnostics) {
  for (const Diagnostic& each : diagnostics.all()) {
    ensure(!each.message.empty(), "a diagnostic has no message");
    check_span(each.span, each);
    check_span(each.fix ? each.fix->span : Span(), each);
    for (const Related& related : each.related) {
      check_span(related.span, each);
    }
  }
  JsonWriter json;
  render_json(diagnostics, json.begin_object());
  const auto is_control = [](unsigned char byte) { return byte < ' ' && byte != '\n'; };
  for (const std::string& text :
       {render_text(diagnostics), render_github(diagnostics, ""), json.end().output()}) {
    ensure(std::ranges::none_of(text, is_control), "a control character is printed", text);
  }
}

const std::vector<std::byte>& menagerie_pack() {
  static const std::vector<std::byte> pack = [] {
    const Parts packs =
        packs_of({{"content.yaml", repository_file("tests/fuzz/seeds/menagerie.yaml")}});
    const std::span<const std::byte> bytes = bytes_in(packs.front().bytes);
    return std::vector(bytes.begin(), bytes.end());
  }();
  return pack;
}

}  // namespace kiln::fuzz
