#include "replication/wire.h"

#include <cmath>

#include "kiln/replication.h"
#include "memory/failure.h"
#include "pack/hash.h"

namespace kiln::replication {
namespace {

constexpr std::uint8_t format_version = 1;
/// The version, and a size of at most four bytes.
constexpr std::size_t longest_header = 5;

std::size_t size_of_number(std::uint64_t value) {
  return (static_cast<std::size_t>(std::bit_width(value | 1U)) + 6) / 7;
}

std::uint32_t checksum_of(Bytes bytes) {
  return static_cast<std::uint32_t>(hash_bytes(bytes));
}

}  // namespace

bool Writer::grow(std::size_t count) {
  refused_ =
      refused_ || !storage_.resize(std::max({size_ + count, storage_.size() * 2, std::size_t{32}}));
  return !refused_;
}

std::uint64_t Reader::number() {
  std::uint64_t value = 0;
  for (unsigned shift = 0; !at_end(); shift += 7) {
    const auto byte = static_cast<std::uint64_t>(source_[at_++]);
    if (shift == 63 && byte > 1) {
      fail("a number has more than 64 bits");
      return 0;
    }
    value |= (byte & 0x7fU) << shift;
    if (byte < 0x80) {
      return value;
    }
  }
  fail("it ends within a record");
  return 0;
}

std::uint32_t Reader::number(std::uint32_t most, const char* fault) {
  const std::uint64_t value = number();
  require(value <= most, fault);
  return failed() ? 0 : static_cast<std::uint32_t>(value);
}

template <class T>
T Reader::plain() {
  T value{};
  if (const Bytes bytes = take(sizeof(T)); !bytes.empty()) {
    std::memcpy(&value, bytes.data(), sizeof(T));
  }
  return value;
}

std::uint64_t Reader::hash() {
  return plain<std::uint64_t>();
}

float Reader::real() {
  const auto value = plain<float>();
  require(std::isfinite(value), "a number is not finite");
  return failed() ? 0 : value;
}

std::string_view Reader::text(std::uint32_t most, const char* fault) {
  const Bytes bytes = take(number(most, fault));
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

Status Reader::status() const {
  if (!failed()) {
    return {};
  }
  return failure(ErrorCode::damaged, "the message is malformed before byte %zu: %s", fault_at_,
                 fault_);
}

Bytes Reader::take(std::size_t count) {
  if (count > source_.size() - at_) {
    fail("it ends within a record");
    return {};
  }
  at_ += count;
  return source_.subspan(at_ - count, count);
}

void Reader::fail(const char* fault) {
  if (!failed()) {
    fault_ = fault;
    fault_at_ = std::exchange(at_, source_.size());
  }
}

void seal(Writer& out, std::uint64_t sequence, Bytes preamble, Bytes records) {
  out.truncate(0);
  out.plain(format_version);
  out.number(size_of_number(sequence) + preamble.size() + records.size() + sizeof(std::uint32_t));
  out.number(sequence);
  out.bytes(preamble);
  out.bytes(records);
  out.plain(checksum_of(out.written()));
}

Result<std::size_t> claimed_size(Bytes stream) {
  if (stream.empty()) {
    return std::size_t{0};
  }
  if (const auto version = static_cast<unsigned>(stream[0]); version != format_version) {
    return failure(ErrorCode::unsupported,
                   "the message has format version %u, but this client reads version %u", version,
                   unsigned{format_version});
  }
  Reader header(stream.first(std::min(stream.size(), longest_header)), 1);
  const std::size_t rest = header.number();
  if (header.failed() && stream.size() < longest_header) {
    return std::size_t{0};
  }
  if (header.failed() || header.offset() + rest > ReplicationClient::max_message_size) {
    return failure(ErrorCode::limit_exceeded,
                   "the message claims more than the %zu bytes that one may have",
                   ReplicationClient::max_message_size);
  }
  return header.offset() + rest;
}

Result<Envelope> unseal(Bytes message) {
  const Result<std::size_t> size = claimed_size(message);
  if (!size) {
    return size.status();
  }
  std::uint32_t checksum = 0;
  if (*size == 0 || message.size() <= sizeof(checksum) + 1) {
    return failure(ErrorCode::damaged, "the message is cut short: it has only %zu bytes",
                   message.size());
  }
  if (*size != message.size()) {
    return failure(ErrorCode::damaged, "the message is %s: it claims %zu bytes, and has %zu",
                   *size > message.size() ? "cut short" : "followed by other bytes", *size,
                   message.size());
  }
  Envelope envelope{.bytes = message.first(message.size() - sizeof(checksum))};
  std::memcpy(&checksum, message.data() + envelope.bytes.size(), sizeof(checksum));
  if (checksum != checksum_of(envelope.bytes)) {
    return Status(ErrorCode::damaged, "the message was changed on its way: its checksum is wrong");
  }
  Reader header(envelope.bytes, 1);
  header.number();
  envelope.sequence = header.number();
  envelope.body = header.offset();
  if (header.failed()) {
    return header.status();
  }
  return envelope;
}

}  // namespace kiln::replication
