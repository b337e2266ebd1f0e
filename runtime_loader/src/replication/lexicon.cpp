#include "replication/lexicon.h"

#include <algorithm>
#include <cinttypes>

#include "memory/failure.h"

namespace kiln::replication {

Status Lexicon::read_preamble(Reader& in, bool first_message) {
  constexpr const char* too_many = "it names too many ids";
  ids_.truncate(kept_);
  const std::uint32_t head = in.number(max_ids * 2 + 1, too_many);
  const std::uint32_t count = head >> 1U;
  const bool with_content = (head & 1U) != 0;
  first_ = with_content ? kept_ : 0;
  in.require(with_content || !first_message, "a first message does not say what content it is for");
  in.require(kept_ - first_ + count <= max_ids, too_many);
  const std::uint64_t content = with_content ? in.hash() : 0;
  // The ids come first, since one that is amiss says more than a fingerprint can.
  for (std::uint32_t read = 0; read < count && !in.failed(); ++read) {
    if (Status status = read_id(in); !status) {
      return status;
    }
  }
  if (!in.failed() && with_content && !partial_content_ && content != catalog_.fingerprint()) {
    return failure(ErrorCode::unsupported,
                   "the server has other content than this client: its fingerprint is %016" PRIx64
                   ", not %016" PRIx64,
                   content, catalog_.fingerprint());
  }
  return in.status();
}

Status Lexicon::read_id(Reader& in) {
  const std::string_view name = in.text(max_text_size, "an id is too long");
  const Id id = name.empty() ? Id() : Id(name);
  const std::uint64_t fingerprint = id ? in.hash() : 0;
  if (in.failed()) {
    return in.status();
  }
  if (id && catalog_.fingerprint(id) == 0) {
    return failure(ErrorCode::not_found,
                   "the server names %s, which is in no pack that this client has mounted",
                   Quoted(name).text);
  }
  if (id && catalog_.fingerprint(id) != fingerprint) {
    return failure(ErrorCode::unsupported,
                   "the server has other content than this client: they differ in %s",
                   Quoted(name).text);
  }
  return ids_.push(id.hash) ? Status() : out_of_memory();
}

void Lexicon::keep() {
  std::shift_left(ids_.begin(), ids_.end(), static_cast<std::ptrdiff_t>(first_));
  ids_.truncate(ids_.size() - std::exchange(first_, 0));
  kept_ = ids_.size();
}

Result<Definition> Lexicon::prepare(IdNumber number) const {
  if (number > ids_.size() - first_) {
    return failure(ErrorCode::damaged,
                   "the message is malformed: it uses id number %u, which was never named", number);
  }
  return id(number) ? catalog_.prepare(id(number)) : Definition{};
}

}  // namespace kiln::replication
