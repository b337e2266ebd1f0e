#include "particles/compile.h"

#include "math/transform.h"
#include "particles/prewarm.h"
#include "particles/system_compiler.h"

namespace kiln::particles {
namespace {

class EffectCompiler {
 public:
  EffectCompiler(content::GameDataParticle effect, Allocator& allocator, Problems& problems)
      : effect_(effect),
        order_(order_systems(effect.systems(), problems)),
        problems_(&problems),
        systems_(allocator),
        lists_(allocator),
        numbers_(allocator),
        values_(numbers_) {}

  /// False when memory is refused.
  bool write(Array<std::byte, 16>& bytes) {
    for (std::uint32_t rank = 0; rank < effect_.systems().size() && !refused_; ++rank) {
      add_system(order_.written[rank]);
    }
    if (refused_ || values_.out_of_memory() || !numbers_.resize(numbers_.size() + max_lanes)) {
      return false;
    }
    plan_prewarm(effect_, {lists_, numbers_}, systems_);
    check_limits();
    const ProgramHeader header{size_of(systems_), size_of(lists_), size_of(numbers_)};
    bytes.clear();
    return append(bytes, header) && append(bytes, systems_) && append(bytes, lists_) &&
           append(bytes, numbers_);
  }

 private:
  template <class T>
  static std::uint32_t size_of(const Array<T>& array) {
    return static_cast<std::uint32_t>(array.size());
  }

  template <class Items>
  static bool append(Array<std::byte, 16>& bytes, const Items& array) {
    const auto added = std::as_bytes(std::span(array));
    if (!bytes.resize(bytes.size() + added.size())) {
      return false;
    }
    std::ranges::copy(added, bytes.end() - added.size());
    return true;
  }

  void add_system(std::uint32_t index) {
    const auto [name, written] = effect_.systems()[index];
    System system;
    system.written = index;
    system.set(Feature::sub_emitter, order_.is_sub_emitter[index]);
    SystemCompiler compiler{effect_, name, written, system, values_, order_, *problems_, lists_};
    place_system(compiler);
    for (const auto compile_part : {compile_emitter, compile_shape, compile_motion, compile_look,
                                    compile_services, compile_strips}) {
      compile_part(compiler);
    }
    widen_for_heritage(system, {{lists_, numbers_}, systems_});
    if (values_.take_too_many_keys()) {
      compiler.report(Problem::Kind::limit, {},
                      failure(ErrorCode::limit_exceeded,
                              "a curve or gradient has more than %u keys", max_keys));
    }
    refused_ |= compiler.out_of_memory || !systems_.push(system);
  }

  void place_system(SystemCompiler& compiler) {
    System& system = compiler.system;
    const content::ParticleSystem written = compiler.written;
    const float scale = effect_.asset_layer_scale();
    Matrix above = to_matrix({.scale = {scale, scale, scale}});
    const auto parent = written.parent();
    if (parent && compiler.rank_of(*parent) < systems_.size()) {
      system.parent = compiler.rank_of(*parent);
      above = systems_[system.parent].matrix;
      system.turn = systems_[system.parent].turn;
    }
    system.turn = system.turn * from_euler_degrees(written.rotation());
    system.matrix = above * to_matrix({written.position(), from_euler_degrees(written.rotation()),
                                       written.scale()});
    const Matrix& matrix = system.matrix;
    if (!(length(matrix.x) + length(matrix.y) + length(matrix.z) < 1e12F)) {
      compiler.report(
          Problem::Kind::limit, {.field = "Scale"},
          failure(ErrorCode::limit_exceeded, "with its parents' scales, the scale passes 1e12"));
      system.matrix = {};
    }
  }

  void check_limits() {
    const Program program{{lists_, numbers_}, systems_};
    if (total_capacity(program) > max_effect_particles) {
      problems_->report(
          {Problem::Kind::limit,
           std::nullopt,
           {},
           failure(ErrorCode::limit_exceeded, "the systems' `MaxParticles` add up to more than %u",
                   max_effect_particles)});
    }
    if (!problems_->status()) {
      return;  // Sub-emitters may name no system.
    }
    std::uint32_t culprit = 0;
    if (const Status cost = check_prewarm(program, culprit); !cost) {
      problems_->report({Problem::Kind::limit,
                         effect_.systems()[systems_[culprit].written].key,
                         {.field = "Prewarm"},
                         cost});
    }
  }

  content::GameDataParticle effect_;
  SystemOrder order_;
  Problems* problems_;
  Array<System> systems_;
  Array<std::uint32_t> lists_;
  Array<float> numbers_;
  ValueCompiler values_;
  bool refused_ = false;
};

}  // namespace

Result<Program> compile(content::GameDataParticle effect, Array<std::byte, 16>& bytes,
                        ProblemSink* sink) {
  Problems problems(sink);
  const std::uint32_t count = effect.systems().size();
  if (count > max_systems) {
    problems.report({Problem::Kind::limit,
                     std::nullopt,
                     {},
                     failure(ErrorCode::limit_exceeded,
                             "the effect has %u systems; the limit is %u", count, max_systems)});
    return problems.status();
  }
  if (!EffectCompiler(effect, bytes.allocator(), problems).write(bytes)) {
    return out_of_memory();
  }
  if (!problems.status()) {
    return problems.status();
  }
  return read_program(bytes, count);
}

}  // namespace kiln::particles
