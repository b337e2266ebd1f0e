// A cache that several machines share, as the bake cache sees it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace kiln {

/// A key is 32 hexadecimal digits. Neither it nor its entry depends on the machine or the
/// checkout. Any thread may call any method, which may block but must not throw.
class SharedStore {
 public:
  virtual ~SharedStore() = default;

  /// Nothing if it has no such entry, or cannot be reached. The caller verifies the bytes.
  virtual std::optional<std::string> get(std::string_view key) = 0;
  /// Whether it lacks the entry, and would take it.
  virtual bool wants(std::string_view key) = 0;
  /// Adds or replaces an entry, now or later. A store that is read-only does nothing.
  virtual void put(std::string_view key, std::string_view bytes) = 0;
  /// Tells it that what `get` gave is not a sound entry for this key.
  virtual void reject(std::string_view key) = 0;
};

}  // namespace kiln
