// FBX, Collada, PLY and STL, and the program that reads them.
#include <fmt/core.h>

#include "bake/model/wire.h"
#include "model/inspection.h"
#include "support/gltf.h"

namespace kiln::test {
namespace {

/// In centimetres with +Z up. The triangle `Flag` has its tip 1 m up, on the bone `Pole`. In 2 s
/// the clip `Wave` moves the bone 1 m along +X, and takes the shape `Tall`, 1 m higher, from 0
/// to 1.
const std::string fbx = R"(; FBX 7.4.0 project file
FBXHeaderExtension: {
  FBXVersion: 7400
}
GlobalSettings: {
  Properties70: {
    P: "UpAxis", "int", "Integer", "",2
    P: "UpAxisSign", "int", "Integer", "",1
    P: "FrontAxis", "int", "Integer", "",1
    P: "FrontAxisSign", "int", "Integer", "",-1
    P: "CoordAxis", "int", "Integer", "",0
    P: "CoordAxisSign", "int", "Integer", "",1
    P: "UnitScaleFactor", "double", "Number", "",1
    P: "TimeMode", "enum", "", "",6
  }
}
Objects: {
  Geometry: 1, "Geometry::Flag", "Mesh" {
    Vertices: *9 { a: 0,0,0,100,0,0,0,0,100 }
    PolygonVertexIndex: *3 { a: 0,1,-3 }
    LayerElementUV: 0 {
      MappingInformationType: "ByPolygonVertex"
      ReferenceInformationType: "Direct"
      UV: *6 { a: 0,0,1,0,0,0.75 }
    }
    LayerElementMaterial: 0 {
      MappingInformationType: "AllSame"
      ReferenceInformationType: "IndexToDirect"
      Materials: *1 { a: 0 }
    }
    Layer: 0 {
      LayerElement: {
        Type: "LayerElementUV"
        TypedIndex: 0
      }
      LayerElement: {
        Type: "LayerElementMaterial"
        TypedIndex: 0
      }
    }
  }
  Model: 2, "Model::Flag", "Mesh" {
    Version: 232
  }
  Model: 3, "Model::Pole", "LimbNode" {
    Properties70: {
      P: "Lcl Translation", "Lcl Translation", "", "A",0,0,50
      P: "RotationPivot", "Vector3D", "Vector", "",0,0,0
    }
  }
  Model: 4, "Model::Hinge", "Null" {
    Properties70: {
      P: "Lcl Rotation", "Lcl Rotation", "", "A",0,0,180
      P: "RotationPivot", "Vector3D", "Vector", "",100,0,0
    }
  }
  Deformer: 5, "Deformer::", "Skin" {
    Version: 101
  }
  Deformer: 6, "SubDeformer::", "Cluster" {
    Indexes: *1 { a: 2 }
    Weights: *1 { a: 1 }
    Transform: *16 { a: 1,0,0,0,0,1,0,0,0,0,1,0,0,0,-50,1 }
    TransformLink: *16 { a: 1,0,0,0,0,1,0,0,0,0,1,0,0,0,50,1 }
  }
  Deformer: 7, "Deformer::Shapes", "BlendShape" {
    Version: 100
  }
  Deformer: 8, "SubDeformer::Tall", "BlendShapeChannel" {
    DeformPercent: 0
  }
  Geometry: 9, "Geometry::Tall", "Shape" {
    Indexes: *1 { a: 2 }
    Vertices: *3 { a: 0,0,100 }
    Normals: *3 { a: 0,0,0 }
  }
  Material: 10, "Material::Cloth", "" {
    ShadingModel: "phong"
    Properties70: {
      P: "DiffuseColor", "Color", "", "A",0.5,0.25,0
    }
  }
  Texture: 11, "Texture::Weave", "" {
    RelativeFilename: "C:\art\weave.tga"
  }
  AnimationStack: 12, "AnimStack::Wave", "" {
    Version: 100
  }
  AnimationLayer: 13, "AnimLayer::", "" {
    Version: 100
  }
  AnimationCurveNode: 14, "AnimCurveNode::T", "" {
    Version: 100
  }
  AnimationCurve: 15, "AnimCurve::", "" {
    KeyTime: *2 { a: 0,92372316000 }
    KeyValueFloat: *2 { a: 0,100 }
  }
  AnimationCurveNode: 16, "AnimCurveNode::DeformPercent", "" {
    Version: 100
  }
}
Connections: {
  C: "OO",2,0
  C: "OO",3,0
  C: "OO",4,0
  C: "OO",1,2
  C: "OO",5,1
  C: "OO",6,5
  C: "OO",3,6
  C: "OO",7,1
  C: "OO",8,7
  C: "OO",9,8
  C: "OO",10,2
  C: "OO",13,12
  C: "OO",14,13
  C: "OP",14,3, "Lcl Translation"
  C: "OP",15,14, "d|X"
  C: "OO",16,13
  C: "OP",16,8, "DeformPercent"
  C: "OP",15,16, "d|DeformPercent"
}
)";

std::string textured_fbx() {
  return edited(fbx, "Connections: {", "Connections: {\n  C: \"OP\",11,10, \"DiffuseColor\"");
}

std::string collada(std::string_view libraries, std::string_view nodes) {
  return fmt::format(
      R"(<?xml version="1.0"?><COLLADA version="1.4.1">
<asset><unit meter="0.5"/><up_axis>Z_UP</up_axis></asset>{}
<library_visual_scenes><visual_scene id="Scene">{}</visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#Scene"/></scene></COLLADA>)",
      libraries, nodes);
}

std::string collada_source(std::string_view id, std::string_view kind, int count, int stride,
                           std::string_view values, std::string_view parameters) {
  return fmt::format(R"(<source id="{0}"><{1}_array id="{0}-a" count="{2}">{3}</{1}_array>
<technique_common><accessor source="#{0}-a" count="{4}" stride="{5}">{6}</accessor>
</technique_common></source>)",
                     id, kind, count * stride, values, count, stride, parameters);
}

