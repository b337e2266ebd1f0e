#include "fuzz/targets/assets.h"

#include <sndfile.h>

#include "font/font_file.h"
#include "fuzz/targets/files.h"
#include "support/gltf.h"
#include "texture/image_files.h"

namespace kiln::fuzz {
namespace {

std::string image_file(std::string_view format) {
  return test::encode(test::slope(4, 4, false), format);
}

/// A fiftieth of a second. A WAV file has a loop.
std::string sound_file(int format) {
  const std::string path = scratch_path("sound");
  SF_INFO info{.samplerate = 8000, .channels = 1, .format = format};
  SNDFILE* file = sf_open(path.c_str(), SFM_WRITE, &info);
  ensure(file != nullptr, "cannot write a sound");
  SF_INSTRUMENT instrument{.loop_count = 1, .loops = {{SF_LOOP_FORWARD, 20, 100, 0}}};
  sf_command(file, SFC_SET_INSTRUMENT, &instrument, sizeof instrument);
  const std::vector<float> samples(160, 0.25F);
  sf_write_float(file, samples.data(), std::ssize(samples));
  sf_close(file);
  return *system::read_file(path).bytes;
}

std::string font_with(const std::string& tag, const std::string& table) {
  test::FontTables tables = test::truetype_tables();
  tables[tag] = table;
  return test::font_file(tables);
}

/// A textured triangle with a morph target, on a bone of the arm's.
test::GltfWriter face() {
  test::GltfWriter file;
  file.add_floats(3, {0, 0, 0, 1, 0, 0, 0, 1, 0});
  file.add_floats(3, {0, 0, 1, 0, 0, 1, 0, 0, 1});
  file.add_floats(2, {0, 0, 1, 0, 0, 1});
  const int view = file.add_view(bytes_in(image_file("png")));
  file.add("images", R"({"mimeType":"image/png","bufferView":)" + std::to_string(view) + "}");
  file.add("textures", R"({"source":0})");
  file.add("materials", R"({"pbrMetallicRoughness":{"baseColorTexture":{"index":0}}})");
  file.add("meshes", R"({"primitives":[{"attributes":{"POSITION":0,"TEXCOORD_0":2},"material":0,)"
                     R"("targets":[{"POSITION":1}]}],"extras":{"targetNames":["smile"]}})");
  file.add("scenes", R"({"nodes":[0]})");
  file.add("nodes", R"({"name":"elbow","children":[1]})");
  file.add("nodes", R"({"name":"mouth","mesh":0})");
  file.add_clip("Smile", {{1, "weights", {0, 0.2F}, {0, 1}}});
  return file;
}

}  // namespace

const Parts& shared_assets() {
  static const Parts assets = [] {
    Parts made{{"assets/arm.glb", test::skinned_arm().glb()},
               {"assets/face.glb", face().glb()},
               {"assets/clang.wav", sound_file(SF_FORMAT_WAV | SF_FORMAT_PCM_16)},
               {"assets/tiny.ttf", font_with("kern", test::kern_table)},
               {"assets/squire.glb", repository_file("samples/starter/assets/squire.glb")},
               {"shard.obj", repository_file("samples/gallery/content/shard.obj")}};
    for (const std::string name : {"band", "flame", "glow", "ring", "smoke", "spark"}) {
      made.push_back({"assets/" + name + ".png", image_file("png")});
    }
    return made;
  }();
  return assets;
}

Parts asset_specimens() {
  return {{"it.png", image_file("png")},
          {"it.jpg", image_file("jpg")},
          {"it.tga", image_file("tga")},
          {"it.hdr", test::encode_hdr(8, std::vector(48, 2.0F))},
          {"it.wav", sound_file(SF_FORMAT_WAV | SF_FORMAT_PCM_16)},
          {"it.flac", sound_file(SF_FORMAT_FLAC | SF_FORMAT_PCM_16)},
          {"it.mp3", sound_file(SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III)},
          {"it.ogg", sound_file(SF_FORMAT_OGG | SF_FORMAT_OPUS)},
          {"it.ttf", font_with("kern", test::kern_table)},
          {"it.ttf", font_with("GPOS", test::sample_gpos())},
          {"it.glb", test::skinned_arm().glb()},
          {"it.glb", face().glb()}};
}

}  // namespace kiln::fuzz
