#include "uploads.h"

#include <cstdio>

namespace arena {
namespace {

struct PixelFormat {
  GLenum linear;
  GLenum srgb;
  GLenum channels = GL_NONE;  ///< None for a compressed format.
  GLenum type = GL_UNSIGNED_BYTE;
};

/// In the order of `TextureFormat`.
constexpr PixelFormat pixel_formats[] = {
    {GL_RGBA8, GL_SRGB8_ALPHA8, GL_RGBA},
    {GL_COMPRESSED_RGB_S3TC_DXT1_EXT, GL_COMPRESSED_SRGB_S3TC_DXT1_EXT},
    {GL_COMPRESSED_RGBA_S3TC_DXT5_EXT, GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT},
    {GL_COMPRESSED_RED_RGTC1, GL_COMPRESSED_RED_RGTC1},
    {GL_COMPRESSED_RG_RGTC2, GL_COMPRESSED_RG_RGTC2},
    {GL_RGBA16F, GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT},
    {GL_COMPRESSED_RGBA_ASTC_4x4_KHR, GL_COMPRESSED_SRGB8_ALPHA8_ASTC_4x4_KHR},
    {GL_COMPRESSED_RGBA_ASTC_6x6_KHR, GL_COMPRESSED_SRGB8_ALPHA8_ASTC_6x6_KHR},
    {GL_COMPRESSED_RGBA_ASTC_8x8_KHR, GL_COMPRESSED_SRGB8_ALPHA8_ASTC_8x8_KHR},
    {GL_R8, GL_R8, GL_RED},
};

}  // namespace

GLuint Uploads::buffer(kiln::Blob blob) {
  GLuint& name = buffers_[blob.hash];
  if (name == 0) {
    const std::span<const std::byte> bytes = content_.blob(blob);
    glGenBuffers(1, &name);
    glBindBuffer(GL_ARRAY_BUFFER, name);
    glBufferData(GL_ARRAY_BUFFER, std::ssize(bytes), bytes.data(), GL_STATIC_DRAW);
  }
  return name;
}

void Uploads::bind(kiln::content::BakedTexture image) {
  const PixelFormat& format = pixel_formats[static_cast<int>(image.format())];
  const bool is_srgb = image.color_space() == kiln::content::ColorSpace::srgb;
  const GLenum internal = is_srgb ? format.srgb : format.linear;
  GLuint& name = textures_[{image.pixels().hash, internal, image.width(), image.mips()}];
  if (name != 0) {
    glBindTexture(GL_TEXTURE_2D, name);
    return;
  }
  glGenTextures(1, &name);
  glBindTexture(GL_TEXTURE_2D, name);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  // The top row comes first and UVs start at the top, so nothing needs turning over.
  GLint mip = 0;
  for (const kiln::content::TextureLevel level : image.levels()) {
    const std::byte* pixels = content_.blob(image.pixels()).data() + level.offset();
    if (format.channels == GL_NONE) {
      glCompressedTexImage2D(GL_TEXTURE_2D, mip++, internal, level.width(), level.height(), 0,
                             level.size(), pixels);
    } else {
      glTexImage2D(GL_TEXTURE_2D, mip++, internal, level.width(), level.height(), 0,
                   format.channels, format.type, pixels);
    }
  }
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, mip - 1);
  if (glGetError() != GL_NO_ERROR) {
    std::fprintf(stderr,
                 "arena: this GPU refuses a %ux%u texture: bake with `TextureCompression: None`\n",
                 image.width(), image.height());
  }
}

void Uploads::clear() {
  for (const auto& [key, name] : buffers_) {
    glDeleteBuffers(1, &name);
  }
  for (const auto& [key, name] : textures_) {
    glDeleteTextures(1, &name);
  }
  buffers_.clear();
  textures_.clear();
}

}  // namespace arena
