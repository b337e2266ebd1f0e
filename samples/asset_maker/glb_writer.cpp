#include "glb_writer.h"

#include <fmt/core.h>

#include <cstdint>

#include "assets.h"

namespace kiln::sample {
namespace {

void pad_to_four(std::string& bytes, char filler) {
  bytes.resize((bytes.size() + 3) / 4 * 4, filler);
}

}  // namespace

std::size_t GlbWriter::add(std::string_view bytes, Component component, std::string_view type,
                           std::size_t count, std::string_view more) {
  const std::size_t index = accessors_.size();
  views_.push_back(fmt::format(R"({{"buffer":0,"byteOffset":{},"byteLength":{}}})", buffer_.size(),
                               bytes.size()));
  accessors_.push_back(
      fmt::format(R"({{"bufferView":{},"componentType":{},"type":"{}","count":{}{}}})", index,
                  static_cast<int>(component), type, count, more));
  buffer_ += bytes;
  pad_to_four(buffer_, '\0');
  return index;
}

std::string GlbWriter::finish(std::string_view members) const {
  std::string json =
      fmt::format(R"({{"asset":{{"version":"2.0"}},{},"buffers":[{{"byteLength":{}}}],)"
                  R"("bufferViews":{},"accessors":{}}})",
                  members, buffer_.size(), json_array(views_), json_array(accessors_));
  pad_to_four(json, ' ');

  const auto json_size = static_cast<std::uint32_t>(json.size());
  const auto buffer_size = static_cast<std::uint32_t>(buffer_.size());
  constexpr std::uint32_t version = 2;
  constexpr std::uint32_t headers_size = 28;
  std::string file = "glTF";
  append(file, version, headers_size + json_size + buffer_size, json_size);
  file += "JSON" + json;
  append(file, buffer_size, "BIN");
  return file + buffer_;
}

std::string json_array(const std::vector<std::string>& items) {
  std::string text;
  for (const std::string& item : items) {
    text += (text.empty() ? "" : ",") + item;
  }
  return "[" + text + "]";
}

}  // namespace kiln::sample
