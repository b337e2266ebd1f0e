// Changes to an input that mostly keep its structure. A target takes milliseconds, so few tries can
// be spent on inputs that its first check refuses.
#pragma once

#include <random>
#include <string>
#include <vector>

#include "fuzz/targets/input.h"

namespace kiln::fuzz {

class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}

  /// 0 if `count` is.
  std::size_t below(std::size_t count) { return count == 0 ? 0 : engine_() % count; }
  bool one_in(std::size_t count) { return below(count) == 0; }
  /// `items` is not empty.
  auto& pick(auto& items) { return items[below(std::size(items))]; }

 private:
  std::minstd_rand engine_;
};

/// Changes one part, in the way that suits its name. `words` are what text is likely to hold.
void mutate(Parts& input, const std::vector<std::string>& words, Dice& dice);

/// One of libFuzzer's own changes, which know what the target compared the bytes with.
void mutate_blindly(std::string& bytes);
/// Changes a number, a word, a `key: value` or a line.
void mutate_text(std::string& text, const std::vector<std::string>& words, Dice& dice);
/// Gives some field of a definition in `file` a value of its type. False if it finds none.
bool mutate_field(const Parts& project, Part& file, Dice& dice);

/// The spelling of a number at some edge.
std::string_view edge_number(Dice& dice);
/// The words of a text, numbers aside.
std::vector<std::string_view> words_in(std::string_view text);

}  // namespace kiln::fuzz
