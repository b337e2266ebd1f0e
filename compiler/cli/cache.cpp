#include "cli/command.h"

namespace kiln {
namespace {

class Cache final : public Command {
 public:
  About about() const override { return {"cache", "Inspect and trim the cache", "kiln cache"}; }
  void declare(Arguments& /*arguments*/) override {}
  ExitStatus run(Invocation& /*invocation*/) override { return ExitStatus::bad_usage; }
};

}  // namespace

std::unique_ptr<Command> make_cache_command() {
  return std::make_unique<Cache>();
}

}  // namespace kiln
