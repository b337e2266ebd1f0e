#include "support/json.h"

#include <nlohmann/json.hpp>

namespace kiln::test {
namespace {

using Parsed = nlohmann::ordered_json;

const Parsed& open(const std::shared_ptr<const void>& value) {
  return *static_cast<const Parsed*>(value.get());
}

}  // namespace

Json Json::parse(std::string_view text) {
  return Json(std::make_shared<Parsed>(Parsed::parse(text)));
}

Json Json::operator[](std::string_view key) const {
  return Json({value_, &open(value_).at(std::string(key))});
}

Json Json::operator[](std::size_t index) const {
  return Json({value_, &open(value_).at(index)});
}

bool Json::has(std::string_view key) const {
  return open(value_).contains(std::string(key));
}

std::size_t Json::size() const {
  return open(value_).size();
}

std::vector<std::string> Json::keys() const {
  std::vector<std::string> result;
  for (const auto& item : open(value_).items()) {
    result.push_back(item.key());
  }
  return result;
}

std::vector<Json> Json::items() const {
  std::vector<Json> result;
  for (const Parsed& item : open(value_)) {
    result.push_back(Json({value_, &item}));
  }
  return result;
}

bool Json::is_null() const {
  return open(value_).is_null();
}

bool Json::boolean() const {
  return open(value_).get<bool>();
}

double Json::number() const {
  return open(value_).get<double>();
}

std::string Json::text() const {
  return open(value_).get<std::string>();
}

std::string Json::compact() const {
  return open(value_).dump();
}

}  // namespace kiln::test
