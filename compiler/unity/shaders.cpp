#include "unity/shaders.h"

#include <algorithm>

#include "source/path.h"
#include "source/system.h"
#include "source/text_file.h"

namespace kiln::unity {
namespace {

struct KnownShader {
  std::string_view key;  ///< The id of a built-in shader, or the guid of one in a package.
  std::string_view name;
  std::string_view properties;
  std::string_view state;  ///< The two factors of its blending, and its culling.
  bool is_lit = false;
};

constexpr std::string_view tinted = "_MainTex _TintColor";
constexpr std::string_view colored = "_MainTex _Color";
constexpr std::string_view standard = "_MainTex _Color _Cutoff _BumpMap _BlendOp";
constexpr std::string_view universal = "_BaseMap _BaseColor _Cutoff _BumpMap _BlendOp";
constexpr std::string_view adds = "SrcAlpha One Off";
constexpr std::string_view blends = "SrcAlpha OneMinusSrcAlpha Off";
constexpr std::string_view multiplies = "Zero SrcColor Off";
constexpr std::string_view covers = "One Zero Back";
constexpr std::string_view as_set = "[_SrcBlend] [_DstBlend] [_Cull]";

constexpr KnownShader known_shaders[] = {
    {"7", "Legacy Shaders/Diffuse", colored, covers, true},
    {"30", "Legacy Shaders/Transparent/Diffuse", colored, "SrcAlpha OneMinusSrcAlpha Back", true},
    {"45", "Standard (Specular setup)", standard, "[_SrcBlend] [_DstBlend] Back", true},
    {"46", "Standard", standard, "[_SrcBlend] [_DstBlend] Back", true},
    {"200", "Particles/Additive", tinted, adds},
    {"201", "Particles/~Additive-Multiply", tinted, "One OneMinusSrcAlpha Off"},
    {"202", "Particles/Additive (Soft)", "_MainTex", "One OneMinusSrcColor Off"},
    {"203", "Particles/Alpha Blended", tinted, blends},
    {"205", "Particles/Multiply", "_MainTex", multiplies},
    {"206", "Particles/Multiply (Double)", "_MainTex", "DstColor SrcColor Off"},
    {"207", "Particles/Alpha Blended Premultiply", "_MainTex", "One OneMinusSrcAlpha Off"},
    {"208", "Particles/VertexLit Blended", "_MainTex", blends, true},
    {"209", "Particles/Anim Alpha Blended", tinted, blends},
    {"210", "Particles/Standard Surface", standard, as_set, true},
    {"211", "Particles/Standard Unlit", standard, as_set},
    {"10703", "Mobile/Diffuse", "_MainTex", covers, true},
    {"10720", "Mobile/Particles/Additive", "_MainTex", adds},
    {"10721", "Mobile/Particles/Alpha Blended", "_MainTex", blends},
    {"10722", "Mobile/Particles/VertexLit Blended", "_MainTex", blends, true},
    {"10723", "Mobile/Particles/Multiply", "_MainTex", multiplies},
    {"10750", "Unlit/Transparent", "_MainTex", "SrcAlpha OneMinusSrcAlpha Back"},
    {"10751", "Unlit/Transparent Cutout", "_MainTex _Cutoff", covers},
    {"10752", "Unlit/Texture", "_MainTex", covers},
    {"10753", "Sprites/Default", colored, blends},
    {"10755", "Unlit/Color", "_Color", covers},
    {"10760", "UI/Unlit/Transparent", colored, blends},
    {"10770", "UI/Default", colored, blends},
    {"0406db5a14f94604a8c57ccfbc9f3b46", "URP/Particles/Unlit", universal, as_set},
    {"b7839dad95683814aa64166edc107ae2", "URP/Particles/Lit", universal, as_set, true},
    {"8516d7a69675844a7a0b7095af7c46af", "URP/Particles/Simple Lit", universal, as_set, true},
    {"650dd9526735d5b46b79224bc6e94025", "URP/Unlit", universal, as_set},
    {"933532a4fcc9baf4fa0491de14d08ed7", "URP/Lit", universal, as_set, true},
    {"8d2bb70cbf9db8d4da26e15b26e74248", "URP/Simple Lit", universal, as_set, true},
};

/// The words of ShaderLab: a string keeps its quotes and `[_Name]` its brackets, other punctuation
/// is a word of its own, and comments are left out.
std::vector<std::string_view> shader_words(std::string_view text) {
  constexpr std::string_view breaks = " \t\r\n(){},=\"[/";
  std::vector<std::string_view> words;
  while (!text.empty()) {
    const auto through = [&](std::string_view end, std::size_t from) {
      return std::min(text.find(end, from), text.size()) + end.size();
    };
    const bool is_comment = text.starts_with("//") || text.starts_with("/*");
    const std::size_t size = text.starts_with("//")   ? through("\n", 2)
                             : text.starts_with("/*") ? through("*/", 2)
                             : text.starts_with('"')  ? through("\"", 1)
                             : text.starts_with('[')
                                 ? through("]", 1)
                                 : std::max<std::size_t>(text.find_first_of(breaks), 1);
    if (!is_comment && static_cast<unsigned char>(text[0]) > ' ') {
      words.push_back(text.substr(0, size));
    }
    text.remove_prefix(std::min(size, text.size()));
  }
  return words;
}

Shader from_table(const KnownShader& known) {
  const std::vector<std::string_view> properties = shader_words(known.properties);
  const std::vector<std::string_view> state = shader_words(known.state);
  return {.name = std::string(known.name),
          .is_custom = false,
          .properties = std::vector<std::string>(properties.begin(), properties.end()),
          .source_factor = StateWord(state[0]),
          .target_factor = StateWord(state[1]),
          .culling = StateWord(state[2]),
          .doubles_tint = true,
          .is_lit = known.is_lit,
          .clips = known.name.ends_with("Cutout")};
}

/// A Shader Graph is JSON, whose target says how it blends.
Shader read_shader_graph(std::string_view text, std::string_view name) {
  const auto setting = [&](std::string_view key) {
    const std::size_t at = text.find(fmt::format("\"{}\": ", key));
    return at == std::string_view::npos ? "" : text.substr(at + key.size() + 4, 1);
  };
  Shader shader{.name = "Shader Graphs/" + std::string(name.substr(0, name.rfind('.')))};
  const auto blend = [&](std::string_view source, std::string_view target) {
    shader.source_factor = source;
    shader.target_factor = target;
  };
  const std::string_view mode = setting("m_AlphaMode");
  if (mode.empty() || setting("m_AllowMaterialOverride") == "t") {
    return shader;
  }
  if (setting("m_SurfaceType") == "0") {
    blend("One", "Zero");
    shader.clips = setting("m_AlphaClip") == "t";
  } else if (mode == "2") {
    blend("SrcAlpha", "One");
  } else if (mode == "3") {
    blend("DstColor", "Zero");
  } else {
    blend(mode == "1" ? "One" : "SrcAlpha", "OneMinusSrcAlpha");
  }
  return shader;
}

}  // namespace

Shader read_shader_source(std::string_view text) {
  std::vector<std::string_view> words = shader_words(text);
  const std::size_t count = words.size();
  constexpr std::size_t lookahead = 10;
  words.resize(count + lookahead);
  Shader shader{.properties = std::vector<std::string>(), .culling = ""};
  bool in_program = false;
  bool in_properties = true;
  for (std::size_t at = 0; at < count; ++at) {
    const std::string word = lower_case(words[at]);
    if (word.starts_with("cg") || word.starts_with("hlsl") || word.starts_with("end")) {
      in_program = word.ends_with("program") || word.ends_with("include") ||
                   (in_program && word != "endcg" && word != "endhlsl");
    }
    in_properties &= word != "subshader" && word != "category";
    if (in_program) {
      shader.is_lit |= word == "#pragma" && words[at + 1] == "surface";
      shader.clips |= word == "clip" || word.starts_with("alphatest:");
      if (shader.source_factor.empty() && (word.starts_with("alpha:") || word == "alpha") &&
          shader.is_lit) {
        shader.source_factor = "SrcAlpha";
        shader.target_factor = "OneMinusSrcAlpha";
      }
    } else if (word == "shader" && shader.name.empty() && words[at + 1].size() > 2) {
      shader.name = words[at + 1].substr(1, words[at + 1].size() - 2);
    } else if (in_properties && words[at + 1] == "(" && words[at + 2].starts_with('"')) {
      shader.properties->emplace_back(words[at]);
      // `_TintColor ("Tint", Color) = (0.5, ...` marks a descendant of the built-in shaders.
      shader.doubles_tint |=
          word == "_tintcolor" && (words[at + 8] == "0.5" || words[at + 8] == ".5");
    } else if (word == "blend" && shader.source_factor.empty() &&
               lower_case(words[at + 1]) != "off") {
      shader.source_factor = words[at + 1];
      shader.target_factor = words[at + 2];
    } else if (word == "cull" && shader.culling.empty()) {
      shader.culling = words[at + 1];
    }
  }
  if (shader.source_factor.empty()) {
    shader.source_factor = "One";
    shader.target_factor = "Zero";
  }
  return shader;
}

Shader describe_shader(const Reference& reference, const AssetDatabase& database) {
  const std::string key = reference.is_built_in() ? std::to_string(reference.id) : reference.guid;
  if (const auto* known = std::ranges::find(known_shaders, key, &KnownShader::key);
      known != std::end(known_shaders)) {
    return from_table(*known);
  }
  const std::string path = database.path_of(reference.guid);
  system::FileContent content = system::read_file(path, max_text_file_size);
  if (!content.bytes) {
    return {};
  }
  // Comments in a legacy encoding are common, and the words that matter are ASCII.
  SourceFile file;
  Diagnostics unheard;
  const std::string& text = decode_text(*content.bytes, file, unheard) ? file.text : *content.bytes;
  if (extension_of(path) == ".shadergraph") {
    return read_shader_graph(text, file_name_of(path));
  }
  Shader shader = read_shader_source(text);
  return shader.name.empty() ? Shader() : shader;
}

}  // namespace kiln::unity
