#include "diagnostics/sarif.h"

#include <algorithm>
#include <vector>

#include "diagnostics/render.h"

namespace kiln {
namespace {

constexpr JsonWriter::Flow on_one_line = JsonWriter::Flow::line;

/// A relative reference, or a `file` URI if `path` is absolute.
std::string uri_of(std::string_view path) {
  std::string uri = path.starts_with('/') ? "file://" : "";
  for (const char letter : path) {
    const bool is_plain = (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
                          (letter >= '-' && letter <= '9') || letter == '_' || letter == '~';
    if (is_plain) {
      uri += letter;
    } else {
      uri += fmt::format("%{:02X}", static_cast<unsigned char>(letter));
    }
  }
  return uri;
}

/// In SARIF, `{0}` in a message is a placeholder and `[text](target)` is a link.
std::string literal_message(std::string_view text) {
  const bool resembles_link = text.find("](") != std::string_view::npos;
  std::string result;
  for (const char letter : text) {
    if (letter == '{' || letter == '}') {
      result += letter;
    } else if (resembles_link && (letter == '[' || letter == ']' || letter == '\\')) {
      result += '\\';
    }
    result += letter;
  }
  return result;
}

std::vector<Code> codes_in(std::span<const ProjectDiagnostics> projects) {
  std::vector<Code> codes;
  for (const ProjectDiagnostics& project : projects) {
    for (const Diagnostic& diagnostic : project.diagnostics->all()) {
      if (std::ranges::find(codes, diagnostic.code) == codes.end()) {
        codes.push_back(diagnostic.code);
      }
    }
  }
  return codes;
}

class SarifWriter {
 public:
  std::string write(std::span<const ProjectDiagnostics> projects, const SarifTool& tool) {
    rules_ = codes_in(projects);
    json_.begin_object().key("$schema").text(
        "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/"
        "sarif-schema-2.1.0.json");
    json_.key("version").text("2.1.0").key("runs").begin_array().begin_object();
    write_tool(tool);
    json_.key("invocations").begin_array(on_one_line).begin_object();
    json_.key("executionSuccessful").boolean(tool.ran_to_end).end().end();
    json_.key("columnKind").text("unicodeCodePoints");
    json_.key("newlineSequences").begin_array(on_one_line).text("\r\n").text("\n").text("\r").end();
    json_.key("results").begin_array();
    for (const ProjectDiagnostics& project : projects) {
      path_prefix_ = project.path_prefix;
      for (const Diagnostic& diagnostic : project.diagnostics->all()) {
        write_result(diagnostic);
      }
    }
    return json_.end().end().end().end().output();
  }

 private:
  void write_tool(const SarifTool& tool) {
    json_.key("tool").begin_object().key("driver").begin_object();
    json_.key("name").text("kiln").key("version").text(tool.version).key("rules").begin_array();
    for (const Code code : rules_) {
      const CodePage page = tool.page_of(code);
      json_.begin_object().key("id").text(code_name(code));
      write_message("shortDescription", page.summary);
      json_.key("help").begin_object();
      json_.key("text").text(fmt::format("Run `kiln explain {}`.", code_name(code)));
      json_.key("markdown").text(page.markdown).end();
      json_.key("defaultConfiguration").begin_object(on_one_line);
      json_.key("level").text(severity_name(default_severity(code))).end().end();
    }
    json_.end().end().end();
  }

  void write_result(const Diagnostic& diagnostic) {
    json_.begin_object().key("ruleId").text(code_name(diagnostic.code));
    json_.key("ruleIndex").number(std::ranges::find(rules_, diagnostic.code) - rules_.begin());
    json_.key("level").text(severity_name(diagnostic.severity));
    write_message("message", message_with_help(diagnostic));
    if (diagnostic.span) {
      json_.key("locations").begin_array().begin_object(on_one_line);
      write_place(diagnostic.span);
      json_.end().end();
    }
    if (!diagnostic.related.empty()) {
      write_related(diagnostic.related);
    }
    if (diagnostic.fix) {
      write_fix(*diagnostic.fix);
    }
    json_.end();
  }

  void write_related(const std::vector<Related>& related) {
    json_.key("relatedLocations").begin_array();
    for (std::size_t index = 0; index < related.size(); ++index) {
      json_.begin_object(on_one_line).key("id").number(index);
      if (related[index].span) {
        write_place(related[index].span);
      }
      write_message("message", related[index].message);
      json_.end();
    }
    json_.end();
  }

  void write_fix(const Fix& fix) {
    json_.key("fixes").begin_array().begin_object();
    write_message("description", fmt::format("replace {} with {}", quote(fix.span.text()),
                                             quote(fix.replacement)));
    json_.key("artifactChanges").begin_array().begin_object(on_one_line);
    write_file(*fix.span.file);
    json_.key("replacements").begin_array().begin_object();
    write_region("deletedRegion", fix.span);
    json_.key("insertedContent").begin_object().key("text").text(fix.replacement).end();
    json_.end().end().end().end().end().end();
  }

  void write_place(Span span) {
    json_.key("physicalLocation").begin_object();
    write_file(*span.file);
    write_region("region", span);
    json_.end();
  }

  void write_file(const SourceFile& file) {
    json_.key("artifactLocation").begin_object();
    json_.key("uri").text(uri_of(path_prefix_ + file.path)).end();
  }

  void write_region(std::string_view key, Span span) {
    const Position begin = locator_.locate(span);
    const Position end = locator_.locate_end(span);
    json_.key(key).begin_object();
    json_.key("startLine").number(begin.line).key("startColumn").number(begin.column);
    json_.key("endLine").number(end.line).key("endColumn").number(end.column).end();
  }

  void write_message(std::string_view key, std::string_view text) {
    json_.key(key).begin_object(on_one_line).key("text").text(literal_message(text)).end();
  }

  JsonWriter json_;
  Locator locator_;
  std::vector<Code> rules_;
  std::string path_prefix_;
};

}  // namespace

std::string render_sarif(std::span<const ProjectDiagnostics> projects, const SarifTool& tool) {
  return SarifWriter().write(projects, tool);
}

}  // namespace kiln
