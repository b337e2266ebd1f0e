# Actors that span a distance or cover an area: beams, grids and range indicators.
Types:
  GameDataActorBeam:
    Doc: A particle effect that reaches from its scope's source to its target.
    Extends: GameDataActor
    Fields:
      Beam: {Type: Optional<Link<GameDataParticle>>, Doc: The effect.}
      LaunchSocket: {Type: Optional<Text>, Doc: The source's socket where it begins.}
      ImpactSocket: {Type: Optional<Text>, Doc: The target's socket where it ends.}
      AutoPlay: {Type: Bool, Default: true, Doc: It starts when it is created.}
      Fade: {Type: Bool, Doc: "When it is stopped, its particles live out their lives."}
      Duration: {Type: Duration, Default: 1, Min: 0, Doc: How long it plays; 0 for no limit.}
      ForceOneShot: {Type: Bool, Doc: Systems that loop play only once.}
      KillOnFinish: {Type: Bool, Doc: It is destroyed once it has played.}

  GameDataActorGrid:
    Doc: Covers the ground with cells, each in a state that the game sets.
    Extends: GameDataActor
    Fields:
      GridSize: {Type: Float, Default: 128, Above: 0, Unit: m, Doc: The side of a cell.}
      StateModels:
        Type: List<Optional<Link<GameDataModel>>>
        Doc: The model of each state, from 0. A state that is null or past the end draws nothing.

  GameDataActorSegmented:
    Doc: An effect that is put together from other actors, between a start and an end.
    Extends: GameDataActor
    Abstract: true
    Fields: {}

  ActorSegment:
    Doc: One part of a rectangle.
    Main: Actor
    Fields:
      Actor: {Type: Link<GameDataActor>, Contains: true, Doc: What shows the part.}
      Length: {Type: Float, Default: 1, Above: 0, Unit: m, Doc: The length that it was made to cover.}
      Width: {Type: Float, Default: 1, Above: 0, Unit: m, Doc: The width that it was made to cover.}

  GameDataActorSegmentedRectangle:
    Doc: A strip with two ends, and a middle part that repeats between them.
    Extends: GameDataActorSegmented
    Fields:
      Launch: {Type: Optional<ActorSegment>, Doc: The part at its start.}
      Center: {Type: Optional<ActorSegment>, Doc: The part that repeats.}
      Impact: {Type: Optional<ActorSegment>, Doc: The part at its end.}

  GameDataActorSegmentedSector:
    Doc: A slice of a circle around its start.
    Extends: GameDataActorSegmented
    Fields:
      RadiusActor: {Type: Optional<Link<GameDataActor>>, Contains: true, Doc: What shows it.}
      Radius:
        Type: Float
        Default: 1
        Above: 0
        Unit: m
        Doc: The radius that RadiusActor was made to cover.
