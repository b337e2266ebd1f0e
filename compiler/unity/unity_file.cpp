#include "unity/unity_file.h"

#include <algorithm>
#include <charconv>
#include <unordered_set>

#include "source/lines.h"
#include "source/stand_ins.h"
#include "source/text_file.h"
#include "source/tree_builder.h"
#include "source/yaml_outline.h"
#include "source/yaml_parser.h"

namespace kiln::unity {
namespace {

/// The rest are skipped unread: scripts' data is large, and is not always YAML.
constexpr std::string_view parsed_types[] = {
    "GameObject", "Light",          "Material",       "Mesh",
    "MeshFilter", "MeshRenderer",   "ParticleSystem", "ParticleSystemRenderer",
    "Prefab",     "PrefabInstance", "RectTransform",  "SkinnedMeshRenderer",
    "Transform"};

constexpr std::string_view resave_help =
    "restore it from version control, or open it in Unity and save it again";

/// Reads a part of a file. Unlike `read_yaml`, it lets keys repeat, as old materials' do, and knows
/// no aliases, which Unity never writes.
class DocumentReader {
 public:
  DocumentReader(Span whole, Arena& arena, Diagnostics& diagnostics)
      : whole_(whole),
        arena_(arena),
        diagnostics_(diagnostics),
        respelled_(respell_for_libyaml(whole.text())),
        parser_(respelled_.empty() ? whole.text() : respelled_) {}

  /// The one mapping that the text is; null after an error.
  const Node* read() {
    while (parser_.event().type != YAML_STREAM_END_EVENT) {
      if (!parser_.advance()) {
        const YamlFailure failure = parser_.failure();
        return refuse(place(failure.offset, failure.offset), failure.problem);
      }
      const Span span = place(parser_.offset_of(parser_.event().start_mark),
                              parser_.offset_of(parser_.event().end_mark));
      if (const std::string_view fault = take_event(span); !fault.empty()) {
        return refuse(span, fault);
      }
    }
    return finished_.size() == 1 && finished_[0]->is_mapping()
               ? finished_[0]
               : refuse(place(0, 0), "expected one mapping of `key: value` lines");
  }

 private:
  struct Open {
    Node node;
    std::size_t first_child;
  };

  Span place(std::size_t begin, std::size_t end) const {
    const std::size_t size = whole_.text().size();
    return span_in(*whole_.file, whole_.begin + std::min(begin, size),
                   whole_.begin + std::min(end, size));
  }

  const Node* refuse(Span span, std::string_view cause) {
    diagnostics_.report(Code::invalid_prefab, span, "the file is damaged: {}", cause).help =
        resave_help;
    return nullptr;
  }

  /// Returns what is wrong, if anything is.
  std::string_view take_event(Span span) {
    switch (const yaml_event_type_t type = parser_.event().type) {
      case YAML_SCALAR_EVENT:
        take_scalar(span);
        return "";
      case YAML_ALIAS_EVENT:
        return "found an alias, which Unity does not write";
      case YAML_SEQUENCE_START_EVENT:
      case YAML_MAPPING_START_EVENT:
        open_.push_back(
            {{.kind = type == YAML_MAPPING_START_EVENT ? Node::Kind::mapping : Node::Kind::sequence,
              .span = span},
             finished_.size()});
        return open_.size() > max_nesting ? "its values are nested too deeply" : "";
      case YAML_SEQUENCE_END_EVENT:
      case YAML_MAPPING_END_EVENT:
        close();
        return "";
      default:
        return "";
    }
  }

  void take_scalar(Span span) {
    const auto& scalar = parser_.event().data.scalar;
    const std::string_view text(reinterpret_cast<const char*>(scalar.value), scalar.length);
    Node node{.quoted = scalar.style != YAML_PLAIN_SCALAR_STYLE, .span = span, .text = span.text()};
    if (text != node.text) {
      node.text =
          respelled_.empty() ? arena_.copy_text(text) : arena_.copy_text(without_padding(text));
    }
    finished_.push_back(arena_.make(node));
  }

  void close() {
    auto [node, first_child] = open_.back();
    open_.pop_back();
    const auto children = std::span<const Node* const>(finished_).subspan(first_child);
    if (node.is_sequence()) {
      node.items = arena_.copy(children);
    } else {
      const std::span<Pair> pairs = arena_.make_array<Pair>(children.size() / 2);
      for (std::size_t index = 0; index < pairs.size(); ++index) {
        pairs[index] = {children[2 * index], children[2 * index + 1]};
      }
      node.pairs = pairs;
    }
    finished_.resize(first_child);
    finished_.push_back(arena_.make(node));
  }

