// Collects arrays into the one buffer of a GLB file, and describes each with an accessor.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kiln::sample {

/// glTF's numbers for the types of a component.
enum class Component { uint8 = 5121, uint16 = 5123, real = 5126 };

class GlbWriter {
 public:
  /// Returns the accessor's index. `more` is further members of its JSON, each after a comma.
  std::size_t add(std::string_view bytes, Component component, std::string_view type,
                  std::size_t count, std::string_view more = "");
  /// The file, whose JSON has `members` besides the buffer, its views and the accessors.
  std::string finish(std::string_view members) const;

 private:
  std::string buffer_;
  std::vector<std::string> views_;
  std::vector<std::string> accessors_;
};

/// A JSON array of items that are JSON already.
std::string json_array(const std::vector<std::string>& items);

}  // namespace kiln::sample