/// A triangle whose tip, 1 m up, has six weights. `B0` has the largest, and rises 1 m in 2 s.
std::string skinned_collada() {
  std::string binds;
  std::string bones;
  for (int bone = 0; bone < 6; ++bone) {
    binds += "1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 ";
    bones += fmt::format(R"(<node id="rig_b{0}" sid="b{0}" name="B{0}" type="JOINT">
<translate sid="at">  0 0 0 </translate></node>)",
                         bone);
  }
  constexpr std::string_view xyz = R"(<param name="X" type="float"/><param name="Y" type="float"/>)"
                                   R"(<param name="Z" type="float"/>)";
  const std::string libraries =
      R"(<library_geometries><geometry id="g"><mesh>)" +
      collada_source("p", "float", 3, 3, "0 0 0 2 0 0 0 0 2", xyz) +
      R"(<vertices id="v"><input semantic="POSITION" source="#p"/></vertices><triangles count="1">
<input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles></mesh></geometry>
</library_geometries><library_controllers><controller id="c"><skin source="#g">)" +
      collada_source("j", "Name", 6, 1, "b0 b1 b2 b3 b4 b5", R"(<param name="JOINT"/>)") +
      collada_source("m", "float", 6, 16, binds, R"(<param name="TRANSFORM" type="float4x4"/>)") +
      collada_source("w", "float", 4, 1, "0.4 0.1 0.2 0",
                     R"(<param name="WEIGHT" type="float"/>)") +
      R"(<joints><input semantic="JOINT" source="#j"/><input semantic="INV_BIND_MATRIX" source="#m"/>
