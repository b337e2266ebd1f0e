// The GPU's copies of a pack's blobs, each made when it is first drawn. A blob is named by the hash
// of its bytes, so no copy is ever out of date: after a reload, what was edited has a new name.
#pragma once

#include <epoxy/gl.h>

#include <cstdint>
#include <map>
#include <tuple>

#include "kiln/content.h"
#include "kiln/content/textures.h"

namespace arena {

class Uploads {
 public:
  explicit Uploads(kiln::Content content) : content_(content) {}
  Uploads(const Uploads&) = delete;
  Uploads& operator=(const Uploads&) = delete;
  ~Uploads() { clear(); }

  /// Vertices or indices. It may change what is bound to `GL_ARRAY_BUFFER`.
  GLuint buffer(kiln::Blob blob);
  /// Binds an image to the active unit.
  void bind(kiln::content::BakedTexture image);
  /// Frees them all, and so those that no pack has any more.
  void clear();

 private:
  kiln::Content content_;
  std::map<std::uint64_t, GLuint> buffers_;
  /// By hash, format, width and levels: the same bytes may be two images.
  std::map<std::tuple<std::uint64_t, GLenum, std::uint32_t, std::uint32_t>, GLuint> textures_;
};

}  // namespace arena
