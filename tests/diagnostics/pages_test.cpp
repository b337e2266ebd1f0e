// Runs the examples of docs/diagnostics/, whose README gives their form, and `kiln explain`.
#include <doctest/doctest.h>

#include <filesystem>
#include <map>
#include <sstream>

#include "cli/pages.h"
#include "source/embedded.h"
#include "source/path.h"
#include "support/sandbox.h"

namespace kiln::test {
namespace {

/// The text of each file by its path. The commands are under the empty path.
using Example = std::map<std::string, std::string>;

std::vector<std::string> split(std::string_view text, char separator) {
  std::istringstream stream{std::string(text)};
  std::vector<std::string> parts;
  for (std::string part; std::getline(stream, part, separator);) {
    parts.push_back(part);
  }
  return parts;
}

/// `example` with the fenced blocks of `section` laid over it.
Example read_example(std::string_view section, Example example) {
  std::string* block = nullptr;
  for (const std::string& line : split(section, '\n')) {
    if (block == nullptr && line.starts_with("```")) {
      block = &example[line == "```sh" ? "" : line.substr(line.find(' ') + 1)];
      block->clear();
    } else if (line == "```") {
      block = nullptr;
    } else if (block != nullptr) {
      *block += line + '\n';
    }
  }
  std::erase_if(example, [](const auto& file) { return file.second == "<deleted>\n"; });
  return example;
}

/// What `<marker>` stands for, if it is one.
std::optional<std::string> meaning_of(const std::string& marker) {
  if (marker.starts_with("byte ")) {
    return std::string(1, static_cast<char>(std::stoi(split(marker, ' ')[1], nullptr, 16)));
  }
  constexpr std::string_view times = " times ";
  const std::size_t at = marker.find(times);
  if (at == std::string::npos || marker.find_first_not_of("0123456789") != at) {
    return std::nullopt;
  }
  std::string text;
  for (int count = std::stoi(marker); count > 0; --count) {
    text += marker.substr(at + times.size());
  }
  return text;
}

std::string bytes_of(std::string text) {
  for (const EmbeddedFile& file : starter_files()) {
    if (text == fmt::format("<copy of {}>\n", file.name)) {
      return std::string(file.bytes);
    }
  }
  for (std::size_t at = text.find('<'); at != std::string::npos; at = text.find('<', at + 1)) {
    const std::size_t length = text.find('>', at) - at;
    if (const auto meaning = meaning_of(text.substr(at + 1, length - 1))) {
      text.replace(at, length + 1, *meaning);
    }
  }
  return text;
}

void write_example(const Example& example, const Sandbox& project) {
  for (const auto& [path, text] : example) {
    for (const EmbeddedFile& file : starter_files()) {
      if (file.name.starts_with("assets/") && !text.starts_with("<copy of") &&
          lower_case(text).find(file.name) != std::string::npos) {
        project.write(file.name, file.bytes);
      }
    }
    if (!path.empty()) {
      project.write(path, bytes_of(text));
    }
  }
}

/// Runs the example's commands in a folder of its own, and returns the outcome of the last.
Outcome run_example(const Example& example, const std::string& format) {
  const Sandbox project;
  write_example(example, project);
  const std::filesystem::path before = std::filesystem::current_path();
  std::filesystem::current_path(project.path());
  Outcome outcome;
  for (const std::string& line :
       split(example.contains("") ? example.at("") : "kiln check", '\n')) {
    std::vector<std::string> words = split(fmt::format("{} --format {}", line, format), ' ');
    outcome = run_kiln({words.begin() + 1, words.end()});
  }
  const std::string folder = std::filesystem::current_path().string() + '/';
  std::filesystem::current_path(before);
  if (const std::size_t at = outcome.err.find(folder); at != std::string::npos) {
    outcome.err.erase(at, folder.size());
  }
  return outcome;
}

std::string codes_given_by(const Example& example) {
  std::string codes;
  for (const Json& each : run_example(example, "json").json()["diagnostics"].items()) {
    codes += (codes.empty() ? "" : " ") + each["code"].text();
  }
  return codes;
}

void check_page(Code code) {
  const std::string name(code_name(code));
  INFO("docs/diagnostics/", name, ".md");
  const auto [summary, page] = page_of(code);
  const std::size_t wrong_at = page.find("\n## Wrong\n");
  const std::size_t mended_at = page.find("\n## Mended\n");
  const bool has_form = page.starts_with("# " + name + "\n\n") && wrong_at < mended_at &&
                        mended_at != std::string_view::npos;
  CHECK(has_form);
  if (!has_form) {
    return;
  }
  CHECK(summary.ends_with('.'));
  CHECK(summary.find('\n') == std::string_view::npos);
  const Example wrong = read_example(page.substr(wrong_at, mended_at - wrong_at), {});
  CHECK(codes_given_by(wrong) == name);
  const Outcome outcome = run_example(wrong, "text");
  CHECK((outcome.status == 0) == (default_severity(code) == Severity::warning));
  check_golden("diagnostics/" + name + ".txt", outcome.err + outcome.out);
  CHECK(codes_given_by(read_example(page.substr(mended_at), wrong)) == "");
}

TEST_CASE("each code has a page, whose wrong example gives it and whose mended one is clean") {
  for (const Code code : all_codes()) {
    check_page(code);
  }
}

TEST_CASE("no page outlives its code") {
  for (const EmbeddedFile& page : diagnostic_pages()) {
    const std::string name(page.name.substr(0, page.name.find('.')));
    CHECK_MESSAGE((name == "README" || find_code(name)), name);
  }
}

TEST_CASE("explain prints a page") {
  check_golden("explain/unknown-field.txt", run_kiln({"explain", "unknown-field"}).out);
  const Json page = run_kiln({"explain", "no-effect", "--format", "json"}).json();
  CHECK(page["severity"].text() == "warning");
  CHECK(page["summary"].text() == "A setting does nothing where it stands.");
  CHECK(page["page"].text().starts_with("# no-effect\n"));
}

TEST_CASE("explain with no code lists them all") {
  CHECK(split(run_kiln({"explain"}).out, '\n').size() == all_codes().size());
  const Json codes = run_kiln({"explain", "--format", "json"}).json()["codes"];
  CHECK(codes.size() == all_codes().size());
  CHECK(codes[0]["code"].text() == "abstract-type");
}

TEST_CASE("explain suggests the code that was meant") {
  const Outcome outcome = run_kiln({"explain", "unknown_feild"});
  CHECK(outcome.status == 2);
  CHECK(outcome.err == "error: there is no code `unknown_feild`; did you mean `unknown-field`?\n");
}

}  // namespace
}  // namespace kiln::test