</joints><vertex_weights count="3"><input semantic="JOINT" source="#j" offset="0"/>
<input semantic="WEIGHT" source="#w" offset="1"/><vcount>1 1 6</vcount>
<v>5 0 5 0 5 3 4 1 3 2 2 2 1 2 0 0</v></vertex_weights></skin></controller></library_controllers>
<library_animations><animation id="r" name="Rise">)" +
      collada_source("t", "float", 2, 1, "0 2", R"(<param name="TIME" type="float"/>)") +
      collada_source("o", "float", 2, 3, "0 0 0 0 0 2", xyz) +
      R"(<sampler id="s"><input semantic="INPUT" source="#t"/><input semantic="OUTPUT" source="#o"/>
</sampler><channel source="#s" target="rig_b0/at"/></animation></library_animations>)";
  return collada(libraries,
                 bones + R"(<node id="n" name="Flag"><instance_controller url="#c"/></node>)");
}

template <class T>
std::string bytes_of(const std::vector<T>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

std::string ply_header(std::string_view format, int vertices, int faces,
                       std::string_view more = "") {
  return fmt::format(
      "ply\nformat {} 1.0\nelement vertex {}\nproperty float x\nproperty float y\n"
      "property float z\n{}element face {}\nproperty list uchar int vertex_indices\nend_header\n",
      format, vertices, more, faces);
}

const std::string text_ply = ply_header("ascii", 3, 1) + "0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n";
const std::string binary_ply = ply_header("binary_little_endian", 3, 1) +
                               bytes_of<float>({0, 0, 0, 1, 0, 0, 0, 1, 0}) + '\3' +
                               bytes_of<int>({0, 1, 2});
const std::string text_stl =
    "solid it\nfacet normal 0 0 -1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\n"
    "endloop\nendfacet\nendsolid\n";
const std::string binary_stl = "solid" + std::string(75, ' ') + bytes_of<int>({1}) +
                               bytes_of<float>({0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0}) +
                               std::string(2, '\0');

TEST_CASE("an FBX arrives in metres with +Y up, and with no nodes but its own") {
  ModelProject project("flag.fbx", fbx);
  CHECK(is_near(project.model().bounds().max(), {1, 1, 0}));
  CHECK(is_near(front_of(project.draw()), {0, 0, 1}));
  CHECK(project.draw()[2].uv.y == 0.25F);
  CHECK(project.model().materials()[0].base_color().y == 0.25F);
  CHECK(project.sandbox().dump()["It"]["Baked"]["Sockets"].compact() ==
        R"(["Flag","Hinge","Pole"])");
  CHECK(is_near(project.socket_position("Hinge", project.pose()), {2, 0, 0}));
}

TEST_CASE("an FBX bone's space is in metres too") {
  ModelProject project("flag.fbx", fbx, "  Sockets: {tip: {Bone: Pole, Offset: [1, 0, 0]}}\n");
  CHECK(is_near(project.socket_position("tip", project.pose()), {1, 0.5F, 0}));
}

TEST_CASE("an FBX clip moves bones and shapes in seconds, and leaves unweighted vertices") {
  ModelProject project("flag.fbx", fbx);
  const std::vector<Corner> half = project.draw("Wave", 1);
  CHECK(draws_at(half, {0.5F, 1.5F, 0}));
  CHECK(draws_at(half, {1, 0, 0}));
  CHECK(draws_at(project.draw("Wave", 2), {1, 2, 0}));
}

TEST_CASE("an FBX shape needs no normals") {
  ModelProject project("flag.fbx", edited(fbx, "Normals: *3 { a: 0,0,0 }", ""));
  CHECK(draws_at(project.draw("Wave", 2), {1, 2, 0}));
}

/// A record of a binary FBX.
struct Record {
  std::string name;
  std::vector<std::string> values;
  std::vector<Record> children;

  void append_to(std::string& file) const {
    const std::size_t start = file.size();
    std::string all;
    for (const std::string& value : values) {
      all += value;
    }
    file += bytes_of<std::uint64_t>({0, values.size(), all.size()}) +
            static_cast<char>(name.size()) + name + all;
    for (const Record& child : children) {
      child.append_to(file);
    }
    file.append(children.empty() ? 0 : 25, '\0');
    file.replace(start, 8, bytes_of<std::uint64_t>({file.size()}));
  }
};

TEST_CASE("nor does a shape in a binary FBX") {
  const auto text = [](const std::string& value) {
    return 'S' + bytes_of<int>({static_cast<int>(value.size())}) + value;
  };
  const auto id = [](std::int64_t value) { return 'L' + bytes_of<std::int64_t>({value}); };
  const auto array = []<class T>(const char* name, const std::vector<T>& items) {
    const auto count = static_cast<int>(items.size());
    return Record{name,
                  {(std::is_integral_v<T> ? 'i' : 'f') + bytes_of<int>({count, 0, count * 4}) +
                   bytes_of(items)}};
  };
  const auto object = [&](const char* name, int number, const char* kind,
                          std::vector<Record> parts) {
    return Record{name, {id(number), text("It"), text(kind)}, std::move(parts)};
  };
  const Record version{"FBXVersion", {'I' + bytes_of<int>({7500})}};
  Record links{"Connections"};
  for (int child = 1; child <= 5; ++child) {
    links.children.push_back({"C", {text("OO"), id(child), id(child - 1)}});
  }
  const Record objects{
      "Objects",
      {},
      {object("Model", 1, "Mesh", {version}),
       object("Geometry", 2, "Mesh",
              {array("Vertices", std::vector<float>{0, 0, 0, 100, 0, 0, 0, 100, 0}),
               array("PolygonVertexIndex", std::vector{0, 1, -3})}),
       object("Deformer", 3, "BlendShape", {version}),
       object("Deformer", 4, "BlendShapeChannel", {version}),
       object(
           "Geometry", 5, "Shape",
           {array("Indexes", std::vector{2}), array("Vertices", std::vector<float>{0, 100, 0})})}};
  std::string file = std::string("Kaydara FBX Binary  \0\x1A\0", 23) + bytes_of<int>({7500});
  for (const Record& section : {Record{"FBXHeaderExtension", {}, {version}}, objects, links}) {
    section.append_to(file);
  }
  ModelProject project("a.fbx", file + std::string(100, '\0'));
  CHECK(project.model().morph_targets() == 1);
  CHECK(is_near(project.model().bounds().max(), {1, 1, 0}));
}

TEST_CASE("an FBX mesh needs no material") {
  CHECK(ModelProject("flag.fbx",
                     edited(fbx, R"(Type: "LayerElementMaterial")", R"(Type: "LayerElementUV")"))
            .sandbox()
            .check()
            .size() == 0);
}

TEST_CASE("a part of an FBX that Assimp skips is a warning") {
  expect({"flag.fbx", edited(fbx, "Vertices: *3 { a: 0,0,100 }", "")}, "suspicious-asset",
         "may be lost");
}

TEST_CASE("a skinned FBX mesh rests where all the nodes above it put it") {
  const auto moved = [](int id, std::string_view kind, int x) {
    return fmt::format(R"(Model: {0}, "Model::N{0}", "{1}" {{
    Properties70: {{
      P: "Lcl Translation", "Lcl Translation", "", "A",{2},0,0
    }}
)",
                       id, kind, x);
  };
  // An exporter writes where the mesh is, in the bone's space, into the cluster.
  const std::string bound = edited(fbx, "0,0,-50,1", "700,0,-50,1");
  const std::string nested = edited(
      bound, R"(Model: 2, "Model::Flag", "Mesh" {)",
      moved(20, "Null", 400) + "}\n" + moved(21, "Null", 200) + "}\n" + moved(2, "Mesh", 100));
  ModelProject project("flag.fbx", edited(nested, R"(C: "OO",2,0)",
                                          "C: \"OO\",20,0\nC: \"OO\",21,20\nC: \"OO\",2,21"));
  const std::vector<Corner> corners = project.draw();
  CHECK(corners[0].position.x == doctest::Approx(7));
  CHECK(corners[2].position.x == doctest::Approx(7));
}

