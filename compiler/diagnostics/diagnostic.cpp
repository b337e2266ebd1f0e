#include "diagnostics/diagnostic.h"

#include <algorithm>
#include <iterator>
#include <tuple>

namespace kiln {
namespace {

auto order_of(const Diagnostic& diagnostic) {
  const Span span = diagnostic.span;
  // What concerns a whole file, or no file, has no place to tell it apart by.
  const bool placed = span && span.end > 0;
  return std::tuple(span ? std::string_view(span.file->path) : std::string_view(), span.begin,
                    diagnostic.code, placed ? std::string_view() : diagnostic.message);
}

}  // namespace

Diagnostic& Diagnostics::add(Code code, Span span, std::string message) {
  all_.push_back({code, default_severity(code), span, std::move(message)});
  return all_.back();
}

void Diagnostics::append(Diagnostics other) {
  std::move(other.all_.begin(), other.all_.end(), std::back_inserter(all_));
}

void Diagnostics::settle() {
  std::stable_sort(all_.begin(), all_.end(),
                   [](const auto& a, const auto& b) { return order_of(a) < order_of(b); });
  const auto same = [](const auto& a, const auto& b) { return order_of(a) == order_of(b); };
  all_.erase(std::unique(all_.begin(), all_.end(), same), all_.end());
}

std::size_t Diagnostics::count(Severity severity) const {
  return std::count_if(all_.begin(), all_.end(),
                       [&](const Diagnostic& each) { return each.severity == severity; });
}

std::string quote(std::string_view text) {
  std::size_t kept = 160;
  if (text.size() <= kept) {
    return fmt::format("`{}`", text);
  }
  while (kept > 0 && !starts_character(text[kept])) {
    --kept;
  }
  return fmt::format("`{}...`", text.substr(0, kept));
}

std::string quote_all(const std::vector<std::string_view>& names, std::string_view last) {
  constexpr std::size_t most = 16;
  std::string result;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (index == most && names.size() > most + 1) {
      return fmt::format("{} {} {} more", result, last, names.size() - most);
    }
    if (index > 0) {
      result += index + 1 == names.size() ? fmt::format(" {} ", last) : ", ";
    }
    result += quote(names[index]);
  }
  return result;
}

}  // namespace kiln
