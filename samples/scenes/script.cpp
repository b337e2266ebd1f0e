#include "script.h"

#include <algorithm>
#include <utility>

namespace scenes {

std::string Script::take() {
  return std::exchange(written_, {});
}

void Script::place(std::string_view prop, float along, float height) {
  highest = std::max(highest, height);
  if (along == 1) {
    write("land ", prop);
  }
}

void Script::load(std::string_view name) {
  loaded_at_ = time_ + load_seconds;
  write("load ", name);
}

void Script::start() {
  ends_at_ = time_ + cutscene_seconds;
  write("start");
}

void Script::write(std::string_view verb, std::string_view object) {
  written_.append(written_.empty() ? "" : ", ").append(verb).append(object);
}

}  // namespace scenes
