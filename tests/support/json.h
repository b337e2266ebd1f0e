// A small window on parsed JSON, so that tests need not compile a JSON library each.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace kiln::test {

/// Asking for something that is not there throws, which fails the test.
class Json {
 public:
  static Json parse(std::string_view text);

  Json operator[](std::string_view key) const;
  Json operator[](std::size_t index) const;
  bool has(std::string_view key) const;
  std::size_t size() const;
  std::vector<std::string> keys() const;
  std::vector<Json> items() const;

  bool is_null() const;
  bool boolean() const;
  double number() const;
  std::string text() const;
  /// The value as JSON with no spaces: `[1,2]`.
  std::string compact() const;

 private:
  explicit Json(std::shared_ptr<const void> value) : value_(std::move(value)) {}

  std::shared_ptr<const void> value_;
};

}  // namespace kiln::test
