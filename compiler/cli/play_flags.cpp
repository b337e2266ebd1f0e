#include "cli/play_flags.h"

#include <algorithm>

#include "cli/values.h"

namespace kiln {
namespace {

/// How much of `ID/PATH` is the id, which may have a `/` itself.
std::size_t id_length(std::string_view text, const PackSet& packs) {
  const std::vector<std::string_view> ids = packs.ids();
  for (std::size_t end = text.size(); end != 0 && end != std::string_view::npos;
       end = text.rfind('/', end - 1)) {
    if (std::ranges::binary_search(ids, text.substr(0, end))) {
      return end;
    }
  }
  return std::min(text.find('/'), text.size());
}

}  // namespace

bool is_a(const PackedDefinition& definition, std::string_view name) {
  return definition.type != nullptr && definition.type->is_a(name);
}

void PlayFlags::declare(Arguments& arguments) {
  arguments.add("--seed", &seed_, "The seed of all random numbers (default: 0)", {"N"});
  arguments.add("--position", &position_, "Where it starts", {"X,Y,Z"});
  arguments.add("--velocity", &velocity_, "How it moves, in metres a second", {"X,Y,Z"});
  arguments.add("--stop-at", &stop_at_, "When to end it gracefully", {"S"});
  arguments.add("--condition", &conditions_,
                "Make a sequence's condition true, from a time or from the start", {"NAME[=S]"});
  arguments.add("--source", &source_,
                "Play a sequence for a prefab or unit, or for an entity within it", {"ID[/PATH]"});
}

SimulationSettings PlayFlags::read(std::vector<std::string>& words, std::string_view command,
                                   const Invocation& invocation) const {
  using Limits = SimulationSettings;
  if (words.size() == 1 && system::kind_of(words.front()) != system::FileKind::missing) {
    throw UsageError(fmt::format("the id to play is missing: kiln {} PATH ID", command));
  }
  if (words.size() == 1) {
    words.insert(words.begin(), ".");
  }
  SimulationSettings settings{.id = words.back(),
                              .seed = whole_argument("--seed", seed_, 0, UINT64_MAX),
                              .position = vector_argument("--position", position_),
                              .velocity = vector_argument("--velocity", velocity_)};
  const unsigned threads = invocation.compile.threads;
  settings.threads = threads != 0 ? threads : std::min(system::processor_count(), 1024U);
  for (const std::string& condition : conditions_) {
    const std::size_t sign = condition.rfind('=');
    const std::string name = condition.substr(0, sign);
    const double from =
        sign == std::string::npos
            ? 0
            : time_argument("--condition", condition.substr(sign + 1), 0, Limits::max_time);
    if (name.empty() || !settings.conditions.emplace(name, from).second) {
      throw UsageError(name.empty() ? "--condition needs a name, as in clicked=0.5"
                                    : fmt::format("--condition names {} twice", quote(name)));
    }
  }
  if (stop_at_) {
    settings.stop_at = time_argument("--stop-at", *stop_at_, 0, Limits::max_time);
  }
  return settings;
}

std::optional<PackedDefinition> PlayFlags::read_source(const PackedDefinition& subject,
                                                       PackSet& packs,
                                                       SimulationSettings& settings) const {
  if (!source_) {
    return std::nullopt;
  }
  if (!is_a(subject, "GameDataSequence")) {
    throw UsageError(fmt::format("--source is for a sequence, but {} is a `{}`", quote(subject.id),
                                 subject.type->name));
  }
  const std::size_t length = id_length(*source_, packs);
  settings.source = source_->substr(0, length);
  settings.source_path = source_->substr(std::min(length + 1, source_->size()));
  return packs.read(settings.source);
}

}  // namespace kiln
