# Steps that run over time, such as the opening of a chest.
Types:
  SequenceConcurrency:
    Doc: What happens when a source plays a sequence that it is already running.
    Enum:
      Free: Both run.
      RejectPerSource: The second does not start.
      ReplacePerSource: The first is cancelled, with its clean-up.

  SequenceAction:
    Doc: Something that the game does.
    Main: Action
    Fields:
      Action: {Type: Text, Required: true, Doc: The name under which the game registered it.}

  SequencePublish:
    Doc: An event for the game's subscribers.
    Main: Event
    Fields:
      Event: {Type: Text, Required: true, Doc: Its name.}

  SequenceWaitUntil:
    Doc: A wait for something that the game decides.
    Main: Condition
    Fields:
      Condition: {Type: Text, Required: true, Doc: The name under which the game registered it.}
      Timeout:
        Type: Optional<Duration>
        Min: 0
        Doc: After this long the wait is reported, and the sequence goes on.

  SequenceRepeat:
    Doc: Steps that run again and again.
    Fields:
      Count: {Type: Optional<UInt>, Min: 1, Doc: How many times they run; null for ever.}
      Steps: {Type: List<SequenceStep>, Required: true, Doc: "The steps, in order."}

  SequenceTransient:
    Doc: Something that plays once at the sequence's source.
    Main: Link
    Fields:
      Link: {Type: Link<GameDataPlayable>, Doc: The actor or scope.}
      Duration: {Type: Optional<Duration>, Above: 0, Doc: "When it is ended; unset, it ends by itself."}

  SequenceStep:
    Doc: One thing that a sequence does. Steps that take no time follow one another within a tick.
    Union:
      Do: {Type: SequenceAction, Doc: Calls an action and goes on.}
      DoBlocking: {Type: SequenceAction, Doc: Calls an action and waits until it is done.}
      Publish: {Type: SequencePublish, Doc: Publishes an event.}
      PlayTransient: {Type: SequenceTransient, Doc: Plays an actor or a scope and goes on.}
      Wait: {Type: Duration, Min: 0, Doc: Waits for that long.}
      WaitFrames: {Type: UInt, Doc: Waits for that many ticks.}
      WaitUntil: {Type: SequenceWaitUntil, Doc: Waits until a condition is true.}
      Sequence: {Type: List<SequenceStep>, Doc: Runs steps one after another.}
      Parallel: {Type: List<SequenceStep>, Doc: Runs steps side by side until all are done.}
      Repeat: {Type: SequenceRepeat, Doc: Runs steps several times.}

  GameDataSequence:
    Doc: Steps that run over time.
    Definition: true
    Fields:
      Concurrency: {Type: SequenceConcurrency, Default: Free, Doc: What a second play does.}
      Steps: {Type: List<SequenceStep>, Required: true, Doc: "What it does, in order."}
      OnCancel: {Type: List<SequenceStep>, Doc: What it does when it is cancelled.}
