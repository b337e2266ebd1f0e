// Kiln's vectors are plain data, so a game does its arithmetic in its own library. Ours is GLM.
#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include "kiln/geometry.h"

namespace arena {

inline glm::vec3 to_glm(kiln::Vector3 vector) {
  return {vector.x, vector.y, vector.z};
}
inline glm::vec4 to_glm(kiln::Color color) {
  return {color.r, color.g, color.b, color.a};
}
inline glm::quat to_glm(kiln::Quaternion rotation) {
  return {rotation.w, rotation.x, rotation.y, rotation.z};
}
inline glm::mat4x3 to_glm(const kiln::Matrix& matrix) {
  return {to_glm(matrix.x), to_glm(matrix.y), to_glm(matrix.z), to_glm(matrix.origin)};
}

inline kiln::Vector3 to_kiln(glm::vec3 vector) {
  return {vector.x, vector.y, vector.z};
}
inline kiln::Quaternion to_kiln(glm::quat rotation) {
  return {rotation.x, rotation.y, rotation.z, rotation.w};
}

/// From sRGB to linear light. Alpha is linear already.
inline glm::vec4 to_linear(glm::vec4 color) {
  const glm::vec3 rgb(color);
  const glm::vec3 curve = glm::pow((rgb + 0.055F) / 1.055F, glm::vec3(2.4F));
  return {glm::mix(curve, rgb / 12.92F, glm::lessThan(rgb, glm::vec3(0.04045F))), color.a};
}

/// A unit vector, or zero for one that has no direction.
inline glm::vec3 direction_of(glm::vec3 vector) {
  return glm::length(vector) > 1e-6F ? glm::normalize(vector) : glm::vec3(0);
}

}  // namespace arena
