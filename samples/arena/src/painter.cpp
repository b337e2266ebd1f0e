#include "painter.h"

#include <cstdio>
#include <glm/ext/matrix_clip_space.hpp>

#include "shaders.h"

namespace arena {
namespace {

using kiln::content::VertexFormat;

/// The locations of the vertex shader's inputs.
enum Input : GLuint {
  position_input = 0,
  normal_input = 1,
  uv0_input = 3,
  vertex_color_input = 5,
  morph_input = 8,
  transform_input = 10,
  color_input = 14,
  tile_input = 15,
};

struct InputFormat {
  GLint size;
  GLenum type = GL_FLOAT;
  GLboolean normalized = GL_FALSE;
};

/// In the order of `VertexFormat`.
constexpr InputFormat vertex_formats[] = {{2},
                                          {3},
                                          {4, GL_BYTE, GL_TRUE},
                                          {4, GL_UNSIGNED_SHORT, GL_TRUE},
                                          {4, GL_UNSIGNED_BYTE},
                                          {4, GL_UNSIGNED_SHORT}};

/// OpenGL takes an offset into a buffer as a pointer.
const void* as_pointer(std::size_t offset) {
  return reinterpret_cast<const void*>(offset);  // NOLINT(performance-no-int-to-ptr)
}

/// Has an input read from the bound buffer: once a vertex, or with a `divisor` of 1 an instance.
void feed(GLuint input, InputFormat format, GLsizei stride, std::size_t offset,
          GLuint divisor = 0) {
  glEnableVertexAttribArray(input);
  glVertexAttribPointer(input, format.size, format.type, format.normalized, stride,
                        as_pointer(offset));
  glVertexAttribDivisor(input, divisor);
}

/// Binds a buffer, and gives it new contents.
template <class Items>
void stream(GLuint buffer, const Items& items) {
  glBindBuffer(GL_ARRAY_BUFFER, buffer);
  glBufferData(GL_ARRAY_BUFFER, std::span(items).size_bytes(), std::data(items), GL_STREAM_DRAW);
}

GLuint make_program() {
  const GLuint program = glCreateProgram();
  for (const auto& [kind, source] : {std::pair(GL_VERTEX_SHADER, vertex_shader),
                                     std::pair(GL_FRAGMENT_SHADER, fragment_shader)}) {
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    GLint is_compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &is_compiled);
    if (is_compiled == GL_FALSE) {
      char log[1024] = "";
      glGetShaderInfoLog(shader, sizeof log, nullptr, log);
      std::fprintf(stderr, "arena: %s\n", log);
    }
    glAttachShader(program, shader);
  }
  glLinkProgram(program);
  return program;
}

}  // namespace

Painter::Painter(kiln::Content content)
    : uploads(content), content_(content), program_(make_program()) {
  GLuint vertex_array = 0;
  glGenVertexArrays(1, &vertex_array);
  glBindVertexArray(vertex_array);
  for (GLuint* buffer : {&streams_.vertices, &streams_.instances, &streams_.joints}) {
    glGenBuffers(1, buffer);
  }
  glUseProgram(program_);
  glUniform1i(uniform("glow_image"), 1);
  glUniform1i(uniform("skin"), 2);

  const std::uint32_t white = 0xffffffff;
  glGenTextures(1, &white_);
  glBindTexture(GL_TEXTURE_2D, white_);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, &white);
  GLuint skin = 0;
  glGenTextures(1, &skin);
  glActiveTexture(GL_TEXTURE2);
  glBindTexture(GL_TEXTURE_BUFFER, skin);
  stream(streams_.joints, std::array<kiln::Matrix, 1>());
  glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, streams_.joints);
}

