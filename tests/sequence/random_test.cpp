// Random trees of sequences are cancelled at every tick, and from within every call that they make.
#include <array>
#include <optional>

#include "sequence/stage.h"
#include "support/random.h"

namespace kiln::test {
namespace {

/// Sees to it that whatever begins ends exactly once, and strikes at a chosen moment.
class Trial {
 public:
  static constexpr std::size_t way_count = 6;

  explicit Trial(std::uint64_t seed) : shape_(seed) {
    top_ = make_sequence(3, Concurrency::replace_per_source);
  }

  struct Totals {
    std::size_t moments = 0;  ///< Ticks, steps and callbacks.
    std::size_t clean_ups = 0;
  };

  /// Plays the tree for two sources. It cancels in one of several ways at the given moment, and
  /// twice more soon after, which is often from within the clean-up.
  Totals play(std::size_t strike_at, std::size_t way) {
    totals_ = {};
    strike_at_ = strike_at;
    way_ = way;
    runner_.emplace(granted(SequenceRunner::create()));
    runs_ = {*runner_->play(top_, sources_.data()), *runner_->play(top_, &sources_[1])};
    while (runner_->count() > 0) {
      if (totals_.moments == strike_at_ && way_ == way_count - 1) {
        break;
      }
      moment(*runner_);
      runner_->tick(0.3);
    }
    runner_.reset();
    REQUIRE(faults_ == 0);
    REQUIRE(open_ == 0);
    return totals_;
  }

 private:
  /// One passage through a sequence or a custom step.
  struct Passage {
    Passage() = default;
    Passage(const Passage&) = delete;
    ~Passage() {
      if (trial != nullptr) {
        --trial->open_;
        trial->faults_ += completions + callbacks != 1 || clean_ups != callbacks ? 1 : 0;
      }
    }
    Trial* trial = nullptr;
    int completions = 0;
    int clean_ups = 0;
    int callbacks = 0;
  };

  struct Slow final : SequenceStep<Passage> {
    explicit Slow(Trial& owner) : trial(&owner) {}
    Status start(SequenceContext& run, Passage& passage) const override {
      trial->join(passage);
      trial->moment(run);
      return {};
    }
    Result<bool> update(SequenceContext& run, Passage& passage) const override {
      trial->step(run);
      passage.completions += run.lasted(0.4) ? 1 : 0;
      return run.lasted(0.4);
    }
    void cancel(SequenceContext& run, Passage& passage) const override {
      ++passage.clean_ups;
      ++passage.callbacks;
      trial->moment(run);
    }
    Trial* trial;
  };

  Passage& join(Passage& passage) {
    open_ += std::exchange(passage.trial, this) == nullptr ? 1 : 0;
    return passage;
  }
  Passage& passage_of(SequenceContext& run) { return join(*run.state<Passage>()); }

  void step(SequenceContext& run) {
    const Passage& passage = passage_of(run);
    faults_ += !run.runner().running(run.handle()) || passage.clean_ups > 0 ? 1 : 0;
    moment(run);
  }

  void moment(SequenceContext& run) {
    if (way_ == 4 && totals_.moments == strike_at_) {
      run.check({ErrorCode::io, "struck"});
    }
    moment(run.runner());
  }

  void moment(SequenceRunner& runner) {
    const std::size_t now = totals_.moments++;
    if (now < strike_at_ || (now != strike_at_ && now != strike_at_ + 1 && now != strike_at_ + 3)) {
      return;
    }
    const std::size_t which = now % 2;
    if (way_ == 0) {
      runner.stop(runs_[which]);
    } else if (way_ == 1) {
      runner.stop_all();
    } else if (way_ == 2) {
      runs_[which] = runner.play(top_, &sources_[which]).value_or({});
    } else if (way_ == 3) {
      runner.source_gone(&sources_[which]);
    }
  }

  void add_steps(SequenceBuilder& steps, int depth) {
    const auto fill = [&](SequenceBuilder& inner) { add_steps(inner, depth - 1); };
    for (std::size_t left = 1 + shape_.below(3); left > 0; --left) {
      switch (depth > 0 ? 2 + shape_.below(8) : shape_.below(4)) {
        case 0:
          steps.wait(shape_.between(0, 0.7));
          break;
        case 1:
          steps.wait_frames(1);
          break;
        case 2:
          steps.act("act", [this](SequenceContext& run) { step(run); });
          break;
        case 3:
          steps.step("slow", Slow(*this));
          break;
        case 4:
          steps.repeat("repeat", 2, fill);
          break;
        case 5:
        case 6:
          steps.parallel("parallel", fill);
          break;
        default:
          steps.sequence(make_sequence(depth - 1, Concurrency::free));
      }
    }
  }

  Sequence make_sequence(int depth, Concurrency concurrency) {
    SequenceBuilder builder("random", concurrency);
    builder.keeps<Passage>().act("begin", [this](SequenceContext& run) { step(run); });
    add_steps(builder, depth);
    builder.on_cancel([this](SequenceBuilder& steps) {
      steps.act("clean", [this](SequenceContext& run) {
        ++totals_.clean_ups;
        ++passage_of(run).clean_ups;
        moment(run);
      });
    });
    builder.on_cancelled([this](SequenceContext& run) {
      faults_ += passage_of(run).clean_ups == ++passage_of(run).callbacks ? 0 : 1;
      moment(run);
    });
    builder.on_completed([this](SequenceContext& run) {
      ++passage_of(run).completions;
      moment(run);
    });
    return granted(builder.build());
  }

  Random shape_;
  Sequence top_;
  std::optional<SequenceRunner> runner_;
  std::array<int, 2> sources_{};
  std::array<SequenceRun, 2> runs_;
  std::size_t strike_at_ = 0;
  std::size_t way_ = 0;
  Totals totals_;
  int open_ = 0;
  int faults_ = 0;
};

TEST_CASE(
    "every sequence and step that began ends exactly once, whenever and however it is cancelled") {
  std::size_t clean_ups = 0;
  for (std::uint64_t seed = 1; seed <= 16; ++seed) {
    Trial trial(seed);
    const Trial::Totals undisturbed = trial.play(SIZE_MAX / 2, 0);
    CHECK(undisturbed.clean_ups == 0);
    for (std::size_t moment = 0; moment < undisturbed.moments; ++moment) {
      for (std::size_t way = 0; way < Trial::way_count; ++way) {
        INFO("seed ", seed, ", moment ", moment, ", way ", way);
        clean_ups += trial.play(moment, way).clean_ups;
      }
    }
  }
  CHECK(clean_ups > 5000);
}

}  // namespace
}  // namespace kiln::test
