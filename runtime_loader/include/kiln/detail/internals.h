// The parts of the runtime that public classes point to. Like all of `kiln::detail`, a game may not
// name them, and any release may change them.
#pragma once

namespace kiln::detail {

class Behaviours;
class Director;
struct BehaviourRecord;
struct PropertyAccess;
struct Scene;
struct Stage;
struct Workshop;

}  // namespace kiln::detail
