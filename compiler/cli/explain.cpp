#include <algorithm>

#include "cli/command.h"
#include "cli/pages.h"
#include "diagnostics/render.h"
#include "diagnostics/suggestion.h"

namespace kiln {
namespace {

std::vector<Code> codes_by_name() {
  std::vector<Code> codes(all_codes().begin(), all_codes().end());
  std::ranges::sort(codes, {}, code_name);
  return codes;
}

Code code_named(std::string_view name) {
  if (const std::optional<Code> code = find_code(name)) {
    return *code;
  }
  std::vector<std::string_view> names;
  std::ranges::transform(all_codes(), std::back_inserter(names), code_name);
  const std::optional<Suggestion> near = nearest(name, names);
  throw UsageError(
      fmt::format("there is no code {}; {}", quote(name),
                  near ? "did you mean " + quote(near->name) + '?' : "`kiln explain` lists them"));
}

JsonWriter& write_summary(Code code, JsonWriter& json) {
  json.key("code").text(code_name(code));
  json.key("severity").text(severity_name(default_severity(code)));
  return json.key("summary").text(page_of(code).summary);
}

std::string list_as_json() {
  JsonWriter json;
  json.begin_object().key("codes").begin_array();
  for (const Code code : codes_by_name()) {
    write_summary(code, json.begin_object(JsonWriter::Flow::line)).end();
  }
  return json.end().end().output();
}

std::string list_as_text() {
  std::size_t width = 0;
  for (const Code code : all_codes()) {
    width = std::max(width, code_name(code).size());
  }
  std::string text;
  for (const Code code : codes_by_name()) {
    text += fmt::format("{:{}}  {:7}  {}\n", code_name(code), width,
                        severity_name(default_severity(code)), page_of(code).summary);
  }
  return text;
}

std::string page_as_json(Code code) {
  JsonWriter json;
  return write_summary(code, json.begin_object())
      .key("page")
      .text(page_of(code).markdown)
      .end()
      .output();
}

class Explain final : public Command {
 public:
  About about() const override {
    return {"explain", "Say what a diagnostic's code means, and how to mend it",
            "kiln explain unknown-field"};
  }

  void declare(Arguments& arguments) override {
    arguments.add("CODE", &name_, "The code (default: list them all)");
  }

  ExitStatus run(Invocation& invocation) override {
    if (name_) {
      const Code code = code_named(*name_);
      invocation.out =
          invocation.wants_json() ? page_as_json(code) : page_as_text(page_of(code).markdown);
    } else {
      invocation.out = invocation.wants_json() ? list_as_json() : list_as_text();
    }
    return ExitStatus::fine;
  }

 private:
  std::optional<std::string> name_;
};

}  // namespace

std::unique_ptr<Command> make_explain_command() {
  return std::make_unique<Explain>();
}

}  // namespace kiln
