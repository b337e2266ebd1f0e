#include "build/definition_compiler.h"

#include <cstring>

#include "bake/problems.h"
#include "build/archive.h"
#include "build/bake_key.h"
#include "types/encoder.h"

namespace kiln {
namespace {

const Baker* baker_of(const NamedType& type) {
  for (const Baker* baker : all_bakers()) {
    if (baker->type->id == type.id) {
      return baker;
    }
  }
  return type.base != nullptr ? baker_of(*type.base) : nullptr;
}

/// Thousands of small blobs are far cheaper to keep in an arena. Without one they are dropped.
std::span<const std::span<const std::byte>> move_blobs(BakeOutcome& outcome, Arena* arena) {
  std::vector<std::span<const std::byte>> moved;
  for (BakedBlob& blob : outcome.blobs) {
    const std::vector<std::byte> bytes = std::move(blob.bytes);
    if (arena != nullptr) {
      moved.emplace_back(arena->copy<std::byte>(bytes));
    }
  }
  return arena != nullptr ? arena->copy<std::span<const std::byte>>(moved)
                          : std::span<std::span<const std::byte>>();
}

}  // namespace

bool is_baked_from_files(const SourceDefinition& definition) {
  const Baker* baker = definition.is_packable() ? baker_of(*definition.type) : nullptr;
  return baker != nullptr && baker->reads_files;
}

CompiledDefinition DefinitionCompiler::compile(const SourceDefinition& definition, Arena& arena,
                                               Diagnostics& diagnostics) const try {
  thread_local RecordWriter out(system_allocator());
  out.clear();
  CompiledDefinition result;
  const NamedType& type = *definition.type;
  encode_record(*definition.value, type, out);
  result.fields_hash = hash_bytes(out.bytes());
  if (const Baker* baker = out.failed() ? nullptr : baker_of(type)) {
    const std::optional<Shard>& shard = options.shard;
    if (baker->reads_files && shard && result.fields_hash % shard->count != shard->index) {
      return result;
    }
    bake(*baker, out.bytes(), result);
    for (const BakeProblem& problem : result.bake->problems) {
      report_problem(problem, definition, files, diagnostics);
    }
    const std::vector<std::byte> baked = std::move(result.bake->record);
    if (baked.empty()) {
      return result;
    }
    if (!baker->reads_files) {
      result.blobs = move_blobs(*result.bake, options.only_checking ? nullptr : &arena);
    }
    const std::size_t record_slot = out.begin_value(slot_position(type, *type.find("Baked")), 4);
    out.put_bytes(out.begin_value(record_slot, baked.size()), baked);
  }
  if (out.failed()) {
    diagnostics.report(Code::limit_exceeded, definition.key->span, "{} is larger than 2 GiB",
                       quote(definition.id));
    return result;
  }
  // Views read words in place, so the copy is aligned as a pack's entries are.
  const std::span<std::uint32_t> words = arena.make_array<std::uint32_t>(out.bytes().size() / 4);
  std::memcpy(words.data(), out.bytes().data(), words.size_bytes());
  result.record = std::as_bytes(words);
  result.hash = result.bake ? hash_bytes(result.record) : result.fields_hash;
  return result;
} catch (const std::bad_alloc&) {
  throw EnvironmentError("there is not enough memory to bake " + quote(definition.id));
}

void DefinitionCompiler::bake(const Baker& baker, std::span<const std::byte> record,
                              CompiledDefinition& result) const {
  const auto run = [&] { return run_baker(baker, record, files, platform, options.only_checking); };
  const auto run_in_turn = [&] {
    free_bakers.acquire();
    const auto release = [](std::counting_semaphore<>* turns) { turns->release(); };
    const std::unique_ptr<std::counting_semaphore<>, decltype(release)> turn(&free_bakers, release);
    return run();
  };
  BakeCache::Found found =
      baker.reads_files
          ? cache.obtain(baker, bake_key(baker, record, platform, options.only_checking, files),
                         files, run_in_turn)
          : BakeCache::Found{run()};
  result.bake = std::make_unique<BakeOutcome>(std::move(found.outcome));
  result.place = found.place;
}

}  // namespace kiln