  Span whole_;
  Arena& arena_;
  Diagnostics& diagnostics_;
  std::string respelled_;
  YamlParser parser_;
  std::vector<Open> open_;
  std::vector<const Node*> finished_;
};

/// A serialized file opens with big-endian sizes and a small version; a bundle with its name.
bool is_binary(std::string_view bytes) {
  using namespace std::string_view_literals;
  const bool has_version = bytes.size() >= 20 && bytes.substr(8, 3) == "\0\0\0"sv &&
                           bytes[0] == '\0' && bytes.substr(0, 4) != "\0\0\xfe\xff"sv;
  return has_version || bytes.starts_with("UnityFS");
}

/// Gives `file` its text, unless the bytes are something else.
bool take_text(std::string bytes, SourceFile& file, Diagnostics& diagnostics) {
  const auto refuse = [&](std::size_t offset, std::string message, std::string_view help) {
    diagnostics.add(Code::invalid_prefab, span_in(file, offset, offset), std::move(message)).help =
        help;
    return false;
  };
  if (is_lfs_pointer(bytes)) {
    return refuse(0, "the file is only a Git LFS pointer", lfs_pointer_help);
  }
  const bool has_zeros = bytes.find('\0') != std::string::npos;
  Diagnostics encoding;
  const bool decoded = !is_binary(bytes) && decode_text(std::move(bytes), file, encoding);
  if (has_zeros && (!decoded || file.text.find('\0') != std::string::npos)) {
    file.text.clear();
    return refuse(0, "the file is saved in Unity's binary form, and only text can be imported",
                  "in Unity, set Edit > Project Settings > Editor > Asset Serialization > Mode to "
                  "Force Text, then save the project");
  }
  if (const auto marker = find_conflict_marker(file.text)) {
    return refuse(*marker, "the file has an unresolved merge conflict", merge_conflict_help);
  }
  diagnostics.append(std::move(encoding));
  return decoded;
}

/// Where the next line that starts with `---` begins, or the end of the text.
std::size_t next_header(std::string_view text, std::size_t from) {
  for (std::size_t at = text.find("---", from); at != std::string_view::npos;
       at = text.find("---", at + 3)) {
    if (at == 0 || text[at - 1] == '\n' || text[at - 1] == '\r') {
      return at;
    }
  }
  return text.size();
}

/// `whole` runs from the object's `---` to the next.
std::optional<StoredObject> read_object(Span whole, Arena& arena, Diagnostics& diagnostics) {
  const std::string_view text = whole.text();
  const auto end_of = [&](std::size_t found) { return std::min(found, text.size()); };
  const std::size_t header_end = end_of(text.find_first_of("\r\n"));
  const std::string_view header = text.substr(0, header_end);
  const std::string_view anchor = header.substr(std::min(header.find('&'), header_end - 1) + 1);
  const std::optional<std::int64_t> id =
      parse_file_id(anchor.substr(0, anchor.find_first_of(" \t")));
  const std::size_t type_begin = end_of(text.find_first_not_of(" \t\r\n", header_end));
  const std::size_t type_end = end_of(text.find_first_of(":\r\n", type_begin));
  const auto place = [&](std::size_t begin, std::size_t end) {
    return span_in(*whole.file, whole.begin + begin, whole.begin + end);
  };
  const auto refuse = [&](std::string_view cause) {
    diagnostics.report(Code::invalid_prefab, place(0, header_end), "the file is damaged: {}", cause)
        .help = resave_help;
    return std::nullopt;
  };
  if (!id || header.find("!u!") == std::string_view::npos) {
    return refuse("an object must begin with a line like `--- !u!1 &1234`");
  }
  if (!text.substr(type_end).starts_with(':')) {
    return refuse("this object has no type on the next line");
  }
  const Span type = place(type_begin, type_end);
  StoredObject object{*id, type.text(), type, anchor.find("stripped") != std::string_view::npos};
  if (!object.stripped && std::ranges::count(parsed_types, object.type) == 0) {
    object.body = arena.make(Node{.kind = Node::Kind::mapping, .span = type});
    return object;
  }
  const Node* document = DocumentReader(place(header_end, text.size()), arena, diagnostics).read();
  if (document == nullptr) {
    return std::nullopt;
  }
  if (document->pairs.size() != 1 || !document->pairs[0].value->is_mapping()) {
    return refuse("this object's properties are missing, or are not indented under its type");
  }
  object.body = document->pairs[0].value;
  return object;
}

}  // namespace

std::optional<std::int64_t> parse_file_id(std::string_view text) {
  std::int64_t id = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), id);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(id)
                                                                  : std::nullopt;
}

std::optional<std::vector<StoredObject>> read_unity_file(std::string bytes, SourceFile& file,
                                                         Arena& arena, Diagnostics& diagnostics) {
  if (!take_text(std::move(bytes), file, diagnostics)) {
    return std::nullopt;
  }
  const std::string_view text = file.text;
  if (text.find("!u!") == std::string_view::npos || next_header(text, 0) == text.size()) {
    diagnostics.report(Code::invalid_prefab, {&file}, "the file holds no objects of Unity's").help =
        "a prefab begins with `%YAML 1.1`, and each object with a line like `--- !u!1 &1234`";
    return std::nullopt;
  }
  std::vector<StoredObject> objects;
  std::unordered_set<std::int64_t> ids;
  for (std::size_t begin = next_header(text, 0); begin < text.size();) {
    const std::size_t end = next_header(text, begin + 3);
    const auto object = read_object(span_in(file, begin, end), arena, diagnostics);
    if (!object) {
      return std::nullopt;
    }
    if (!ids.insert(object->id).second) {
      diagnostics
          .report(Code::invalid_prefab, object->span,
                  "the file is damaged: two objects have the id {}", object->id)
          .help = resave_help;
      return std::nullopt;
    }
    objects.push_back(*object);
    begin = end;
  }
  return objects;
}

const Node* read_meta_file(std::string bytes, SourceFile& file, Arena& arena,
                           Diagnostics& diagnostics) {
  return take_text(std::move(bytes), file, diagnostics)
             ? DocumentReader(span_in(file, 0, file.text.size()), arena, diagnostics).read()
             : nullptr;
}

}  // namespace kiln::unity
