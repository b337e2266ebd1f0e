#include "pack/verifier.h"

#include <cmath>

#include "memory/failure.h"

namespace kiln {
namespace {

using layout::Kind;
using layout::Member;
using layout::Type;

/// The member whose value is being checked, and the one whose range applies to it.
struct Rule {
  const Member* member;
  const Member* range;
  std::size_t level = 0;  ///< How far into the member's shape.

  Kind kind() const { return level < member->shape.size() ? member->shape[level] : Kind::none; }
  Rule inner() const { return {member, range, level + 1}; }
  Rule within(const Member& next) const {
    return {&next, next.inherits_range && range != nullptr ? range : &next};
  }
};

/// Each check returns false after noting the first fault. A slot that is passed to a check is
/// already known to lie within the bytes.
class Verifier {
 public:
  Verifier(std::span<const std::byte> bytes, Array<FoundLink>& links, Array<Blob>& blobs)
      : bytes_(bytes), unclaimed_(bytes.size()), links_(links), blobs_(blobs) {}

  Status verify(const Type& type) {
    std::uint64_t at = 0;
    if (blocks(at, type, {})) {
      return {};
    }
    return field_ == nullptr ? failure(code_, "its record %s", fault_)
                             : failure(code_, "its field `%s` %s", field_->name, fault_);
  }

 private:
  bool fail(const char* fault, ErrorCode code = ErrorCode::damaged) {
    fault_ = fault;
    code_ = code;
    return false;
  }

  template <class T = std::uint32_t>
  T load(std::uint64_t at) const {
    return layout::load<T>(bytes_.data() + at);
  }

  /// Checks that a run of bytes is there. All runs together may be no larger than the record, which
  /// bounds the work however the offsets are made to share.
  bool claim(std::uint64_t at, std::uint64_t size) {
    if (at % 4 != 0 || at > bytes_.size() || size > bytes_.size() - at || size > unclaimed_) {
      return fail("points outside its bytes");
    }
    unclaimed_ -= size;
    return true;
  }

  /// Checks the blocks of `type` from `at`, and leaves `at` past them.
  bool blocks(std::uint64_t& at, const Type& type, Rule outer) {
    if ((type.base != nullptr && !blocks(at, *type.base, outer)) || !claim(at, 4)) {
      return false;
    }
    const std::uint32_t size = load(at);
    if (size < 4 || size % 4 != 0 || !claim(at + 4, size - 4)) {
      return fail("has a wrong size");
    }
    for (const Member& field : type.members) {
      field_ = &field;
      const bool absent = field.place >= size;
      if (!absent && field.place + slot_size(field.shape[0]) > size) {
        return fail("is cut off");
      }
      if (field.required &&
          (absent || (field.shape[0] == Kind::optional && load(at + field.place) == 0))) {
        return fail("is missing");
      }
      if (!absent && !value(at + field.place, outer.within(field))) {
        return false;
      }
    }
    at += size;
    return true;
  }

  bool value(std::uint64_t slot, Rule rule) {
    switch (const Kind kind = rule.kind()) {
      case Kind::boolean:
        return load(slot) <= 1 || fail("is neither true nor false");
      case Kind::int32:
        return in_range(load<std::int32_t>(slot), rule);
      case Kind::uint32:
        return in_range(load(slot), rule);
      case Kind::int64:
        return in_range(static_cast<double>(load<std::int64_t>(slot)), rule);
      case Kind::color:
        return finite(slot, 4);
      case Kind::text:
      case Kind::asset:
        return text(slot);
      case Kind::curve:
      case Kind::gradient:
        return keys(slot, rule);
      case Kind::blob:
        return load<std::uint64_t>(slot) == 0 || remember(blobs_, load<Blob>(slot));
      case Kind::link:
        return link(slot, *rule.member);
      case Kind::enumeration:
        return find_member(slot, rule) != nullptr;
      case Kind::flags:
        return flags(load(slot), *rule.member->type);
      case Kind::record:
      case Kind::choice:
        return nested(slot, rule);
      case Kind::optional:
        return load(slot) == 0 || pointed(slot, rule.inner());
      case Kind::list:
      case Kind::map:
        return items(slot, rule.inner(), kind == Kind::map);
      default:
        return floats(slot, slot_size(kind) / 4, rule);
    }
  }

  bool in_range(double number, Rule rule) {
    return (number >= rule.range->min && number <= rule.range->max) || fail("is out of range");
  }

  bool finite(std::uint64_t at, std::uint64_t count) {
    for (; count > 0; --count, at += 4) {
      if (!std::isfinite(load<float>(at))) {
        return fail("is not finite");
      }
    }
    return true;
  }