TEST_CASE("UpAxis replaces what an FBX says, and Scale multiplies it") {
  ModelProject project("flag.fbx", fbx, "  UpAxis: Y\n  Scale: 3\n");
  CHECK(is_near(project.model().bounds().max(), {3, 0, 3}));
  CHECK(draws_at(project.draw("Wave", 2), {3, 0, 6}));
}

TEST_CASE("a missing texture is a warning, and is taken up once it is there") {
  for (const char* place : {"art/weave.tga", "art/textures/weave.tga", "art/flag.fbm/weave.tga"}) {
    ModelProject project("art/flag.fbx", textured_fbx());
    expect(project, "missing-asset-part", "weave.tga");
    project.sandbox().build();
    project.sandbox().write(place, two_pixels);
    CHECK(project.sandbox().check().size() == 0);
    REQUIRE(project.model().images().size() == 1);
    CHECK(project.model().images()[0].width() == 2);
    CHECK(project.model().materials()[0].base_color().y == 1);
  }
}

TEST_CASE("a texture within an FBX needs no file") {
  const std::string video = fmt::format(
      "Objects: {{\n  Video: 20, \"Video::Weave\", \"Clip\" {{\n"
      "    RelativeFilename: \"C:\\art\\weave.tga\"\n    Content: , \"{}\"\n  }}",
      two_pixels_base64);
  ModelProject project("flag.fbx", edited(edited(textured_fbx(), "Objects: {", video),
                                          "Connections: {", "Connections: {\n  C: \"OO\",20,11"));
  CHECK(project.sandbox().check().size() == 0);
  REQUIRE(project.model().images().size() == 1);
  CHECK(project.model().images()[0].width() == 2);
}

