// How replication hears of what a world's scopes declare.
#pragma once

#include <optional>

#include "kiln/handles.h"
#include "kiln/result.h"

namespace kiln {

/// Each call comes once the change shows in the stage. It may read the stage, but not change it.
/// A failure has the change taken back, and is what the game's call returns.
class ScopeObserver {
 public:
  /// A scope was spawned. Those that `play_transient` makes are never told of, in any call.
  virtual Status opened(Scope scope) = 0;
  /// A slot was set or cleared, or it has another target or source.
  virtual void changed(Scope scope) = 0;
  /// `Actors::play_transient`, with an id that is prepared and can be played.
  virtual Status played(Scope scope, Id id, std::optional<float> duration) = 0;
  virtual Status impacted(Scope scope) = 0;
  /// Its graceful end has begun. Each scope that it owns is told of too.
  virtual void killed(Scope scope) = 0;
  /// It can be read for the last time. `destroyed` is false if it played to its end, as a killed
  /// or transient one does. The scopes that it owns have closed already.
  virtual void closed(Scope scope, bool destroyed) = 0;

 protected:
  ~ScopeObserver() = default;
};

}  // namespace kiln
