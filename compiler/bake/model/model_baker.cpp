// The baker of `GameDataModel`: import, then build.
#include "bake/model/builder.h"
#include "bake/model/import.h"
#include "bake/model/space.h"

namespace kiln {
namespace model {
namespace {

void bake(const std::byte* bytes, BakeContext& context, RecordWriter& out) {
  const content::GameDataModel definition(bytes);
  const Source source{context,
                      std::string(definition.asset()),
                      context.read(definition.asset()),
                      {definition.scale(), definition.up_axis()}};
  RawModel raw = import_model(source);
  undo_mirrors(raw);

  draft::BakedModel baked;
  const RestState rest = build_skeleton(raw, source, baked);
  build_clips(definition, raw, rest, source, baked);
  build_sockets(definition, source, baked);
  check_names(definition, source, baked);
  build_geometry(definition, raw, rest, source, baked);
  build_materials(raw, source, baked);
  if (baked.triangles == 0 && baked.animations.empty() && raw.skins.empty()) {
    fail_as_empty(source);
  }
  write_draft(out, baked);
}

}  // namespace
}  // namespace model

const Baker& model_baker() {
  static const Baker baker{.type = &content::GameDataModel::layout_type,
                           .version = 5 * 1'000'000 + model::assimp_version(),
                           .reads_files = true,
                           .bake = model::bake};
  return baker;
}

}  // namespace kiln
