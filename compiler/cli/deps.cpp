#include <algorithm>

#include "cli/command.h"
#include "cli/inputs.h"
#include "cli/output.h"
#include "inspect/dependency_report.h"

namespace kiln {
namespace {

class Deps final : public Command {
 public:
  About about() const override {
    return {"deps",
            "Show what a definition needs, what uses it, or why it is packed",
            "kiln deps --id Sparks --reverse",
            {"text", "json", "dot"}};
  }

  void declare(Arguments& arguments) override {
    arguments.add("PATH", &paths_, "A project, a file in one, or packs (default: .)");
    arguments.add("--id", &id_, "An id, or an asset's path from the project",
                  {.value_name = "ID", .required = true});
    arguments.add("--reverse", &reverse_, "What uses it, not what it needs");
    arguments.add("--why", &why_, "The chain of links that puts it in each pack");
  }

  ExitStatus run(Invocation& invocation) override {
    if (reverse_ && why_) {
      throw UsageError("`--reverse` and `--why` are different questions: ask one at a time");
    }
    const std::optional<DependencyGraph> graph = read_graph(invocation);
    if (!graph) {
      return ExitStatus::wrong_content;
    }
    using Question = DependencyQuery::Question;
    const Question direction = reverse_ ? Question::users : Question::needs;
    const DependencyQuery query{*graph, graph->find(id_), why_ ? Question::why : direction};
    if (invocation.format == "dot") {
      invocation.out = to_dot(query);
    } else {
      invocation.out = invocation.wants_json() ? to_json(query) : to_text(query);
    }
    return ExitStatus::fine;
  }

 private:
  std::optional<DependencyGraph> read_graph(Invocation& invocation) const {
    const auto is_packed = [](const std::string& path) { return !packs_at(path).empty(); };
    if (!paths_.empty() && std::all_of(paths_.begin(), paths_.end(), is_packed)) {
      return dependencies_of(*open_content(paths_, invocation));
    }
    if (paths_.size() > 1) {
      throw UsageError("`deps` takes one project, or any number of packs");
    }
    invocation.compile.only_checking = true;
    const Compilation compilation(project_at(paths_.empty() ? "." : paths_.front()),
                                  invocation.compile);
    if (!compilation.succeeded()) {
      print_compilations({{&compilation}}, invocation);
      return std::nullopt;
    }
    return dependencies_of(compilation);
  }

  std::vector<std::string> paths_;
  std::string id_;
  bool reverse_ = false;
  bool why_ = false;
};

}  // namespace

std::unique_ptr<Command> make_deps_command() {
  return std::make_unique<Deps>();
}

}  // namespace kiln
