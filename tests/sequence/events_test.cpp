#include <memory>
#include <optional>

#include "sequence/stage.h"

namespace kiln::test {
namespace {

struct Knock {
  int* door = nullptr;
};
struct Shout {};

struct BusStage : SequenceStage {
  template <class Handler>
  Subscription on_knock(Handler handler) {
    return granted(bus->subscribe<Knock>([handler](const Knock& /*knock*/) { handler(); }));
  }
  std::string knock() {
    bus->publish(Knock{});
    return heard();
  }

  std::unique_ptr<EventBus> bus = std::make_unique<EventBus>();
};

TEST_CASE_FIXTURE(BusStage,
                  "an event reaches the handlers of its type, in order, while their tokens live") {
  Subscription first = on_knock(say("a"));
  std::optional<Subscription> second = on_knock(say("b"));
  CHECK(bus->publish(Shout{}));
  CHECK(knock() == "a b");
  second.reset();
  CHECK(knock() == "a");
  first = on_knock(say("c"));
  CHECK(knock() == "c");
  bus.reset();
  CHECK_FALSE(first);
}

TEST_CASE_FIXTURE(BusStage, "a handler may unsubscribe itself and others, and subscribe") {
  Subscription self;
  Subscription later;
  Subscription added;
  self = on_knock([&, word = std::string(40, 'a')] {
    self.reset();
    later.reset();
    added = on_knock(say("added"));
    note(word.substr(0, 1));
  });
  const Subscription kept = on_knock(say("kept"));
  later = on_knock(say("later"));
  CHECK(knock() == "a kept");
  CHECK(knock() == "kept added");
}

TEST_CASE_FIXTURE(BusStage, "a handler may destroy its bus, or hold another's token") {
  auto held = std::make_shared<Subscription>(on_knock(say("held")));
  Subscription holder = on_knock([kept = std::move(held)] {});
  holder.reset();
  CHECK(knock().empty());
  const Subscription first = on_knock([&] { bus.reset(); });
  const Subscription second = on_knock(say("second"));
  CHECK(knock().empty());
  CHECK_FALSE(second);
}

TEST_CASE_FIXTURE(BusStage, "events within events are limited") {
  int depth = 0;
  int refused = 0;
  const Subscription echo = on_knock([&] {
    ++depth;
    refused += bus->publish(Knock{}) ? 0 : 1;
  });
  knock();
  CHECK(depth == EventBus::max_depth);
  CHECK(refused == 1);
}

TEST_CASE_FIXTURE(BusStage,
                  "a trigger plays a sequence until the token, the trigger or the runner goes") {
  int walker = 0;
  auto zone = std::make_unique<TriggerSource>();
  const Sequence greet =
      granted(SequenceBuilder("greet")
                  .act("greet",
                       [&](SequenceContext& run) {
                         note(run.source().as<int*>() == &walker ? "walker" : "other");
                       })
                  .build());
  Subscription binding = granted(runner.bind(*zone, greet));
  zone->fire(&walker);
  CHECK(tick() == "walker");
  SUBCASE("the token") {
    binding.reset();
    zone->fire(&walker);
  }
  SUBCASE("the trigger") {
    zone.reset();
    CHECK_FALSE(binding);
  }
  SUBCASE("the runner") {
    runner = granted(SequenceRunner::create());
    zone->fire(&walker);
  }
  CHECK(tick().empty());
  CHECK(runner.bind<Knock>(*bus, {}, [](const Knock& event) { return event.door; }).code() ==
        ErrorCode::invalid_argument);
}

TEST_CASE_FIXTURE(BusStage,
                  "one sequence's event plays another, for the source that the binding picks") {
  int door = 0;
  const Sequence open =
      granted(SequenceBuilder("open")
                  .act("open", [](SequenceContext& run) { ++*run.source().as<int*>(); })
                  .build());
  const Subscription binding =
      granted(runner.bind<Knock>(runner.events(), open, [](const Knock& event) {
        return event.door != nullptr ? std::optional<SequenceSource>(event.door) : std::nullopt;
      }));
  play(SequenceBuilder("s").publish(Knock{&door}).publish(Knock{}));
  tick();
  CHECK(door == 0);
  tick();
  CHECK(door == 1);
}

}  // namespace
}  // namespace kiln::test