void Painter::begin(const View& view, std::span<const kiln::ParticleLight> lights) {
  const glm::vec4 background = to_linear(to_glm(view.background));
  glEnable(GL_FRAMEBUFFER_SRGB);
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_BLEND);
  glDepthFunc(GL_LEQUAL);
  glDepthMask(GL_TRUE);
  glClearColor(background.r, background.g, background.b, 1);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

  const kiln::Viewpoint& eye = view.viewpoint;
  glm::mat4 camera = glm::mat4_cast(to_glm(eye.rotation));
  camera[3] = glm::vec4(to_glm(eye.position), 1);
  forward_ = -camera[2];
  const glm::mat4 world_to_clip =
      glm::perspective(glm::radians(eye.field_of_view), eye.aspect, view.nearest, view.farthest) *
      glm::inverse(camera);
  glUniformMatrix4fv(uniform("world_to_clip"), 1, GL_FALSE, &world_to_clip[0].x);

  const glm::vec3 to_sun = glm::normalize(view.lighting.to_sun);
  glUniform3fv(uniform("to_sun"), 1, &to_sun.x);
  glUniform3fv(uniform("sun"), 1, &view.lighting.sun.x);
  glUniform3fv(uniform("sky"), 1, &view.lighting.sky.x);
  glUniform3fv(uniform("ground"), 1, &view.lighting.ground.x);
  glm::vec4 packed[max_lights][2]{};
  std::size_t count = 0;
  for (const kiln::ParticleLight& light : lights) {
    if (count < max_lights && light.range > 0) {
      packed[count][0] = {to_glm(light.position), light.range};
      packed[count++][1] = to_linear(to_glm(light.color)) * light.intensity;
    }
  }
  glUniform1i(uniform("light_count"), count);
  glUniform4fv(uniform("lights"), 2 * max_lights, &packed[0][0].x);
}

void Painter::use(const Surface& surface, float brightness) {
  const bool multiplies = surface.blend == kiln::content::BlendMode::multiply;
  glBlendFunc(multiplies ? GL_DST_COLOR : GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glDepthMask(surface.is_solid());
  bind(surface.base, 0, "base_uv", "base_offset");
  bind(surface.glow, 1, "glow_uv", "glow_offset");
  glUniform4fv(uniform("base_color"), 1, &surface.color.x);
  glUniform3fv(uniform("emissive"), 1, &surface.emissive.x);
  glUniform1i(uniform("blend"), static_cast<GLint>(surface.blend));
  glUniform1f(uniform("alpha_cutoff"), surface.alpha_cutoff);
  glUniform1i(uniform("lit"), surface.lit);
  glUniform1i(uniform("double_sided"), surface.double_sided);
  glUniform1f(uniform("distance_range"), surface.distance_range);
  glUniform1f(uniform("brightness"), brightness);
}

void Painter::bind(const Sampling& sampling, int unit, const char* matrix, const char* offset) {
  glActiveTexture(GL_TEXTURE0 + unit);
  if (sampling.image) {
    uploads.bind(*sampling.image);
  } else {
    glBindTexture(GL_TEXTURE_2D, white_);
  }
  constexpr GLint wraps[] = {GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
  const bool is_sharp = sampling.filter == kiln::content::TextureFilter::nearest;
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wraps[static_cast<int>(sampling.wrap_u)]);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wraps[static_cast<int>(sampling.wrap_v)]);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, is_sharp ? GL_NEAREST : GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                  is_sharp ? GL_NEAREST_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
  glUniformMatrix4x2fv(uniform(matrix), 1, GL_FALSE, &sampling.from_uvs[0].x);
  glUniform2fv(uniform(offset), 1, &sampling.offset.x);
}

void Painter::draw_mesh(kiln::content::ModelMesh mesh, const Pose& pose,
                        std::span<const Instance> instances) {
  reset_inputs();
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, uploads.buffer(mesh.indices()));
  glBindBuffer(GL_ARRAY_BUFFER, uploads.buffer(mesh.vertices().bytes()));
  for (const kiln::content::VertexAttribute attribute : mesh.vertices().attributes()) {
    feed(static_cast<GLuint>(attribute.semantic()),
         vertex_formats[static_cast<int>(attribute.format())], mesh.vertices().stride(),
         attribute.offset());
  }
  const glm::vec3 offset = to_glm(mesh.position_offset());
  const glm::vec3 scale = to_glm(mesh.position_scale());
  glUniform3fv(uniform("position_offset"), 1, &offset.x);
  glUniform3fv(uniform("position_scale"), 1, &scale.x);
  if (!pose.morph_weights.empty()) {
    send_morph(mesh, pose.morph_weights);
  }
  if (!pose.joints.empty()) {
    glUniform1i(uniform("skinned"), GL_TRUE);
    stream(streams_.joints, pose.joints);
  }
  send_instances(instances);
  const kiln::content::MeshLod detail = mesh.lods()[0];
  const bool is_short = mesh.index_type() == kiln::content::IndexType::uint16;
  glDrawElementsInstanced(
      GL_TRIANGLES, detail.index_count(), is_short ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT,
      as_pointer(detail.first_index() * std::size_t{is_short ? 2U : 4U}), instances.size());
}

