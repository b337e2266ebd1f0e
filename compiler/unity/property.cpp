#include "unity/property.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "source/path.h"
#include "types/scalars.h"

namespace kiln::unity {

Object* Scope::find(std::int64_t id) const {
  const auto found = objects.find(id);
  return found != objects.end() ? found->second : nullptr;
}

Property Property::within(const Node* node, Span span, std::string path) const {
  Property inner;
  inner.node_ = node;
  inner.span_ = span;
  inner.path_ = std::move(path);
  inner.owner_ = owner_;
  inner.diagnostics_ = diagnostics_;
  return inner;
}

Property Property::operator[](std::string_view key) const {
  const Pair* pair = node_ != nullptr ? node_->find_pair(key) : nullptr;
  std::string path = path_.empty() ? std::string(key) : path_ + '.' + std::string(key);
  return pair != nullptr ? within(pair->value, pair->key->span, std::move(path))
                         : within(nullptr, span_, std::move(path));
}

std::vector<Property> Property::items() const {
  std::vector<Property> items;
  if (node_ != nullptr) {
    for (const Node* item : node_->items) {
      items.push_back(within(item, item->span, fmt::format("{}[{}]", path_, items.size())));
    }
    for (const auto [key, value] : node_->pairs) {
      items.push_back(within(value, key->span,
                             fmt::format("{}{}{}", path_, path_.empty() ? "" : ".", key->text)));
    }
  }
  return items;
}

Property Property::called(std::string_view path) const {
  return within(node_, span_, std::string(path));
}

double Property::number(double otherwise) const {
  if (node_ == nullptr) {
    return otherwise;
  }
  if (text() == "Infinity" || text() == "-Infinity") {
    return std::numeric_limits<double>::infinity() * (text()[0] == '-' ? -1 : 1);
  }
  if (const std::optional<double> parsed = parse_number(text()); parsed && !std::isnan(*parsed)) {
    return *parsed;
  }
  if (const std::optional<bool> truth = parse_bool(text())) {
    return *truth ? 1 : 0;
  }
  drop(fmt::format("it is {}, where a number belongs", describe(*node_)));
  return otherwise;
}

std::int64_t Property::integer(std::int64_t otherwise) const {
  return static_cast<std::int64_t>(std::clamp(number(static_cast<double>(otherwise)), -1e10, 1e10));
}

Vector3 Property::vector(Vector3 otherwise) const {
  if (node_ != nullptr && !node_->is_mapping()) {
    drop(fmt::format("it is {}, where a vector belongs", describe(*node_)));
  }
  const auto part = [&](std::string_view key, float fallback) {
    return static_cast<float>(std::clamp((*this)[key].number(fallback), -1e12, 1e12));
  };
  return {part("x", otherwise.x), part("y", otherwise.y), part("z", otherwise.z)};
}

Reference Property::reference() const {
  return {parse_file_id((*this)["fileID"].text()).value_or(0), lower_case((*this)["guid"].text())};
}

const Object* Property::target() const {
  const Reference to = reference();
  if (!to || !to.guid.empty()) {
    return nullptr;
  }
  // An override's ids are those of the outer prefab that wrote it.
  const Scope* scope = owner_->scope;
  while (scope != nullptr && scope->file != node_->span.file) {
    scope = scope->outer;
  }
  return scope != nullptr ? scope->find(to.id) : nullptr;
}

Diagnostic& Property::warn(Code code, std::string_view predicate) const {
  const std::string_view subject = path_.empty() ? owner_->type : path_;
  return diagnostics_->report(code, span_, "{} of {} {}", quote(subject), quote(owner_->name),
                              predicate);
}

void Property::drop(std::string_view reason) const {
  warn(Code::not_carried_over, fmt::format("is not carried over: {}", reason));
}

}  // namespace kiln::unity
