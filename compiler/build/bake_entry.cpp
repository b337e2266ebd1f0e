#include "build/bake_entry.h"

#include <fmt/core.h>

#include "build/archive.h"

namespace kiln {

template <>
constexpr auto archived_fields<BakeInput> =
    std::tuple(&BakeInput::path, &BakeInput::on_disk, &BakeInput::fingerprint);
template <>
constexpr auto archived_fields<BakeProblem> =
    std::tuple(&BakeProblem::code, &BakeProblem::message, &BakeProblem::help, &BakeProblem::place,
               &BakeProblem::candidates);
template <>
constexpr auto archived_fields<BakedBlob> = std::tuple(&BakedBlob::hash, &BakedBlob::size);
template <>
constexpr auto archived_fields<BakeOutcome> =
    std::tuple(&BakeOutcome::inputs, &BakeOutcome::problems, &BakeOutcome::record,
               &BakeOutcome::blobs, &BakeOutcome::estimated_bytes);

namespace {

constexpr std::size_t max_history = 8;

}  // namespace

std::string BakeName::text() const {
  return fmt::format("{:016x}{:016x}", key, inputs);
}

std::uint64_t hash_of_inputs(const BakeInputs& inputs) {
  Saver saver;
  saver.add(inputs);
  return std::max<std::uint64_t>(hash_text(saver.bytes()), 1);
}

bool add_to_history(InputHistory& history, const BakeInputs& inputs) {
  if (!history.empty() && history.front() == inputs) {
    return false;
  }
  std::erase_if(history, [&](const BakeInputs& old) {
    return std::ranges::equal(old, inputs, {}, &BakeInput::path, &BakeInput::path);
  });
  history.insert(history.begin(), inputs);
  history.resize(std::min(history.size(), max_history));
  return true;
}

std::string encode_history(const InputHistory& history, std::uint64_t key) {
  return seal(history, key);
}

std::optional<InputHistory> decode_history(std::string_view bytes, std::uint64_t key) {
  InputHistory history;
  if (!unseal(bytes, key, history) || history.size() > max_history) {
    return std::nullopt;
  }
  return history;
}

std::string encode_head(const BakeOutcome& outcome, BakeName name) {
  const std::string body = seal(outcome, hash_text(name.text()));
  Saver size;
  size.add(std::uint64_t{head_size_bytes + body.size()});
  return std::move(size).take() + body;
}

std::uint64_t head_size_of(std::string_view bytes) {
  std::uint64_t size = 0;
  Loader(bytes).take(size);
  return size;
}

std::optional<BakeOutcome> decode_head(std::string_view head, std::uint64_t entry_size,
                                       BakeName name) {
  BakeOutcome outcome;
  if (head.size() < head_size_bytes || head.size() != head_size_of(head) ||
      !unseal(head.substr(head_size_bytes), hash_text(name.text()), outcome)) {
    return std::nullopt;
  }
  std::uint64_t size = head.size();
  for (const BakedBlob& blob : outcome.blobs) {
    size += std::min(blob.size, entry_size);
  }
  bool has_error = false;
  for (const BakeProblem& problem : outcome.problems) {
    if (static_cast<std::size_t>(problem.code) >= all_codes().size()) {
      return std::nullopt;
    }
    has_error |= default_severity(problem.code) == Severity::error;
  }
  if (size != entry_size || (outcome.record.empty() && !has_error) ||
      hash_of_inputs(outcome.inputs) != name.inputs) {
    return std::nullopt;
  }
  return outcome;
}

std::optional<BakeOutcome> decode_entry(std::string_view entry, BakeName name) {
  const std::string_view head = entry.substr(0, head_size_of(entry));
  std::optional<BakeOutcome> outcome = decode_head(head, entry.size(), name);
  if (!outcome) {
    return std::nullopt;
  }
  std::span<const std::byte> rest = std::as_bytes(std::span(entry)).subspan(head.size());
  for (BakedBlob& blob : outcome->blobs) {
    const std::span<const std::byte> bytes = rest.first(blob.size);
    if (hash_bytes(bytes) != blob.hash) {
      return std::nullopt;
    }
    blob.bytes.assign(bytes.begin(), bytes.end());
    rest = rest.subspan(blob.size);
  }
  return outcome;
}

}  // namespace kiln
