// An open glTF file, for the parts of its importer. tinygltf parses the JSON and trusts every
// index and range in it, so all access goes through the checks here.
#pragma once

#include <tiny_gltf.h>

#include <vector>

#include "bake/model/raw_model.h"
#include "bake/model/source.h"

namespace kiln::model {

class GltfFile {
 public:
  /// Parses the file and loads its buffers, or throws.
  explicit GltfFile(const Source& source);

  const Source& source() const { return source_; }
  const tinygltf::Model& json() const { return json_; }

  /// The item that the file names by `index`; throws if there is none.
  template <class T>
  const T& at(const std::vector<T>& items, int index, std::string_view kind) const {
    return items[checked_index(items.size(), index, kind)];
  }
  /// `index`, if it is below `count`; otherwise throws.
  std::uint32_t checked_index(std::size_t count, int index, std::string_view kind) const;

  /// The bytes of a buffer view.
  std::span<const std::byte> view(int index) const;

  /// An accessor as items of `T`, which is made of floats: as many as the accessor must have.
  template <class T>
  std::vector<T> read(int accessor) {
    std::vector<T> items(count(accessor, sizeof(T) / sizeof(float)));
    read_numbers<float>(accessor, std::as_writable_bytes(std::span(items)));
    return items;
  }
  /// An accessor of `width` unsigned whole numbers an element, one number after another.
  std::vector<std::uint32_t> read_whole(int accessor, std::size_t width);
  /// An accessor of `width` numbers an element, one number after another.
  std::vector<float> read_floats(int accessor, std::size_t width);

 private:
  void decode_meshopt_views();
  void decode_draco_primitives();
  /// Adds up what meshes and clips use, before any of it takes memory.
  void refuse_too_many_numbers();
  void add_numbers(std::size_t elements, std::size_t width);
  std::size_t count(int accessor, std::size_t width);
  template <class Number>
  void read_numbers(int accessor, std::span<std::byte> out) const;

  const Source& source_;
  tinygltf::Model json_;
  std::uint64_t numbers_read_ = 0;
};

/// One mesh of the file, less its points and lines.
RawMesh read_gltf_mesh(GltfFile& file, std::uint32_t index);
/// Fills in the materials, and the images that they use.
void read_gltf_materials(const GltfFile& file, RawModel& model);

}  // namespace kiln::model
