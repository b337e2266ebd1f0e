# Clips that are played together. They name no model: the game plays them on any that has the clips.
Types:
  AnimationLogicLayer:
    Doc: A higher layer hides a lower one. Within a layer, priority decides.
    Enum:
      Rollback: The lowest. It shows when nothing else plays.
      Normal: The usual one.
      Unrestricted: The highest.

  AnimationPlayback:
    Doc: One clip of an animation sequence.
    Main: AnimationRaw
    Fields:
      AnimationRaw: {Type: Text, Required: true, Doc: The clip's name in the model's file.}
      Scale: {Type: Float, Default: 1, Above: 0, Doc: Multiplies its speed.}
      StartOffset: {Type: Duration, Min: 0, Doc: How far into the clip it begins.}
      SliceDuration:
        Type: Optional<Duration>
        Above: 0
        Doc: How much of the clip it uses; unset, all the rest.
      IsLooping: {Type: Bool, Doc: The slice repeats.}
      PlaybackDuration:
        Type: Optional<Duration>
        Above: 0
        Doc: How long it plays; unset, until the slice ends, or for ever if that loops.
      BlendIn: {Type: Duration, Default: 0.15, Min: 0, Doc: How long it takes to fade in.}
      BlendOut: {Type: Duration, Default: 0.15, Min: 0, Doc: How long it takes to fade out if the sequence ends in it.}

  AnimationSequenceActor:
    Doc: An actor that an animation sequence creates on its model.
    Main: Actor
    Fields:
      Actor: {Type: Link<GameDataActor>, Contains: true, Doc: What is created.}
      SpawnOffset: {Type: Duration, Min: 0, Doc: How far into the sequence.}
      Duration:
        Type: Optional<Duration>
        Above: 0
        Doc: How long it stays; unset, until the sequence ends, or until it ends by itself.

  AnimationSequenceEvent:
    Doc: A named moment within an animation sequence.
    Main: EventKey
    Fields:
      EventKey: {Type: Text, Required: true, Doc: What the game is told.}
      Offset: {Type: Duration, Min: 0, Doc: How far into the sequence.}
      PauseSequence: {Type: Bool, Doc: The sequence waits there until the game resumes it.}

  GameDataAnimationSequence:
    Doc: Clips that play one after another, with timed actors and events.
    Definition: true
    Fields:
      Playbacks: {Type: List<AnimationPlayback>, Doc: "The clips, in order."}
      SequenceActors: {Type: List<AnimationSequenceActor>, Doc: The actors that it creates.}
      SequenceEvents: {Type: List<AnimationSequenceEvent>, Doc: What it tells the game.}

  GameDataAnimationBracket:
    Doc: A clip that loops until it is ended, between one that opens it and one that closes it.
    Definition: true
    Fields:
      BirthStandDeathAnimation: {Type: BirthStandDeathAnimation, Doc: The three clips.}
      LogicLayer: {Type: AnimationLogicLayer, Default: Normal, Doc: The layer that it plays in.}
      Priority: {Type: Int, Doc: The highest in a layer shows.}
      ForceOneShot: {Type: Bool, Doc: The stand clip plays only once.}
      KillOnFinish:
        Type: Bool
        Doc: It closes by itself once its clips have played, and does not hold their last pose.
      SkipBirthAnimation: {Type: Bool, Doc: It begins with the stand clip.}