  bool floats(std::uint64_t at, std::uint64_t count, Rule rule) {
    const auto least = static_cast<float>(rule.range->min);
    const auto most = static_cast<float>(rule.range->max);
    for (; count > 0; --count, at += 4) {
      if (!finite(at, 1)) {
        return false;
      }
      if (load<float>(at) < least || load<float>(at) > most) {
        return fail("is out of range");
      }
    }
    return true;
  }

  bool text(std::uint64_t slot) {
    const std::uint64_t at = slot + load(slot);
    const std::uint64_t size = load(slot + 4);
    if (size == 0) {
      return at == slot || fail("is malformed text");
    }
    return claim(at, size + 1) && (bytes_[at + size] == std::byte{0} || fail("is malformed text"));
  }

  bool keys(std::uint64_t slot, Rule rule) {
    static_assert(sizeof(CurveKey) == sizeof(GradientKey));
    const std::uint64_t first = slot + load(slot);
    const std::uint64_t size = std::uint64_t{load(slot + 4)} * sizeof(CurveKey);
    if (size == 0 || !claim(first, size)) {
      return fail("has no valid keys");
    }
    for (std::uint64_t at = first; at < first + size; at += sizeof(CurveKey)) {
      if (!finite(at, 5) || (rule.kind() == Kind::curve && !floats(at + 4, 1, rule))) {
        return false;
      }
      if (at > first && load<float>(at) < load<float>(at - sizeof(CurveKey))) {
        return fail("has keys out of order");
      }
    }
    return true;
  }

  template <class T>
  bool remember(Array<T>& found, T item) {
    return found.push(item) || fail("needs more memory than there is", ErrorCode::out_of_memory);
  }

  bool link(std::uint64_t slot, const Member& member) {
    if (!text(slot + 8)) {
      return false;
    }
    const Id target(layout::Slot<std::string_view>::read(bytes_.data() + slot + 8));
    if (target.hash != load<std::uint64_t>(slot)) {
      return fail("is a link whose hash is not that of its id");
    }
    return remember(links_, {target, member.type, member.contains});
  }

  const Member* find_member(std::uint64_t slot, Rule rule) {
    for (const Member& member : rule.member->type->members) {
      if (member.place == load(slot)) {
        return &member;
      }
    }
    fail("has a value that this Kiln does not know", ErrorCode::unsupported);
    return nullptr;
  }

  bool flags(std::uint32_t bits, const Type& type) {
    for (const Member& flag : type.members) {
      bits &= ~(1U << flag.place);
    }
    return bits == 0 || fail("has a flag that this Kiln does not know", ErrorCode::unsupported);
  }

  bool nested(std::uint64_t slot, Rule rule) {
    if (++depth_ > max_record_depth) {
      return fail("is nested too deep", ErrorCode::limit_exceeded);
    }
    bool sound = false;
    if (rule.kind() == Kind::record) {
      std::uint64_t at = slot + load(slot);
      sound = blocks(at, *rule.member->type, rule);
    } else if (const Member* held = find_member(slot, rule)) {
      sound = held->shape[0] == Kind::none || pointed(slot + 4, rule.within(*held));
    }
    --depth_;
    return sound;
  }

  bool pointed(std::uint64_t slot, Rule rule) {
    const std::uint64_t at = slot + load(slot);
    return claim(at, slot_size(rule.kind())) && value(at, rule);
  }

  bool items(std::uint64_t slot, Rule rule, bool has_keys) {
    const std::uint64_t key_size = has_keys ? slot_size(Kind::text) : 0;
    const std::uint64_t stride = key_size + slot_size(rule.kind());
    const std::uint64_t first = slot + load(slot);
    const std::uint64_t size = load(slot + 4) * stride;
    if (!claim(first, size)) {
      return false;
    }
    for (std::uint64_t at = first; at < first + size; at += stride) {
      if ((has_keys && !text(at)) || !value(at + key_size, rule)) {
        return false;
      }
    }
    return true;
  }

  std::span<const std::byte> bytes_;
  std::uint64_t unclaimed_;
  Array<FoundLink>& links_;
  Array<Blob>& blobs_;
  int depth_ = 0;
  const Member* field_ = nullptr;
  const char* fault_ = "";
  ErrorCode code_ = ErrorCode::damaged;
};

}  // namespace

Status verify_record(std::span<const std::byte> bytes, const layout::Type& type,
                     Array<FoundLink>& links, Array<Blob>& blobs) {
  return Verifier(bytes, links, blobs).verify(type);
}

}  // namespace kiln
