// How a call that can fail says so. The runtime throws nothing and allocates nothing to report.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

// Xlib defines `Status` as a macro. A type of that name serves its own headers as well.
#if defined(_X11_XLIB_H_) && defined(Status)
#undef Status
using Status = int;
#endif

namespace kiln {

/// What went wrong. Later releases may add codes.
enum class ErrorCode : std::uint8_t {
  none,              ///< Nothing: the call succeeded.
  io,                ///< A file could not be opened or mapped.
  damaged,           ///< A pack or message is truncated, corrupt or inconsistent.
  unsupported,       ///< It needs a newer runtime, or a feature that this one lacks.
  not_found,         ///< Nothing has that id or name.
  wrong_type,        ///< It exists, but is not the kind of thing that the call needs.
  stale_handle,      ///< The handle is null, or its object is gone.
  invalid_argument,  ///< A value is out of range or not finite.
  invalid_state,     ///< The call is not allowed at this moment.
  limit_exceeded,    ///< A stated limit would be passed.
  out_of_memory,     ///< The host's allocator refused.
};

/// Success, or an error with a message for a log.
class [[nodiscard]] Status {
 public:
  /// Success.
  Status() { message_[0] = '\0'; }
  /// A failure. A long message is cut at a character's edge.
  Status(ErrorCode code, std::string_view message);

  /// True on success.
  explicit operator bool() const { return code_ == ErrorCode::none; }
  /// `ErrorCode::none` on success.
  ErrorCode code() const { return code_; }
  /// The cause, in UTF-8; empty on success. It lives as long as this object.
  const char* message() const { return message_; }

 private:
  ErrorCode code_ = ErrorCode::none;
  char message_[255];
};

/// A value, or the reason why there is none.
template <class T>
class [[nodiscard]] Result {
 public:
  /// Success.
  Result(T value) : value_(std::move(value)) {}
  /// A failure; `status` must be one.
  Result(const Status& status) : status_(status) {}

  /// True when there is a value.
  explicit operator bool() const { return value_.has_value(); }
  /// The value, which must be there.
  T& operator*() { return *value_; }
  const T& operator*() const { return *value_; }
  T* operator->() { return &*value_; }
  const T* operator->() const { return &*value_; }
  /// The value, or `other` after a failure.
  T value_or(T other) const { return value_ ? *value_ : std::move(other); }

  /// Success, or the error.
  const Status& status() const { return status_; }
  /// The same as `status().code()`.
  ErrorCode code() const { return status_.code(); }
  /// The same as `status().message()`.
  const char* message() const { return status_.message(); }

 private:
  std::optional<T> value_;
  Status status_;
};

}  // namespace kiln
