#include <doctest/doctest.h>

#include <cstring>

#include "kiln/content/particles.h"
#include "kiln/content/particles_draft.h"
#include "pack/draft_writer.h"
#include "pack/generated/particle_program.h"
#include "stage.h"
#include "support/sandbox.h"

namespace kiln::test {
namespace {

/// The one diagnostic of an effect.
Json problem_of(const std::string& systems) {
  const Json diagnostics = Sandbox(effect_with(systems)).check();
  REQUIRE(diagnostics.size() == 1);
  return diagnostics[0];
}

TEST_CASE("an unknown system is reported where it is named, with the nearest name") {
  const Json problem =
      problem_of("puff: {},\n a: {SubEmitters: [{System: puff},\n {System: puf}]}");
  CHECK(problem["code"].text() == "unknown-system");
  CHECK(problem["line"].number() == 3);
  CHECK(problem["help"].text() == "did you mean `puff`?");
  CHECK(problem_of("a: {Parent: b}")["code"].text() == "unknown-system");
}

TEST_CASE("parents and sub-emitters may not loop") {
  for (const char* systems : {"a: {Parent: a}", "a: {Parent: b}, b: {Parent: c}, c: {Parent: a}",
                              "a: {SubEmitters: [{System: b}]}, b: {SubEmitters: [{System: a}]}",
                              "a: {Parent: b, SubEmitters: [{System: b}]}, b: {}"}) {
    CHECK(problem_of(systems)["code"].text() == "cycle");
  }
}

TEST_CASE("limits are refused at once") {
  std::string many;
  for (std::uint32_t index = 0; index <= particles::max_systems; ++index) {
    many += "s" + std::to_string(index) + ": {},";
  }
  CHECK(problem_of(many)["code"].text() == "limit-exceeded");
  CHECK(problem_of("a: {Collision: {Planes: [{Normal: [0, 0, 0]}]}}")["code"].text() ==
        "invalid-effect");
}

TEST_CASE("an effect that has no baked program is compiled when it is first played") {
  draft::ParticleSystem system;
  system.emission.emplace().rate_over_time = {120.0F};
  draft::GameDataParticle effect;
  effect.systems.emplace_back("a", system);
  RecordWriter record(system_allocator());
  write_draft(record, effect);

  const Catalog catalog(system_allocator(), {});
  const auto recipe =
      particles::make_recipe(system_allocator(), catalog, {"Fx", nullptr, record.bytes().data()});
  REQUIRE(recipe);
  particles::Instance instance(**recipe, std::move(*take_memory(**recipe)), {}, 0);
  const particles::Kernels& kernels = *particles::kernels_for(best_instruction_set());
  instance.play(kernels);
  instance.step(kernels, 1);
  CHECK(instance.systems()[0].pool.alive == 120);
}

TEST_CASE("a damaged program is refused, or plays within its memory") {
  BakedContent content(effect_with(every_module(9)));
  const Definition definition = *content.catalog.prepare("Fx");
  const auto program =
      content.catalog.blob(content::GameDataParticle(definition.bytes).baked()->program());
  for (std::size_t size = 0; size < program.size(); ++size) {
    CHECK_FALSE(particles::read_program(program.first(size), 3));
  }

  // The catalog has checked the hashes already, as it would have for a forged pack.
  std::byte* const words = content.bytes.data() + (program.data() - content.bytes.data());
  int refused = 0;
  int played = 0;
  for (std::size_t at = 0; at < program.size(); at += 4) {
    for (const std::uint32_t word : {0U, 3U, 1000U, 0x7f7fffffU, 0xff7fffffU, 0xffffffffU}) {
      const auto original = layout::load<std::uint32_t>(words + at);
      std::memcpy(words + at, &word, sizeof word);
      const Status checked = particles::deep_check().check(definition, content.catalog);
      particles::Simulator simulator(system_allocator(), content.catalog);
      REQUIRE(simulator.effects().create("Fx").code() == checked.code());
      ++(checked ? played : refused);
      for (int step = 0; checked && step < 3; ++step) {
        simulator.step(0.1);
        REQUIRE(simulator.write_draw_list().instances.size() <= 3000);
      }
      std::memcpy(words + at, &original, sizeof original);
    }
  }
  CHECK(refused > 1000);
  CHECK(played > 1000);
}

}  // namespace
}  // namespace kiln::test
