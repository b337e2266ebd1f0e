#include <array>
#include <string>
#include <vector>

#include "scene/noted_world.h"

namespace kiln::test {
namespace {

struct Family : NotedWorld {
  Entity parent = make("Parent");
  Entity child = make("Child", parent);
};

TEST_CASE_FIXTURE(Family, "parents enter first, and children are ready and exit first") {
  CHECK(journal.take().empty());
  CHECK_FALSE(entities.in_tree(child));
  REQUIRE(entities.add_child(root, parent));
  CHECK(journal.take() == "enter:Parent enter:Child ready:Child ready:Parent");
  CHECK(entities.in_tree(child));
  REQUIRE(entities.remove_child(parent));
  CHECK(journal.take() == "exit:Child exit:Parent");
}

TEST_CASE_FIXTURE(Family, "a second entry is ready only where that was requested") {
  REQUIRE(entities.add_child(root, parent));
  REQUIRE(entities.remove_child(parent));
  journal.take();
  REQUIRE(entities.add_child(root, parent));
  CHECK(journal.take() == "enter:Parent enter:Child");
  REQUIRE(entities.request_ready(parent));
  frame();
  CHECK(journal.take().empty());
  REQUIRE(entities.remove_child(parent));
  REQUIRE(entities.add_child(root, parent));
  CHECK(journal.take() == "exit:Child exit:Parent enter:Parent enter:Child ready:Parent");
}

TEST_CASE_FIXTURE(Family, "each phase is over for all before the next, and none comes twice") {
  journal.wanted = "all";
  REQUIRE(entities.add_child(root, parent));
  CHECK(journal.take() ==
        "created:Parent created:Child construct:Parent construct:Child before:Parent before:Child "
        "initialize:Parent initialize:Child after:Parent after:Child enter:Parent enter:Child "
        "ready:Child ready:Parent begin:Parent begin:Child");
  REQUIRE(entities.remove_child(child));
  REQUIRE(entities.add_child(parent, child));
  CHECK(journal.take() == "exit:Child enter:Child");
}

TEST_CASE_FIXTURE(NotedWorld, "what construction adds is initialised along with its maker") {
  journal.wanted = "construct initialize ready";
  journal.then = [&](std::string_view callback, Behaviour& note) {
    if (callback == "construct" && entities.name(note.entity()) == "Tank") {
      make("Turret", note.entity());
    }
  };
  make("Tank", root);
  CHECK(
      journal.take() ==
      "construct:Tank construct:Turret initialize:Tank initialize:Turret ready:Turret ready:Tank");
}

TEST_CASE_FIXTURE(NotedWorld, "a behaviour that is added in the tree catches up at once") {
  journal.wanted = "all";
  const Entity late = must(entities.create("Late"));
  REQUIRE(entities.add_behaviour(late, "Note"));
  CHECK(journal.take() ==
        "created:Late construct:Late before:Late initialize:Late after:Late enter:Late ready:Late "
        "begin:Late");
  CHECK(entities.behaviour(late, "Note")->type_name() == "Note");
  CHECK(entities.add_behaviour(late, "Note").code() == ErrorCode::invalid_state);
  CHECK(entities.add_behaviour(late, "Nothing").code() == ErrorCode::not_found);
  CHECK(entities.register_behaviour<Note>("Note", journal).code() == ErrorCode::invalid_state);
  CHECK(entities.register_behaviour<Behaviour>("a.b").code() == ErrorCode::invalid_argument);
}

TEST_CASE_FIXTURE(Family, "only what is in the tree steps: each fixed step, and then the frame") {
  journal.wanted = "physics frame";
  frame();
  CHECK(journal.take().empty());
  REQUIRE(entities.add_child(root, parent));
  world.step(2.0 / 60);
  CHECK(journal.take() ==
        "physics:Parent physics:Child physics:Parent physics:Child frame:Parent frame:Child");
  entities.behaviour(parent, "Note")->set_stepping(false);
  world.step(0.001);
  CHECK(journal.take() == "frame:Child");
}

TEST_CASE_FIXTURE(NotedWorld, "a pass keeps its place while others leave and enter many times") {
  std::vector<Entity> all;
  for (const char* name : {"A", "B", "C", "D"}) {
    all.push_back(make(name, root));
  }
  std::string stepped;
  journal.wanted = "";
  journal.then = [&](std::string_view callback, Behaviour& note) {
    if (callback != "physics") {
      return;
    }
    stepped += entities.name(note.entity());
    for (int count = 0; stepped == "AB" && count < 50; ++count) {
      for (const Entity entity : {all[2], all[0]}) {
        REQUIRE((entities.remove_child(entity) && entities.add_child(root, entity)));
      }
    }
  };
  frame();
  CHECK(stepped == "ABD");
  frame();
  CHECK(stepped == "ABDBDCA");
}

TEST_CASE_FIXTURE(NotedWorld, "step callbacks get the fixed step and the frame's time") {
  struct Timer : Behaviour {
    void physics_step(double seconds) override { fixed += seconds; }
    void frame_step(double seconds) override { frames += seconds; }
    double fixed = 0;
    double frames = 0;
  };
  REQUIRE(entities.register_behaviour<Timer>("Timer"));
  const Entity clock = must(entities.create("Clock"));
  REQUIRE(entities.add_behaviour(clock, "Timer"));
  world.step(0.04);
  world.step(-1);
  world.step(9);
  const auto& timer = static_cast<Timer&>(*entities.behaviour(clock, "Timer"));
  CHECK(timer.fixed == doctest::Approx(17.0 / 60));
  CHECK(timer.frames == doctest::Approx(0.29));
}

TEST_CASE_FIXTURE(Family, "an entity has one parent at most") {
  const Entity other = make("Other", root);
  CHECK(entities.add_child(other, child).code() == ErrorCode::invalid_state);
  CHECK(entities.add_child(child, parent).code() == ErrorCode::invalid_argument);
  CHECK(entities.remove_child(parent).code() == ErrorCode::invalid_state);
  CHECK(entities.parent(child) == parent);
}

TEST_CASE_FIXTURE(Family, "a removed entity lives on, and is listed until it is freed") {
  REQUIRE(entities.add_child(root, parent));
  CHECK(entities.detached({}) == 0);
  REQUIRE(entities.remove_child(parent));
  frame();
  std::array<Entity, 2> listed{};
  CHECK(entities.detached(listed) == 1);
  CHECK(listed[0] == parent);
  CHECK(entities.find("Child", parent) == child);
  CHECK_FALSE(entities.find("Parent"));
  CHECK(entities.name(make("Parent", root)) == "Parent");
  REQUIRE(entities.queue_free(parent));
  frame();
  CHECK(entities.detached(listed) == 0);
}

TEST_CASE_FIXTURE(Family, "what is queued goes with its children, once the queue is worked off") {
  REQUIRE(entities.add_child(root, parent));
  journal.take();
  REQUIRE(entities.queue_free(parent));
  REQUIRE(entities.queue_free(parent));
  CHECK(entities.alive(child));
  CHECK(entities.is_queued_for_free(parent));
  world.step(0);
  CHECK(journal.take() == "exit:Child exit:Parent");
  CHECK(journal.live == 0);
  CHECK(entities.count() == 0);
  for (const Status& status :
       {entities.queue_free(child), entities.add_child(root, child), entities.remove_child(child),
        entities.request_ready(child), entities.set_property(child, "Health", 1),
        entities.set_owner(child, {}), entities.add_behaviour(child, "Note")}) {
    CHECK(status.code() == ErrorCode::stale_handle);
  }
}

TEST_CASE_FIXTURE(Family, "a move within the tree is neither an exit nor an entry") {
  REQUIRE(entities.add_child(root, parent));
  const Entity outside = make("Outside");
  journal.take();
  REQUIRE(entities.reparent(child, root));
  CHECK(journal.take().empty());
  REQUIRE(entities.reparent(child, outside));
  CHECK(journal.take() == "exit:Child");
}

TEST_CASE_FIXTURE(Family, "an owner is set by hand, must be an ancestor, and ends no life") {
  const Entity grandchild = make("Grandchild", child);
  const Entity other = make("Other", parent);
  CHECK_FALSE(entities.owner(child));
  CHECK(entities.set_owner(child, other).code() == ErrorCode::invalid_argument);
  CHECK(entities.set_owner(child, child).code() == ErrorCode::invalid_argument);
  REQUIRE(entities.set_owner(child, parent));
  REQUIRE(entities.set_owner(grandchild, child));
  REQUIRE(entities.reparent(child, other));
  CHECK(entities.owner(child) == parent);
  REQUIRE(entities.remove_child(child));
  CHECK_FALSE(entities.owner(child));
  CHECK(entities.owner(grandchild) == child);
  REQUIRE(entities.destroy(parent));
  CHECK(entities.alive(child));
}

TEST_CASE_FIXTURE(Family, "a behaviour that frees its own entity outlasts the callback") {
  journal.then = [&](std::string_view callback, Behaviour& note) {
    if (callback == "enter" && note.entity() == child) {
      REQUIRE(entities.destroy(child));
      CHECK(journal.live == 2);
      CHECK_FALSE(note.property("Anything"));
    }
  };
  REQUIRE(entities.add_child(root, parent));
  CHECK(journal.take() == "enter:Parent enter:Child exit:Child ready:Parent");
  CHECK(journal.live == 1);
}

TEST_CASE_FIXTURE(NotedWorld, "a callback cannot step the world") {
  journal.then = [&](std::string_view, Behaviour&) { CHECK(world.step(1) == 0); };
  make("Eager", root);
  frame();
  CHECK(world.time() == doctest::Approx(1.0 / 60));
  CHECK(world.events().front().kind == Event::Kind::warning);
}

TEST_CASE_FIXTURE(NotedWorld, "callbacks that cause one another without end get an error") {
  Status last;
  journal.then = [&](std::string_view callback, Behaviour& note) {
    if (callback == "ready") {
      const Result<Entity> next = entities.create("Next", {}, note.entity());
      const Status status = next ? entities.add_behaviour(*next, "Note") : next.status();
      last = last ? status : last;
    }
  };
  make("First", root);
  CHECK(last.code() == ErrorCode::limit_exceeded);
}

TEST_CASE_FIXTURE(NotedWorld,
                  "a long row of exits that each free the next ends without recursion") {
  journal.wanted = "";
  for (int count = 0; count < 5000; ++count) {
    make("Domino", root);
  }
  journal.then = [&](std::string_view callback, Behaviour& note) {
    if (callback == "exit") {
      static_cast<void>(entities.destroy(entities.next_sibling(note.entity())));
    }
  };
  REQUIRE(entities.destroy(entities.first_child(root)));
  world.step(0);
  CHECK(entities.count() == 0);
}

TEST_CASE_FIXTURE(NotedWorld, "a chain of 100,000 enters and exits without recursion") {
  Entity top = make("Leaf");
  for (int depth = 0; depth < 100'000; ++depth) {
    const Entity above = *entities.create_detached("");
    static_cast<void>(entities.add_child(above, std::exchange(top, above)));
  }
  REQUIRE(entities.add_child(root, top));
  REQUIRE(entities.destroy(top));
  CHECK(journal.take() == "enter:Leaf ready:Leaf exit:Leaf");
}

TEST_CASE("the end of a world exits and destroys every behaviour") {
  Journal journal;
  RationedAllocator memory;
  {
    World world = must(World::create({.allocator = &memory}));
    Entities entities = world.entities();
    REQUIRE(entities.register_behaviour<Note>("Note", journal));
    REQUIRE(entities.add_behaviour(must(entities.create("In")), "Note"));
    REQUIRE(entities.add_behaviour(must(entities.create_detached("Out")), "Note"));
    journal.then = [entities](std::string_view, Behaviour&) mutable {
      CHECK_FALSE(entities.create("Late"));
    };
  }
  CHECK(journal.take() == "enter:In ready:In exit:In");
  CHECK(journal.live == 0);
  CHECK(memory.bytes_held == 0);
}

TEST_CASE_FIXTURE(NotedWorld, "of 40,000 siblings, each may free the next as it gets ready") {
  const Entity row = must(entities.create_detached("Row"));
  for (int count = 0; count < 40'000; ++count) {
    static_cast<void>(entities.add_behaviour(*entities.create("", {}, row), "Note"));
  }
  journal.wanted = "";
  journal.then = [&](std::string_view callback, Behaviour& note) {
    if (callback == "ready") {
      static_cast<void>(entities.destroy(entities.next_sibling(note.entity())));
    }
  };
  REQUIRE(entities.add_child(root, row));
  CHECK(journal.live == 20'000);
}

TEST_CASE_FIXTURE(NotedWorld, "an entity has at most 256 behaviours") {
  const Entity entity = must(entities.create("Busy"));
  for (int count = 1; count <= 257; ++count) {
    const std::string name = std::to_string(count);
    REQUIRE(entities.register_behaviour<Behaviour>(name));
    REQUIRE(static_cast<bool>(entities.add_behaviour(entity, name)) == (count <= 256));
  }
  CHECK(entities.add_behaviour(entity, "Note").code() == ErrorCode::limit_exceeded);
}

TEST_CASE_FIXTURE(Family,
                  "every behaviour exits while its entity lives, whatever the first frees") {
  REQUIRE(entities.register_behaviour<Note>("Second", journal));
  REQUIRE(entities.add_behaviour(child, "Second"));
  REQUIRE(entities.add_child(root, parent));
  Entity victim = child;
  SUBCASE("its own entity") {}
  SUBCASE("its parent") {
    victim = parent;
  }
  journal.take();
  journal.then = [&](std::string_view /*callback*/, Behaviour& note) {
    if (note.entity() == child) {
      static_cast<void>(entities.destroy(victim));
    }
  };
  static_cast<void>(entities.destroy(parent));
  CHECK(journal.take() == "exit:Child exit:Child exit:Parent");
  CHECK(journal.live == 0);
}

}  // namespace
}  // namespace kiln::test