TEST_CASE("a Collada skin keeps its names, its four largest weights, and its clip in seconds") {
  ModelProject project("flag.dae", skinned_collada());
  CHECK(is_near(project.model().bounds().max(), {1, 1, 0}));
  const Json clips = project.sandbox().dump()["It"]["Baked"]["Animations"];
  CHECK_MESSAGE(clips["Rise"].number() == 2, clips.compact());
  CHECK(is_near(project.socket_position("B0", project.pose("Rise", 1)), {0, 0.5F, 0}));
  CHECK(draws_at(project.draw("Rise", 2), {0, 1.4F, 0}));
}

TEST_CASE("a Collada skin's bind shape applies") {
  ModelProject project("flag.dae", edited(skinned_collada(), R"(<skin source="#g">)",
                                          R"(<skin source="#g"><bind_shape_matrix>
3 0 0 0 0 3 0 0 0 0 3 0 0 0 0 1</bind_shape_matrix>)"));
  CHECK(is_near(project.model().bounds().max(), {3, 3, 0}));
}

TEST_CASE("a Collada file of cameras alone gains no mesh") {
  expect({"a.dae", collada(R"(<library_cameras><camera id="c"><optics><technique_common>
<perspective><yfov>40</yfov></perspective></technique_common></optics></camera></library_cameras>)",
                           R"(<node id="Eye"><instance_camera url="#c"/></node>)")},
         "invalid-asset", "no triangles");
}

TEST_CASE("PLY and STL bake alike however they were saved") {
  std::string windows_ply;
  std::string wide_ply = "\xFF\xFE";
  for (const char letter : text_ply) {
    wide_ply += {letter, '\0'};
    windows_ply += letter == '\n' ? "\r\n" : std::string(1, letter);
  }
  const std::string mark = "\xEF\xBB\xBF";
  for (const auto& [name, bytes] : std::vector<std::pair<std::string, std::string>>{
           {"a.ply", text_ply},
           {"a.ply", text_ply.substr(0, text_ply.size() - 1)},
           {"a.ply", mark + windows_ply},
           {"a.ply", wide_ply},
           {"a.PLY", binary_ply},
           {"a.stl", mark + text_stl},
           {"模型 1.stl", binary_stl}}) {
    CAPTURE(bytes);
    ModelProject project(name, bytes);
    const std::vector<Corner> corners = project.draw();
    REQUIRE(corners.size() == 3);
    CHECK(is_near(corners[1].position, {1, 0, 0}));
    CHECK(is_near(corners[1].normal, {0, 0, 1}));
  }
}

TEST_CASE("vertices that differ in colour alone are not welded") {
  ModelProject project(
      "a.ply",
      ply_header("ascii", 4, 2, "property uchar red\nproperty uchar green\nproperty uchar blue\n") +
          "0 0 0 255 0 0\n1 0 0 0 0 0\n0 1 0 0 0 0\n0 0 0 0 255 0\n3 0 1 2\n3 3 1 2\n");
  CHECK(project.model().vertices() == 4);
  CHECK(project.draw()[0].color.x + project.draw()[3].color.x == 1);
}

TEST_CASE("a file that is cut short is an error, and never a part of a model") {
  for (const auto& [name, whole] :
       {std::pair("a.ply", text_ply), std::pair("a.ply", binary_ply), std::pair("a.stl", text_stl),
        std::pair("a.stl", binary_stl), std::pair("a.fbx", fbx),
        std::pair("a.dae", skinned_collada())}) {
    for (std::size_t lost = 2; lost < whole.size(); lost += 1 + lost / 3) {
      CAPTURE(lost);
      expect({name, whole.substr(0, whole.size() - lost)}, "invalid-asset", name);
    }
  }
  const std::string header("Kaydara FBX Binary  \0\x1A\0\xE8\x1C\0\0", 27);
  expect({"a.fbx", header + bytes_of<int>({5000, 0, 0})}, "invalid-asset", "cut short");
}

TEST_CASE("absurd and mislabelled files are named for what they are") {
  constexpr std::string_view invalid = "invalid-asset";
  expect({"a.ply", edited(text_ply, "vertex 3", "vertex 4000000000")}, invalid, "of 4000000000");
  expect({"a.ply", edited(text_ply, "1 0 0", "inf 0 0")}, invalid, "infinite");
  expect({"a.ply", edited(text_ply, "3 0 1 2", "3 0 1 9")}, invalid, "vertex that is not there");
  expect({"a.stl", edited(text_stl, "1 0 0", "nan 0 0")}, invalid, "NaN");
  expect({"a.fbx", skinned_arm().glb()}, invalid, "looks like a GLB file");
  expect({"a.glb", fbx}, invalid, "give it the extension `.fbx`");
  expect({"a.dae", ""}, invalid, "is empty");
  expect({"a.usdz", "PK"}, "unsupported-asset", "export the model as");
}

TEST_CASE("a file that makes Assimp ask for too much memory is refused") {
  expect({"a.off", "OFF\n400000000 400000000 0\n0 0 0\n"}, "limit-exceeded", "MB to read");
}

TEST_CASE("an answer of the helper that is cut short is not believed") {
  model::wire::ImportedScene scene{.warnings = {"one"}};
  scene.model.nodes.push_back({.name = "root", .morph_weights = {1, 2}});
  const std::string whole = model::wire::encode(scene);
  CHECK(model::wire::decode<decltype(scene)>(whole).value_or(decltype(scene)()).warnings ==
        scene.warnings);
  for (std::size_t size = 0; size < whole.size(); ++size) {
    CHECK(!model::wire::decode<decltype(scene)>(whole.substr(0, size)).has_value());
  }
}

}  // namespace
}  // namespace kiln::test