void Painter::draw_squares(std::span<const Instance> instances) {
  // X, Y, U and V.
  constexpr float corners[][4] = {
      {-0.5, -0.5, 0, 1}, {0.5, -0.5, 1, 1}, {-0.5, 0.5, 0, 0}, {0.5, 0.5, 1, 0}};
  reset_inputs();
  stream(streams_.vertices, corners);
  feed(position_input, {2}, sizeof corners[0], 0);
  feed(uv0_input, {2}, sizeof corners[0], 2 * sizeof(float));
  send_instances(instances);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, instances.size());
}

void Painter::draw_strip(std::span<const kiln::StripVertex> vertices) {
  using Vertex = kiln::StripVertex;
  reset_inputs();
  stream(streams_.vertices, vertices);
  feed(position_input, {3}, sizeof(Vertex), offsetof(Vertex, position));
  feed(uv0_input, {2}, sizeof(Vertex), offsetof(Vertex, uv));
  feed(color_input, {4, GL_UNSIGNED_BYTE, GL_TRUE}, sizeof(Vertex), offsetof(Vertex, color));
  // Its triangles run clockwise, so it is their backs that face the camera.
  glVertexAttrib3fv(normal_input, &forward_.x);
  glUniform1i(uniform("double_sided"), GL_TRUE);
  glDrawArrays(GL_TRIANGLE_STRIP, 0, vertices.size());
}

void Painter::reset_inputs() {
  for (GLuint input = 0; input <= tile_input; ++input) {
    glDisableVertexAttribArray(input);
    glVertexAttrib4f(input, 0, 0, 0, 0);
  }
  glVertexAttrib3f(normal_input, 0, 0, 1);
  glVertexAttrib4f(vertex_color_input, 1, 1, 1, 1);
  for (int axis = 0; axis < 3; ++axis) {
    glVertexAttrib3f(transform_input + axis, axis == 0, axis == 1, axis == 2);
  }
  glVertexAttrib4f(tile_input, 0, 0, 1, 1);
  glUniform3f(uniform("position_offset"), 0, 0, 0);
  glUniform3f(uniform("position_scale"), 1, 1, 1);
  glUniform1i(uniform("skinned"), GL_FALSE);
}

void Painter::send_instances(std::span<const Instance> instances) {
  stream(streams_.instances, instances);
  for (int column = 0; column < 4; ++column) {
    feed(transform_input + column, {3}, sizeof(Instance), column * sizeof(glm::vec3), 1);
  }
  feed(color_input, {4}, sizeof(Instance), offsetof(Instance, color), 1);
  feed(tile_input, {4}, sizeof(Instance), offsetof(Instance, tile), 1);
}

/// The targets are summed here, so that a mesh may have any number of them.
void Painter::send_morph(kiln::content::ModelMesh mesh, std::span<const float> weights) {
  morph_.assign(mesh.vertex_count(), glm::mat2x3(0));
  for (std::size_t target = 0; target < weights.size(); ++target) {
    const kiln::content::VertexStream deltas = mesh.morph_targets()[target].deltas();
    for (const kiln::content::VertexAttribute attribute : deltas.attributes()) {
      const auto input = static_cast<GLuint>(attribute.semantic());
      if (weights[target] == 0 || input > normal_input ||
          attribute.format() != VertexFormat::float3) {
        continue;
      }
      const std::byte* first = content_.blob(deltas.bytes()).data() + attribute.offset();
      const std::size_t stride = deltas.stride();
      for (std::size_t vertex = 0; vertex < morph_.size(); ++vertex) {
        const auto delta = kiln::layout::load<kiln::Vector3>(first + vertex * stride);
        morph_[vertex][input] += weights[target] * to_glm(delta);
      }
    }
  }
  stream(streams_.vertices, morph_);
  feed(morph_input, {3}, sizeof morph_[0], 0);
  feed(morph_input + 1, {3}, sizeof morph_[0], sizeof(glm::vec3));
}

}  // namespace arena
