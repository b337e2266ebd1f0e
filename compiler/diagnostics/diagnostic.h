// A diagnostic is data. Every renderer reads this one record.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>

#include "diagnostics/codes.h"
#include "diagnostics/span.h"

namespace kiln {

/// Another place that helps to explain a diagnostic.
struct Related {
  Span span;
  std::string message;
};

/// An edit that is certain to be what the author meant.
struct Fix {
  Span span;
  std::string replacement;
};

struct Diagnostic {
  Code code = Code::syntax;
  Severity severity = Severity::error;
  Span span;
  std::string message;  ///< Stands alone, starts in lower case and has no full stop.
  std::string help;
  std::vector<Related> related;
  std::optional<Fix> fix;
};

/// The diagnostics of one piece of work. Each thread fills its own.
class Diagnostics {
 public:
  /// The result may be amended until the next call.
  template <class... Arguments>
  Diagnostic& report(Code code, Span span, fmt::format_string<Arguments...> format,
                     Arguments&&... arguments) {
    return add(code, span, fmt::vformat(format, fmt::make_format_args(arguments...)));
  }
  Diagnostic& add(Code code, Span span, std::string message);
  void append(Diagnostics other);

  /// Sorts by file and place, and keeps one of each code at each place: a mistake that many
  /// definitions inherit is still one mistake.
  void settle();

  std::size_t count(Severity severity) const;
  bool has_errors() const { return count(Severity::error) > 0; }
  std::vector<Diagnostic>& all() { return all_; }
  const std::vector<Diagnostic>& all() const { return all_; }

 private:
  std::vector<Diagnostic> all_;
};

/// Thrown when the machine fails, not the content: a full disk, a folder that cannot be written.
struct EnvironmentError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Thrown when a command is asked for something that makes no sense.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Thrown when a pack, or content that compiled, turns out to be wrong.
struct ContentError : std::runtime_error {
  explicit ContentError(const std::string& message, Code cause = Code::invalid_pack)
      : std::runtime_error(message), code(cause) {}
  Code code;
};

/// A user's text in backticks, shortened if it is long.
std::string quote(std::string_view text);

/// "`a`, `b` or `c`". A long list ends with how many more there are.
std::string quote_all(const std::vector<std::string_view>& names, std::string_view last = "or");

}  // namespace kiln
