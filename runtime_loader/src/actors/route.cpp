#include "actors/route.h"

namespace kiln {
namespace {

void add_to_route(Stage& stage, std::uint32_t root) {
  for (std::uint32_t node = root; node != Hierarchy::none; node = stage.links.next(node, root)) {
    stage.route.push_reserved(node);
  }
}

/// `roots` has them below its top.
void plan_route(Stage& stage, const Hierarchy& roots) {
  stage.route.clear();
  for (std::uint32_t root = roots.first_child(Stage::top); root != Hierarchy::none;
       root = roots.next_sibling(root)) {
    add_to_route(stage, root);
  }
}

}  // namespace

void plan_route_of_awake(Stage& stage) {
  plan_route(stage, stage.awake);
}

void plan_route_of_all(Stage& stage) {
  plan_route(stage, stage.links);
}

}  // namespace kiln
