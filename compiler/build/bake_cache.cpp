#include "build/bake_cache.h"

#include <algorithm>

#include "animation/model_check.h"
#include "pack/hash.h"
#include "pack/verifier.h"
#include "source/path.h"
#include "source/system/cache_files.h"

namespace kiln {
namespace {

/// The same paths, as they are now.
BakeInputs present_state(BakeInputs inputs, const ObservedFiles& files) {
  for (BakeInput& input : inputs) {
    input.on_disk = input_on_disk(files, input.path);
    input.fingerprint = files.fingerprint(input.on_disk);
  }
  return inputs;
}

std::string reason_for_baking(const InputHistory& history, const ObservedFiles& files) {
  if (history.empty()) {
    return "";
  }
  const BakeInputs& before = history.front();
  const BakeInputs now = present_state(before, files);
  const auto [was, is] = std::ranges::mismatch(before, now);
  if (was == before.end()) {
    return std::string(bake_is_gone);
  }
  const char* change = was->fingerprint == 0                 ? "appeared"
                       : is->fingerprint == 0                ? "is gone"
                       : was->fingerprint == is->fingerprint ? "was renamed"
                                                             : "changed";
  return fmt::format("{} {}", quote(is->path), change);
}

/// Running out of time or memory, or being refused a file, may not happen again or elsewhere.
bool depends_on_machine(const BakeOutcome& outcome) {
  return std::ranges::any_of(outcome.problems, [](const BakeProblem& problem) {
    return problem.code == Code::limit_exceeded || problem.code == Code::unreadable_file;
  });
}

bool holds_blobs(const BakeOutcome& outcome, const Array<Blob>& named) {
  std::vector<std::uint64_t> held(outcome.blobs.size());
  std::ranges::transform(outcome.blobs, held.begin(), &BakedBlob::hash);
  std::ranges::sort(held);
  return std::ranges::all_of(named, [&](Blob blob) {
    return blob.hash == 0 || std::ranges::binary_search(held, blob.hash);
  });
}

/// The rules read a baked record through views, and whoever can write to a cache can seal anything.
bool has_sound_record(const BakeOutcome& outcome, const Baker& baker) {
  const auto baked = std::ranges::find_if(baker.type->members, [](const layout::Member& field) {
    return std::string_view(field.name) == "Baked";
  });
  Array<FoundLink> links(system_allocator());
  Array<Blob> blobs(system_allocator());
  return outcome.record.empty() ||
         (outcome.record.size() % 4 == 0 &&
          verify_record(outcome.record, *baked->type, links, blobs) &&
          holds_blobs(outcome, blobs) &&
          (baked->type != &content::BakedModel::layout_type ||
           animation::has_sound_rig(content::BakedModel(outcome.record.data()))));
}

/// Empty if the file is shorter.
std::string read_start(const std::string& path, std::uint64_t size) {
  std::string bytes(size, '\0');
  return system::read_part(path, 0, std::as_writable_bytes(std::span(bytes))) ? bytes : "";
}

}  // namespace

BakeCache::Found BakeCache::obtain(const Baker& baker, std::uint64_t key,
                                   const ObservedFiles& files,
                                   const std::function<BakeOutcome()>& bake) {
  InputHistory history = local_history(key);
  for (const BakeInputs& earlier : history) {
    const BakeInputs inputs = present_state(earlier, files);
    if (std::optional<Found> found = find_local(baker, {key, hash_of_inputs(inputs)})) {
      if (add_to_history(history, inputs)) {
        folder_.write(file_of({key}), encode_history(history, key));
      }
      system::touch(folder_.path_of(file_of({key})));
      system::touch(folder_.path_of(file_of(found->place.name)));
      offer(found->place.name);
      return std::move(*found);
    }
  }
  if (std::optional<BakeOutcome> fetched = find_shared(baker, key, files)) {
    return store(key, std::move(*fetched));
  }
  std::string reason = reason_for_baking(history, files);
  {
    const std::scoped_lock lock(mutex_);
    reasons_.emplace(key, std::move(reason));
  }
  BakeOutcome outcome = bake();
  if (depends_on_machine(outcome)) {
    return {std::move(outcome), {{key}}};
  }
  share({key, hash_of_inputs(outcome.inputs)}, outcome);
  return store(key, std::move(outcome));
}

std::span<const std::byte> BakeCache::read_blob(const BakePlace& place,
                                                std::span<const PackBlob> blobs,
                                                const PackBlob& wanted,
                                                std::vector<std::byte>& buffer) {
  std::uint64_t offset = place.blobs_start;
  for (const PackBlob& blob :
       blobs.first(std::ranges::find(blobs, wanted.hash, &PackBlob::hash) - blobs.begin())) {
    offset += blob.size;
  }
  const std::string name = file_of(place.name);
  const std::string path = folder_.path_of(name);
  if (const std::optional<system::FileUse> file = system::use_of(path)) {
    buffer.resize(std::min(wanted.size, file->size));
    if (buffer.size() == wanted.size && system::read_part(path, offset, buffer) &&
        hash_bytes(buffer) == wanted.hash) {
      return buffer;
    }
    folder_.discard_damaged(name);
  }
  throw DamagedCache(fmt::format("cannot read back {}", quote(path)));
}

void BakeCache::offer(BakeName name) {
  if (shared_ == nullptr ||
      (!shared_->wants(name.text()) && !shared_->wants(BakeName{name.key}.text()))) {
    return;
  }
  if (const auto outcome = decode_entry(folder_.read(file_of(name)).value_or(""), name)) {
    share(name, *outcome);
  }
}

std::optional<std::string> BakeCache::why_baked(std::uint64_t key) const {
  const std::scoped_lock lock(mutex_);
  const auto found = reasons_.find(key);
  return found != reasons_.end() ? std::optional(found->second) : std::nullopt;
}

bool BakeCache::has_grown() const {
  const std::scoped_lock lock(mutex_);
  return has_grown_;
}

std::string BakeCache::file_of(BakeName name) {
  return join_path(bakes_folder, name.text());
}

InputHistory BakeCache::local_history(std::uint64_t key) {
  const std::optional<std::string> bytes = folder_.read(file_of({key}));
  std::optional<InputHistory> history = bytes ? decode_history(*bytes, key) : InputHistory();
  if (!history) {
    folder_.discard_damaged(file_of({key}));
  }
  return std::move(history).value_or(InputHistory());
}

InputHistory BakeCache::shared_history(std::uint64_t key) {
  const std::string name = BakeName{key}.text();
  const std::optional<std::string> bytes = shared_->get(name);
  std::optional<InputHistory> history = bytes ? decode_history(*bytes, key) : InputHistory();
  if (!history) {
    shared_->reject(name);
  }
  return std::move(history).value_or(InputHistory());
}

std::optional<BakeCache::Found> BakeCache::find_local(const Baker& baker, BakeName name) {
  const std::string path = folder_.path_of(file_of(name));
  const std::optional<system::FileUse> file = system::use_of(path);
  if (!file) {
    return std::nullopt;
  }
  const std::uint64_t head_size = head_size_of(read_start(path, head_size_bytes));
  std::optional<BakeOutcome> outcome =
      blobs_ == Blobs::in_memory
          ? decode_entry(read_start(path, file->size), name)
          : decode_head(read_start(path, std::min(head_size, file->size)), file->size, name);
  if (!outcome || !has_sound_record(*outcome, baker)) {
    folder_.discard_damaged(file_of(name));
    return std::nullopt;
  }
  return Found{std::move(*outcome), {name, head_size}};
}

std::optional<BakeOutcome> BakeCache::find_shared(const Baker& baker, std::uint64_t key,
                                                  const ObservedFiles& files) {
  for (const BakeInputs& earlier : shared_ != nullptr ? shared_history(key) : InputHistory()) {
    const BakeName name{key, hash_of_inputs(present_state(earlier, files))};
    if (const std::optional<std::string> entry = shared_->get(name.text())) {
      std::optional<BakeOutcome> outcome = decode_entry(*entry, name);
      if (outcome && has_sound_record(*outcome, baker)) {
        return outcome;
      }
      shared_->reject(name.text());
    }
  }
  return std::nullopt;
}

BakeCache::Found BakeCache::store(std::uint64_t key, BakeOutcome outcome) {
  const BakeName name{key, hash_of_inputs(outcome.inputs)};
  const std::string head = encode_head(outcome, name);
  std::vector<std::span<const std::byte>> pieces{std::as_bytes(std::span(head))};
  for (const BakedBlob& blob : outcome.blobs) {
    pieces.emplace_back(blob.bytes);
  }
  if (!folder_.write(file_of(name), pieces)) {
    return {std::move(outcome), {name}};
  }
  InputHistory history = local_history(key);
  add_to_history(history, outcome.inputs);
  folder_.write(file_of({key}), encode_history(history, key));
  if (blobs_ == Blobs::on_disk) {
    for (BakedBlob& blob : outcome.blobs) {
      blob.bytes = std::vector<std::byte>();
    }
  }
  const std::scoped_lock lock(mutex_);
  has_grown_ = true;
  return {std::move(outcome), {name, head.size()}};
}

void BakeCache::share(BakeName name, const BakeOutcome& outcome) {
  if (shared_ == nullptr) {
    return;
  }
  std::string entry = encode_head(outcome, name);
  for (const BakedBlob& blob : outcome.blobs) {
    entry.append(reinterpret_cast<const char*>(blob.bytes.data()), blob.bytes.size());
  }
  shared_->put(name.text(), entry);
  InputHistory history = shared_history(name.key);
  if (add_to_history(history, outcome.inputs)) {
    shared_->put(BakeName{name.key}.text(), encode_history(history, name.key));
  }
}

}  // namespace kiln
