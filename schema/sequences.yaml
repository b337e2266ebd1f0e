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
      Arguments:
        Type: Map<PropertyValue>
        CheckedAs: ActionArguments
        NamedBy: Action
        Doc: What it is given. A type of its name that extends `ActionArguments` declares them.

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
      Arguments:
        Type: Map<PropertyValue>
        CheckedAs: ConditionArguments
        NamedBy: Condition
        Doc: What it is given. A type of its name that extends `ConditionArguments` declares them.
      Timeout:
        Type: Optional<Duration>
        Min: 0
        Doc: After this long the wait is reported, and the sequence goes on.

  SequenceRepeat:
    Doc: Steps that run again and again.
    Fields:
      Count: {Type: Optional<UInt>, Min: 1, Doc: How many times they run; null for ever.}
      Steps: {Type: List<SequenceStep>, Required: true, Doc: "The steps, in order."}

  SequenceSeries:
    Doc: Steps that count as one.
    Union:
      Steps: {Type: List<SequenceStep>, Inline: true, Doc: "The steps, in order."}
      Link:
        Type: Link<GameDataSequence>
        Inline: true
        Contains: true
        Doc: Another sequence, with its own `OnCancel`. Its `Concurrency` does not apply.

  SequenceTransient:
    Doc: Something that plays once on an entity.
    Main: Link
    Fields:
      Link: {Type: Link<GameDataPlayable>, Doc: The actor or scope.}
      Duration: {Type: Optional<Duration>, Above: 0, Doc: "When it is ended; unset, it ends by itself."}
      Entity: &entity
        Type: Text
        Default: "."
        Doc: "The source, a path such as `./Lid`, `../Door` or `/Camp`, or the `Name` of a `Spawn`."
      Wait: &wait {Type: Bool, Doc: "The step lasts until it has played, and cancelling stops it."}

  SequenceSound:
    Doc: A sound that plays once on an entity.
    Main: Link
    Fields:
      Link: {Type: Link<GameData>, Doc: A `GameDataSound` or a `GameDataActorSound`.}
      Entity: *entity
      Wait: *wait

  SequenceSetSlot:
    Doc: A lasting actor in a named slot of an entity's scope.
    Fields:
      Slot: {Type: Text, Required: true, Doc: The slot's name. What it held is killed.}
      Actor: {Type: Link<GameDataActor>, Doc: What it holds from now on.}
      Restart: {Type: Bool, Doc: It starts anew even if the slot holds that actor already.}
      Entity: *entity

  SequenceClearSlot:
    Doc: The end of a slot's actor.
    Main: Slot
    Fields:
      Slot: {Type: Text, Required: true, Doc: The slot's name.}
      Entity: *entity

  SequenceBodyPart:
    Doc: The nodes that an animation moves.
    Enum:
      FullBody: All of them.
      UpperBody: The model's `UpperBodyRootBone` and all below it.
      LowerBody: The others.

  SequenceAnimation:
    Doc: A clip or an animation sequence, on the model of an entity's scope.
    Main: Clip
    Fields:
      Clip: {Type: Text, Doc: A clip's name or alias.}
      Link: {Type: Optional<Link<GameDataAnimationSequence>>, Doc: What plays in place of a `Clip`.}
      IsLooping: {Type: Bool, Doc: The clip goes on until it is stopped or replaced.}
      Speed: {Type: Float, Default: 1, Above: 0, Max: 1000, Doc: Multiplies its time.}
      LogicLayer: {Type: AnimationLogicLayer, Default: Normal, Doc: The layer that it plays in.}
      Priority: {Type: Int, Doc: The highest in a layer shows.}
      BodyPart: {Type: SequenceBodyPart, Default: FullBody, Doc: What it moves.}
      Entity: *entity
      Wait: *wait

  SequenceStopAnimation:
    Doc: The end of all that plays in one layer of a model.
    Main: LogicLayer
    Fields:
      LogicLayer: {Type: AnimationLogicLayer, Default: Normal, Doc: The layer.}
      Entity: *entity

  SequenceSpawn:
    Doc: An instance of a prefab. It stays until something frees it.
    Main: Prefab
    Fields:
      Prefab: {Type: Link<GameDataPrefab>, Doc: What is made.}
      Name: {Type: Text, Doc: What this sequence's other steps call it; by default the prefab's id.}
      Position: {Type: Vector3, Unit: m, Doc: "Where it stands, as seen from `Entity`."}
      Rotation: {Type: Vector3, Unit: degrees, Doc: "How it is turned, as seen from `Entity`."}
      Scale: {Type: Vector3, Default: [1, 1, 1], Doc: "These three replace the transform of the prefab's root."}
      Attach: {Type: Bool, Doc: "It is a child of `Entity`, and not of the level or the root."}
      Entity: *entity

  SequenceEasing:
    Doc: How a tween's pace changes.
    Enum:
      Linear: It does not.
      In: It starts slowly.
      Out: It ends slowly.
      InOut: It starts and ends slowly.

  SequenceTween:
    Doc: A smooth change of an entity's local transform. What is unset is left alone.
    Fields:
      Duration: {Type: Duration, Required: true, Min: 0, Doc: "How long it takes; with 0, it may stand in `OnCancel`."}
      Position: {Type: Optional<Vector3>, Unit: m, Doc: Where it ends.}
      Rotation: {Type: Optional<Vector3>, Unit: degrees, Doc: How it ends up turned.}
      Scale: {Type: Optional<Vector3>, Doc: How large it ends up.}
      Relative: {Type: Bool, Doc: "It moves, turns and grows by these, so a turn may pass 180 degrees."}
      Easing: {Type: SequenceEasing, Default: Linear, Doc: How its pace changes.}
      Entity: *entity

  SequenceStep:
    Doc: One thing that a sequence does. Steps that take no time follow one another within a tick.
    Union:
      Do: {Type: SequenceAction, Doc: Calls an action and goes on.}
      DoBlocking: {Type: SequenceAction, Doc: Calls an action and waits until it is done.}
      Publish: {Type: SequencePublish, Doc: Publishes an event.}
      PlayTransient: {Type: SequenceTransient, Doc: Plays an actor or a scope.}
      PlaySound: {Type: SequenceSound, Doc: Plays a sound.}
      PlayAnimation: {Type: SequenceAnimation, Doc: Plays a clip or an animation sequence.}
      StopAnimation: {Type: SequenceStopAnimation, Doc: Stops a layer's animations.}
      SetSlot: {Type: SequenceSetSlot, Doc: Puts an actor in a slot.}
      ClearSlot: {Type: SequenceClearSlot, Doc: Empties a slot.}
      Spawn: {Type: SequenceSpawn, Doc: Spawns a prefab.}
      Free: {Type: Text, Doc: "Frees all that this run spawned under a `Name`, or the entity at a path."}
      Tween: {Type: SequenceTween, Doc: "Moves, turns or scales an entity over time."}
      Wait: {Type: Duration, Min: 0, Doc: Waits for that long.}
      WaitFrames: {Type: UInt, Doc: Waits for that many ticks.}
      WaitUntil: {Type: SequenceWaitUntil, Doc: Waits until a condition is true.}
      Sequence: {Type: SequenceSeries, Doc: "Runs a list of steps, or another sequence."}
      Parallel: {Type: List<SequenceStep>, Doc: Runs steps side by side until all are done.}
      Repeat: {Type: SequenceRepeat, Doc: Runs steps several times.}

  GameDataSequence:
    Doc: Steps that run over time.
    Definition: true
    Fields:
      Concurrency: {Type: SequenceConcurrency, Default: Free, Doc: What a second play does.}
      Steps: {Type: List<SequenceStep>, Required: true, Doc: "What it does, in order."}
      OnCancel: {Type: List<SequenceStep>, Doc: What it does when it is cancelled. None may wait.}
