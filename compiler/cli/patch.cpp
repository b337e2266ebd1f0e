#include "cli/command.h"

namespace kiln {
namespace {

class Patch final : public Command {
 public:
  About about() const override { return {"patch", "Write a pack of what changed", "kiln patch"}; }
  void declare(Arguments& /*arguments*/) override {}
  ExitStatus run(Invocation& /*invocation*/) override { return ExitStatus::bad_usage; }
};

}  // namespace

std::unique_ptr<Command> make_patch_command() {
  return std::make_unique<Patch>();
}

}  // namespace kiln
